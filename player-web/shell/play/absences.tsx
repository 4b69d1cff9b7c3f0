// Who has dropped out of a running round, and how long they have to return. Play goes on beneath it.

import { useFleeting } from '#web/hud/use-fleeting.ts';
import { spacious } from '#web/theme/media.ts';
import './absences.css';
import { WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { HOLD_MS, SILENCE_MS } from '#common/protocol/limits.ts';
import type { Table } from '#common/protocol/view.ts';
import { text } from '#web/text/shell.ts';

/** Then it shrinks on a small screen, so that it hides nothing of the round. */
const FULL_MS = 4000;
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
  const alone = viewer !== null && table.teams === 0 && absent.length > 0 && absent.length === others.length;
  const seconds = Math.max(0, ...absent.map(({ heldFor = 0 }) => heldFor));
  const fresh = useFleeting(absent.map(({ seat }) => seat).join(), FULL_MS);
  const brief = !fresh && !spacious.value && absent.length > 0;
  const lines = absent.map(({ seat, name, heldFor = 0 }) => (
    <p key={seat}>
      {!alone && <WifiOff />}
      <span>{play.away(<bdi>{name}</bdi>, heldFor)}</span>
    </p>
  ));

  return (
    <div class="absences" data-brief={brief} role="status" aria-atomic="false">
      {brief ? (
        <p>
          <WifiOff />
          {absent.length === 1 ? <bdi class="clipped">{absent[0]?.name}</bdi> : <b>{absent.length}</b>}
          {seconds} s
        </p>
      ) : alone ? (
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
