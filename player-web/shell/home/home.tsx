// The arcade's floor: the games, the matches and who is here.

import './home.css';
import { Pencil, PencilRuler } from 'lucide-preact';
import type { JSX } from 'preact';
import { pageGames } from '#web/games/index.ts';
import { LobbyPanel } from '#web/shell/chat/lobby-panel.tsx';
import { RecordsLinks } from '#web/shell/lazy-records.tsx';
import { useIdleStocking } from '#web/shell/offline/kits.ts';
import { Invite } from '#web/shell/parts/invite.tsx';
import { Page } from '#web/shell/parts/page.tsx';
import { screenText } from '#web/shell/parts/screen-text.ts';
import { TvLink } from '#web/shell/parts/tv-link.tsx';
import { EDITOR_HASH } from '#web/shell/state/route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { text } from '#web/text/shell.ts';
import { GameCard } from './game-card.tsx';
import { MatchList } from './match-list.tsx';

function NameButton(): JSX.Element {
  const { client, identity } = useShell();
  return (
    <button
      type="button"
      class="button home-name"
      title={text().home.changeName}
      onClick={() => {
        identity.choosing.value = true;
      }}
    >
      <bdi class="clipped">{client.name.value}</bdi>
      <Pencil />
    </button>
  );
}

function Tools(): JSX.Element {
  return (
    <>
      <nav class="page-links" aria-label={screenText().more}>
        <RecordsLinks />
        <a class="button" href={EDITOR_HASH}>
          <PencilRuler />
          {text().home.editor}
        </a>
        <TvLink />
      </nav>
      <NameButton />
    </>
  );
}

export function Home(): JSX.Element {
  useIdleStocking(pageGames);
  return (
    <Page class="home" tools={<Tools />}>
      <h1 class="unseen">{text().home.games}</h1>
      <div class="home-games">
        {pageGames.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </div>
      <LobbyPanel />
      <MatchList />
      <Invite />
    </Page>
  );
}
