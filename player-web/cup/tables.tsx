// The tables of a round as cards: who was drawn together, and how they did.

import './cup.css';
import { Bot, Check } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import type { CupRoundView, CupTableView, CupView } from '#common/protocol/cups.ts';
import { cupText } from './text.ts';
import { EntrantName, tableName } from './wording.tsx';

interface SeatsProps {
  readonly cup: CupView;
  readonly table: CupTableView;
  readonly own?: number;
}

/** Best first, once there is a result. */
export function TableSeats({
  cup,
  table: { entrants, result, points, order, stake },
  own,
}: SeatsProps): JSX.Element {
  const placeOf = (entrant: number): number | null | undefined => result?.places[entrants.indexOf(entrant)];
  const seated = order ?? entrants.toSorted((a, b) => (placeOf(a) ?? 1e3) - (placeOf(b) ?? 1e3));
  const { absent, through, bot } = cupText();
  return (
    <ol class="cup-seats">
      {seated.map((entrant, at) => {
        const ahead = stake ? at < stake.through : placeOf(entrant) === 1;
        return (
          <li key={entrant} data-own={entrant === own} data-ahead={result && ahead}>
            <EntrantName cup={cup} entrant={entrant} />
            {placeOf(entrant) === null && <small>{absent}</small>}
            {points && placeOf(entrant) !== null && <strong>+{points[entrants.indexOf(entrant)]}</strong>}
            {order && ahead && <Check role="img" aria-label={through} />}
          </li>
        );
      })}
      {entrants.length === 1 && (
        <li data-ahead="false">
          {bot} <Bot />
        </li>
      )}
    </ol>
  );
}

/** How a result came about, if play alone did not decide it. */
function remark({ result, order, stake, entrants }: CupTableView): string | undefined {
  if (result?.by) return cupText().by[result.by];
  const [inside, outside] =
    order?.slice((stake?.through ?? 1) - 1).map((one) => result?.places[entrants.indexOf(one)]) ?? [];
  return order && inside === outside ? cupText().bySeed : undefined;
}

interface TablesProps {
  readonly cup: CupView;
  readonly round: CupRoundView;
  /** Those of its cards that are shown. By default all. The byes are the last. */
  readonly from?: number;
  readonly count?: number;
  readonly own?: number;
  tools?(table: CupTableView, index: number): ComponentChildren;
}

/** So many byes share a card. */
export function byeCards({ byes, tables }: CupRoundView): number[][] {
  const size = Math.max(2, tables[0]?.entrants.length ?? 0);
  return Array.from({ length: Math.ceil(byes.length / size) }, (_, at) =>
    byes.slice(at * size, (at + 1) * size),
  );
}

export function CupTables({ cup, round, from = 0, count, own, tools }: TablesProps): JSX.Element {
  const cards = [
    ...round.tables.map((table, index) => (
      <li key={index} data-own={table.entrants.includes(own ?? -1)} style={{ '--at': index - from }}>
        <h3 class="clipped">{tableName(table, index)}</h3>
        <TableSeats cup={cup} table={table} own={own} />
        {tools && (
          <footer>
            <span class="hint">{remark(table)}</span>
            {tools(table, index)}
          </footer>
        )}
      </li>
    )),
    ...byeCards(round).map((byes, at) => (
      <li key={`bye ${at}`} data-bye style={{ '--at': round.tables.length + at - from }}>
        <h3>{cupText().bye}</h3>
        <ol class="cup-seats">
          {byes.map((entrant) => (
            <li key={entrant} data-own={entrant === own}>
              <EntrantName cup={cup} entrant={entrant} />
            </li>
          ))}
        </ol>
      </li>
    )),
  ];
  return <ul class="cup-tables">{cards.slice(from, count && from + count)}</ul>;
}
