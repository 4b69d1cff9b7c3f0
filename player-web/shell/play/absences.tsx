// Who has dropped out of a running round, and how long they have to return. Play goes on beneath it.

import './absences.css';
import { WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { HOLD_MS, SILENCE_MS } from '#common/protocol/limits.ts';
import type { Table } from '#common/protocol/view.ts';
import { text } from '#web/text/shell.ts';

const LONGEST_SECONDS = (HOLD_MS - SILENCE_MS) / 1000;

export function Absences({
  table,
  viewer,
}: {
  readonly table: Table;
  readonly viewer: number | null;
}): JSX.Element {
  const { play } = text();
  const others = table.players.filter(({ seat }) => seat !== viewer);
  const absent = others.filter(({ connected }) => !connected);
  const alone = viewer !== null && absent.length > 0 && absent.length === others.length;
  const seconds = Math.max(0, ...absent.map(({ heldFor = 0 }) => heldFor));
  const lines = absent.map(({ seat, name, heldFor = 0 }) => (
    <p key={seat}>
      {!alone && <WifiOff />}
      <span>{play.away(<bdi>{name}</bdi>, heldFor)}</span>
    </p>
  ));

  return (
    <div class="absences" role="status" aria-atomic="false">
      {alone ? (
        <div class="absences-alone">
          <span class="absences-clock" style={{ '--left': seconds / LONGEST_SECONDS }} aria-hidden="true">
            {seconds}
          </span>
          <div>
            <h2>{play.alone(absent.length)}</h2>
            {lines}
            <p class="hint">{play.winIfGone}</p>
          </div>
        </div>
      ) : (
        lines
      )}
    </div>
  );
}
