// The arcade's floor: the games, the matches and who is here.

import './home.css';
import { Pencil } from 'lucide-preact';
import type { JSX } from 'preact';
import { pageGames } from '#web/games/index.ts';
import { Invite } from '#web/shell/parts/invite.tsx';
import { Page } from '#web/shell/parts/page.tsx';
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

function OnlineList(): JSX.Element {
  const { client } = useShell();
  const names = client.online.value;
  const { online } = text().home;
  return (
    <section class="panel online" aria-label={online}>
      <h2 class="caption">
        {online} <span class="count">{names.length}</span>
      </h2>
      <ul>
        {names.map((name) => (
          <li key={name} data-own={name === client.name.value}>
            <span class="lamp" data-lit />
            <bdi class="clipped">{name}</bdi>
          </li>
        ))}
      </ul>
    </section>
  );
}

export function Home(): JSX.Element {
  return (
    <Page class="home" tools={<NameButton />}>
      <h1 class="unseen">{text().home.games}</h1>
      <div class="home-games">
        {pageGames.map((game) => (
          <GameCard key={game.id} game={game} />
        ))}
      </div>
      <MatchList />
      <div class="home-side">
        <OnlineList />
        <Invite />
      </div>
    </Page>
  );
}
