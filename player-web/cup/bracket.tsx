// A knockout's bracket.

import './cup.css';
import type { JSX } from 'preact';
import type { CupView } from '#common/protocol/cups.ts';
import type { BracketColumn } from './bracket-columns.ts';
import { TableSeats } from './tables.tsx';
import { cupText } from './text.ts';
import { EntrantName, roundName } from './wording.tsx';

interface BracketProps {
  readonly cup: CupView;
  readonly columns: readonly BracketColumn[];
  readonly own?: number;
}

export function Bracket({ cup, columns, own }: BracketProps): JSX.Element {
  const { bracket, final, semiFinals, quarterFinals, last, bye } = cupText();
  return (
    <ol class="cup-bracket" aria-label={bracket}>
      {columns.map(({ round, cells }, at) => {
        const drawn = round < cup.rounds.length;
        const coming = { 1: final, 2: semiFinals, 4: quarterFinals }[cells.length] ?? last(2 * cells.length);
        const merges =
          columns[at + 1]?.cells.length === cells.length / 2 &&
          cells.every(({ entrants }) => entrants.length <= 2);
        return (
          <li key={round} data-merges={merges} data-latest={round === cup.rounds.length - 1}>
            <h3 class="clipped">{drawn ? roundName(cup, round) : coming}</h3>
            {cells.map((cell, index) => (
              <div key={index}>
                {cell.entrants.length > 1 ? (
                  <TableSeats cup={cup} table={cell} own={own} />
                ) : (
                  <ol class="cup-seats" aria-hidden={!drawn}>
                    <li data-own={drawn && cell.entrants[0] === own}>
                      {cell.entrants.map((entrant) => (
                        <EntrantName key={entrant} cup={cup} entrant={entrant} />
                      ))}
                    </li>
                    <li data-ahead="false">{drawn && bye}</li>
                  </ol>
                )}
              </div>
            ))}
          </li>
        );
      })}
    </ol>
  );
}
