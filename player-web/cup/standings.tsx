// A cup's standings. Each row slides from the place that it had before the latest round.

import './cup.css';
import { ChevronDown, ChevronUp } from 'lucide-preact';
import type { JSX } from 'preact';
import type { CupView } from '#common/protocol/cups.ts';
import { cupText } from './text.ts';
import { EntrantName, entrantLines } from './wording.tsx';

interface StandingsProps {
  readonly cup: CupView;
  /** The part of the list that is shown, and how many rows a column has. By default all, in one column. */
  readonly from?: number;
  readonly count?: number;
  readonly rows?: number;
  readonly own?: number;
}

export function CupStandings({ cup, from = 0, count, rows, own }: StandingsProps): JSX.Element {
  const all = entrantLines(cup);
  const lines = all.slice(from, count && from + count);
  const earlier = all.toSorted((a, b) => a.before.place - b.before.place || a.entrant - b.entrant);
  const height = rows ?? Math.max(1, lines.length);
  const cell = (at: number): [number, number] => [Math.floor(at / height), at % height];
  // After the first round nobody has a place to have moved from.
  const ranked = all.some(({ before }) => before.place > 1);
  const scored = cup.format !== 'knockout';
  return (
    <ol class="cup-standings" aria-label={cupText().standings} style={{ '--rows': height }}>
      {lines.map((line, at) => {
        const { entrant, place, points, before } = line;
        const was = Math.max(0, Math.min(lines.length - 1, earlier.indexOf(line) - from));
        const [[column, row], [wasColumn, wasRow]] = [cell(at), cell(was)];
        const Arrow = place < before.place ? ChevronUp : ChevronDown;
        return (
          <li
            key={entrant}
            data-medal={place <= 3 && all.some((other) => other.place > place) ? place : undefined}
            data-moved={cup.phase !== 'finished' && was !== at}
            data-own={entrant === own}
            data-out={cup.entrants[entrant]?.every(({ withdrawn }) => withdrawn)}
            style={{ '--dx': wasColumn - column, '--dy': wasRow - row }}
          >
            <b>{place}</b>
            <EntrantName cup={cup} entrant={entrant} />
            {ranked && scored && place !== before.place && <Arrow data-up={place < before.place} />}
            {scored && points > before.points && cup.phase !== 'finished' && (
              <small>+{points - before.points}</small>
            )}
            {scored && <strong>{points}</strong>}
          </li>
        );
      })}
    </ol>
  );
}
