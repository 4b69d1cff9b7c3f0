// The arcade's floor: the games, the matches and who is here.

import { NotYouButton } from '../entry/not-you.tsx';
import { cupTitle } from '../parts/match-title.ts';
import { cupHash, PROFILE_HASH } from '../state/records-route.ts';
import { ElsewhereBanner } from '../status/elsewhere.tsx';
import './home.css';
import { PencilRuler, Trophy, UserRound } from 'lucide-preact';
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

function ProfileLink(): JSX.Element {
  return (
    <a class="button home-name" href={PROFILE_HASH} title={text().home.profile}>
      <UserRound />
      <bdi class="clipped">{useShell().client.name.value}</bdi>
    </a>
  );
}

function CupBanner(): JSX.Element | null {
  const cup = useShell().cup.view.value;
  const { running, finished, open } = text().cup;
  if (!cup) return null;
  return (
    <div class="panel home-cup" role="status">
      <Trophy />
      <p class="clipped">
        {cup.phase === 'finished' ? finished : running} <bdi>{cupTitle(cup)}</bdi>
      </p>
      <a class="button small primary" href={cupHash(cup.id)}>
        {open}
      </a>
    </div>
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
      <ProfileLink />
      <NotYouButton />
    </>
  );
}

export function Home(): JSX.Element {
  useIdleStocking(pageGames);
  return (
    <Page class="home" tools={<Tools />}>
      <h1 class="unseen">{text().home.games}</h1>
      <CupBanner />
      <div class="home-games">
        {pageGames.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </div>
      <LobbyPanel />
      <MatchList />
      <Invite />
      <ElsewhereBanner />
    </Page>
  );
}
