// A switch for each game.

import './games.css';
import type { JSX } from 'preact';
import { useRef, useState } from 'preact/hooks';
import { findGame } from '#web/shell/state/games.ts';
import { useConsole } from '../state/context.ts';
import { gameTitle } from '../state/places.ts';
import { text } from '../text.ts';

export function GamesPanel(): JSX.Element {
  const { overview, act } = useConsole();
  // The action names every game, so a second click must build on the first, and be sent after it.
  const [wanted, setWanted] = useState<string[]>();
  const sending = useRef(Promise.resolve());
  const offered = wanted ?? overview.games.filter((game) => game.offered).map(({ id }) => id);
  const { title } = text().games;

  function toggle(id: string): void {
    const games = offered.includes(id) ? offered.filter((other) => other !== id) : [...offered, id];
    setWanted(games);
    sending.current = sending.current.then(async () => {
      await act({ type: 'offer', games });
      setWanted((latest) => (latest === games ? undefined : latest));
    });
  }

  return (
    <section class="panel offer" aria-label={title}>
      <header>
        <h2 class="caption">{title}</h2>
      </header>
      {overview.games.map(({ id }) => (
        <label key={id}>
          <img src={findGame(id)?.keyArt} alt="" />
          {gameTitle(id)}
          <input class="switch" type="checkbox" checked={offered.includes(id)} onChange={() => toggle(id)} />
        </label>
      ))}
    </section>
  );
}
