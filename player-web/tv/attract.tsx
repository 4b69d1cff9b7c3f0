// While nothing is on: the arcade's sign, and each game on offer in turn with its standings.

import './attract.css';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import icon from '#assets/shell/icon.svg';
import { pageGames } from '#web/games/index.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { text } from '#web/text/shell.ts';
import { Leaders } from './leaders.tsx';
import { tvText } from './text.ts';

const TURN_MS = 12_000;

export function Attract(): JSX.Element {
  const { client } = useShell();
  const [turn, setTurn] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTurn((before) => before + 1), TURN_MS);
    return () => clearInterval(timer);
  }, []);
  const offered = pageGames.filter(({ id }) => client.host.offers(id));
  const games = offered.length > 0 ? offered : pageGames;
  const featured = games[turn % games.length];

  return (
    <>
      <header class="tv-sign">
        <img src={icon} alt="" />
        <h1>{text().product}</h1>
        <p>
          <span class="lamp" data-lit={client.link.value === 'online'} />
          {tvText().online(client.online.value.length)}
        </p>
      </header>
      <div class="tv-posters">
        {games.map((game, index) => (
          <figure
            key={game.id}
            aria-hidden={game !== featured}
            style={{ '--depth': (index + games.length - (turn % games.length)) % games.length }}
          >
            <img src={game.keyArt} alt="" />
            <figcaption>
              <h2>{game.text().title}</h2>
              <p>{game.text().tagline}</p>
            </figcaption>
          </figure>
        ))}
      </div>
      {featured && <Leaders game={featured} />}
    </>
  );
}
