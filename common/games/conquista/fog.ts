// The fog of war: a seat sees round its side's cities and columns, and remembers how it last saw each city.

import { clamp, type Outlook, type Seen, type Sight } from 'sala/game';
import { distance, type Point } from './geometry.ts';
import { MAX_CITIES } from './map.ts';
import { sidesIn } from './sides.ts';
import type { Chart, ConquistaTypes } from './state.ts';
import { CITY_SIGHT, COLUMN_SIGHT } from './tuning.ts';
import type { CityView, MoveView } from './view.ts';

type Whole = Outlook<ConquistaTypes>;
type InSight = (place: Point) => boolean;

/** Longer than any march, and small enough for an id to stay a small number. */
const TICKS_IN_AN_ID = 2 ** 16;

/** A square's number is 1,000 times its row, plus its column. These lead to itself and its neighbours. */
const AROUND = [0, -1, 1, -1000, 1000, -1001, -999, 999, 1001];

export function placeOfColumn(
  cities: readonly Point[],
  { from, to, departs, arrives }: MoveView,
  tick: number,
): Point {
  const [start = { x: 0, y: 0 }, end = start] = [cities[from], cities[to]];
  const done = clamp((tick - departs) / (arrives - departs), 0, 1);
  return { x: start.x + done * (end.x - start.x), y: start.y + done * (end.y - start.y) };
}

/** Whether an owner is that seat, or an ally. */
type IsOurs = (owner: number | null | undefined) => boolean;

function sideOfSeat({ state }: Whole, seat: number): IsOurs {
  const sideOf = sidesIn(state);
  const side = sideOf(seat);
  return (owner = null) => owner !== null && sideOf(owner) === side;
}

function eyesOf({ state: { cities, moves }, tick }: Whole, isOurs: IsOurs): InSight {
  const towers = cities.filter(({ owner }) => isOurs(owner));
  // By square, so that a look does not cost more with every column that is far away.
  const squareOf = ({ x, y }: Point): number =>
    1000 * Math.floor(y / COLUMN_SIGHT) + Math.floor(x / COLUMN_SIGHT);
  const scouts = new Map<number, Point[]>();
  for (const move of moves) {
    if (!isOurs(move.owner)) continue;
    const place = placeOfColumn(cities, move, tick);
    const fellows = scouts.get(squareOf(place));
    if (fellows) fellows.push(place);
    else scouts.set(squareOf(place), [place]);
  }
  return (place) =>
    towers.some((city) => distance(city, place) <= (CITY_SIGHT[city.level - 1] ?? 0)) ||
    (scouts.size > 0 &&
      AROUND.some((step) =>
        scouts.get(squareOf(place) + step)?.some((scout) => distance(scout, place) <= COLUMN_SIGHT),
      ));
}

/** A running number would tell how many orders were given out of sight. Columns that march as one are shown as one. */
function renumbered(moves: readonly MoveView[]): MoveView[] {
  const columns = new Map<number, MoveView>();
  for (const move of moves) {
    const id = ((move.departs % TICKS_IN_AN_ID) * MAX_CITIES + move.from) * MAX_CITIES + move.to;
    columns.set(id, { ...move, id, troops: move.troops + (columns.get(id)?.troops ?? 0) });
  }
  return [...columns.values()];
}

/** `shown` is by city. */
function through(
  whole: Whole,
  inSight: InSight,
  shown: readonly boolean[],
  chart: Chart,
  isOurs: IsOurs,
): Seen<ConquistaTypes> {
  const { map, state, events, tick } = whole;
  const cities = state.cities.map((city): CityView => {
    if (shown[city.id]) return city;
    const { id, x, y } = city;
    const { owner = null, level = map.cities[id]?.level ?? 1, until = null } = chart[id] ?? {};
    return { id, x, y, owner, level, population: null, hidden: true, seenAt: until };
  });
  const moves = state.moves.filter(
    (move) => isOurs(move.owner) || inSight(placeOfColumn(cities, move, tick)),
  );
  return {
    state: { ...state, cities, moves: renumbered(moves) },
    events: events.filter(
      (event) => event.type === 'eliminated' || shown[event.type === 'sent' ? event.from : event.city],
    ),
  };
}

export const sight: Sight<ConquistaTypes> = {
  hides: ({ fog }) => fog === true,

  seat(whole, seat, before = []) {
    const { state, events, tick } = whole;
    const isOurs = sideOfSeat(whole, seat);
    const inSight = eyesOf(whole, isOurs);
    // Troops that fall, at home or abroad, tell how it went.
    const fought = (id: number): boolean =>
      isOurs(before[id]?.owner) ||
      events.some((event) => 'city' in event && event.city === id && isOurs(event.seat));
    const shown = state.cities.map((city) => inSight(city) || fought(city.id));
    const chart = state.cities.map(({ id, owner, level }) => {
      const last = before[id] ?? null;
      if (shown[id]) return { owner, level, until: null };
      return last?.until === null ? { ...last, until: tick } : last;
    });
    return { ...through(whole, inSight, shown, chart, isOurs), memory: chart };
  },

  /** Only what every side that is still in sees already. */
  spectator(whole) {
    const { cities, moves } = whole.state;
    const sideOf = sidesIn(whole.state);
    const sides = new Set([...cities, ...moves].flatMap(({ owner }) => sideOf(owner) ?? []));
    const eyes = [...sides].map((side) => eyesOf(whole, (owner = null) => sideOf(owner) === side));
    // A player who is alone in a waiting room has a secret from whoever sits down next.
    const inSight: InSight = (place) => eyes.length > 1 && eyes.every((sees) => sees(place));
    return through(whole, inSight, cities.map(inSight), [], () => false);
  },
};
