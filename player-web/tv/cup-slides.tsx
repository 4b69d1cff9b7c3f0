// What the big screen shows of a cup between its rounds, as slides that each fit it and read from the back of a room.

import type { JSX } from 'preact';
import type { CupRoundView, CupView } from '#common/protocol/cups.ts';
import { Bracket } from '../cup/bracket.tsx';
import { bracketColumns, heightOf } from '../cup/bracket-columns.ts';
import { CupStandings } from '../cup/standings.tsx';
import { byeCards, CupTables } from '../cup/tables.tsx';
import { cupText } from '../cup/text.ts';
import { entrantLines } from '../cup/wording.tsx';

/** What a slide has of the screen, and the largest type that it may use, in the screen's ems. */
const [WIDTH, HEIGHT, LARGEST] = [52, 23.5, 2];
/** No more fit at one em. */
const [NAMES_A_SLIDE, BRACKET_LINES] = [32, 16];

export interface Slide {
  readonly title: string;
  /** The size of its type, in ems. */
  readonly scale: number;
  readonly columns?: number;
  readonly body: JSX.Element;
}

/** Splits `count` items evenly into as few pages as will do, and lays each out in the columns that give the largest type. */
function pages(
  title: string,
  count: number,
  item: { readonly names: number; readonly width: number; readonly height: number },
  body: (from: number, count: number, rows: number) => JSX.Element,
): Slide[] {
  const total = Math.ceil(count / Math.max(1, Math.floor(NAMES_A_SLIDE / item.names)));
  const each = Math.ceil(count / total);
  const layouts = [1, 2, 3, 4, 5].map((columns) => {
    const rows = Math.ceil(each / columns);
    return {
      columns,
      rows,
      scale: Math.min(LARGEST, WIDTH / (columns * item.width), HEIGHT / (rows * item.height)),
    };
  });
  const best = layouts.reduce((one, other) => (other.scale > one.scale ? other : one));
  return Array.from({ length: total }, (_, page) => ({
    ...best,
    title: total > 1 ? `${title} ${page + 1} / ${total}` : title,
    body: body(page * each, each, best.rows),
  }));
}

/** The names on the tallest card of a round's tables, and its height in ems. */
export function cardOf({ tables }: CupRoundView): { readonly names: number; readonly height: number } {
  const names = Math.max(2, ...tables.map(({ entrants }) => entrants.length));
  return { names, height: 1.35 * names + 2.15 };
}

function tableSlides(cup: CupView, index: number, title: string): Slide[] {
  const round = cup.rounds[index];
  if (!round) return [];
  const inTeams = cup.entrants.some(({ length }) => length > 1);
  const card = { ...cardOf(round), width: inTeams ? 16 : 10.5 };
  return pages(title, round.tables.length + byeCards(round).length, card, (from, count) => (
    <CupTables cup={cup} round={round} from={from} count={count} />
  ));
}

export function drawSlides(cup: CupView): Slide[] {
  return tableSlides(cup, cup.rounds.length - 1, cupText().draw);
}

export function standingsSlides(cup: CupView): Slide[] {
  const row = { names: 1, width: cup.entrants.some(({ length }) => length > 1) ? 22 : 15, height: 1.82 };
  return pages(cupText().standings, entrantLines(cup).length, row, (from, count, rows) => (
    <CupStandings cup={cup} from={from} count={count} rows={rows} />
  ));
}

/** A field that is too large for a bracket gets its last round's tables. */
export function bracketSlides(cup: CupView): Slide[] {
  const columns = bracketColumns(cup).filter((column) => heightOf(column) <= BRACKET_LINES);
  const [first] = columns;
  const played = cup.rounds.findLastIndex(({ phase }) => phase !== 'waiting');
  if (!first || first.round > Math.max(0, played)) return tableSlides(cup, played, cupText().results);
  const height =
    1.3 + Math.max(...columns.map((column) => 1.35 * heightOf(column) + 0.24 * column.cells.length));
  const scale = Math.min(LARGEST, (HEIGHT + 1) / height, WIDTH / (11 * columns.length));
  return [{ title: cupText().bracket, scale, body: <Bracket cup={cup} columns={columns} /> }];
}
