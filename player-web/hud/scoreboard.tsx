// Everyone at the table, in the top left corner, each with one figure.

import './hud.css';
import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import type { Visit } from '#common/client/visit.ts';
import type { Turn } from '#common/game/define-turn-game.ts';
import { shownName } from '#web/shell/parts/shown-name.ts';
import { Clock } from './clock.tsx';
import { SeatBadge } from './seat-badge.tsx';
import { TeamMark } from './team-mark.tsx';
import { hudText } from './text.ts';

interface ScoreboardProps<View> {
  readonly visit: Visit<View>;
  figure(view: View, seat: number): number | string | undefined;
  /** With it, the round's clock stands first. */
  secondsLeft?(view: View): number;
}

export function Scoreboard<View>({ visit, figure, secondsLeft }: ScoreboardProps<View>): JSX.Element {
  const { players } = visit.table.value;
  // As text, so that it is drawn again only when something that it shows has changed.
  const shown = useComputed(() => {
    const { state, table } = visit.snapshot.value;
    const moving = (state as { turn?: Partial<Turn> }).turn?.seats ?? [];
    return JSON.stringify([
      table.players.map(({ seat }) => figure(state, seat) ?? ''),
      moving,
      secondsLeft?.(state),
    ]);
  }).value;
  const [figures, moving, seconds]: [string[], number[], number | null] = JSON.parse(shown);
  return (
    <ul class="hud-scores" aria-label={hudText().scores}>
      {seconds !== null && (
        <li>
          <Clock class="hud-clock" seconds={seconds} />
        </li>
      )}
      {players.map((player, at) => (
        <li
          key={player.seat}
          data-own={player.seat === visit.seat}
          data-moving={moving.includes(player.seat)}
        >
          {player.team === null ? <SeatBadge seat={player.seat} /> : <TeamMark team={player.team} named />}
          <bdi class="clipped">{shownName(player)}</bdi> <b>{figures[at]}</b>
        </li>
      ))}
    </ul>
  );
}
