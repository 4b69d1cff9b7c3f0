// The way to each game that can be played now, whatever becomes of the server.

import { Gamepad2 } from 'lucide-preact';
import type { JSX } from 'preact';
import { titleHash } from '#web/shell/state/route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { text } from '#web/text/shell.ts';

export function OfflineLinks(): JSX.Element {
  const games = [...useShell().shelf.kits.value.keys()];
  return (
    <>
      {games.map((game) => (
        <a key={game.id} class="button primary" href={titleHash(game.id)}>
          <Gamepad2 />
          {text().offline.offer(game.text().title)}
        </a>
      ))}
    </>
  );
}
