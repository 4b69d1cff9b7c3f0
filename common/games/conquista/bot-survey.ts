// The map as one bot understands it. It is drawn from its seat's view, so a person could know it all.

import type { Outlook } from 'sala/game';
import { type Arrival, type Forecast, forecast, type Reckoned } from './bot-forecast.ts';
import { pressing, type Skill } from './bot-mind.ts';
import { distance } from './geometry.ts';
import type { ConquistaMap } from './map.ts';
import { type SideOf, sidesIn } from './sides.ts';
import type { ConquistaTypes } from './state.ts';
import { LEVELS, MARCH_SPEED, NEUTRAL_POPULATION, TICK_RATE } from './tuning.ts';
import type { CityView, MoveView } from './view.ts';

export interface Site extends Reckoned {
  /** The columns on their way here that the bot has noticed. */
  readonly arrivals: readonly Arrival[];
  readonly fate: Forecast;
  /** Seconds of march from the nearest rival city but itself. */
  readonly depth: number;
}

export interface Survey {
  readonly seat: number;
  readonly tick: number;
  readonly skill: Skill;
  readonly sites: readonly Site[];
  readonly own: readonly Site[];
  readonly sideOf: SideOf;
  /** Whether an owner is the bot, or an ally. */
  isOurs(owner: number | null): boolean;
}

/** Beyond this many seconds from a rival, a city is as safe as can be. */
const FAR = 20;

/** In fog, a neutral city holds what the map gave it, and a rival's is taken to be this share of full. */
const GUESSED_FILL = 0.4;
const GUESSED_HOME = 30;

function reckon(map: ConquistaMap, city: CityView): Reckoned {
  const { start = false, population = null } = map.cities[city.id] ?? {};
  // A start that it has never seen may well be a rival's home.
  const usual = start && city.seenAt === null ? GUESSED_HOME : NEUTRAL_POPULATION;
  const guess =
    city.owner === null
      ? (population ?? usual)
      : Math.round(GUESSED_FILL * (LEVELS[city.level - 1]?.capacity ?? 0));
  return { ...city, population: city.population ?? guess };
}

function isStrongest(
  cities: readonly Reckoned[],
  moves: readonly MoveView[],
  seat: number,
  sideOf: SideOf,
): boolean {
  const totals = new Map<number | null, number>();
  const add = (side: number | null, troops: number): unknown =>
    totals.set(side, (totals.get(side) ?? 0) + troops);
  for (const { owner, population } of cities) add(sideOf(owner), population);
  for (const { owner, troops } of moves) add(sideOf(owner), troops);
  totals.delete(null);
  return totals.get(sideOf(seat)) === Math.max(...totals.values());
}

export function survey(
  { map, state: view, tick }: Outlook<ConquistaTypes>,
  seat: number,
  usual: Skill,
): Survey {
  const cities = view.cities.map((city) => reckon(map, city));
  const sideOf = sidesIn(view);
  const isOurs = (owner: number | null): boolean => sideOf(owner) === sideOf(seat);
  const skill = isStrongest(cities, view.moves, seat, sideOf) ? pressing(usual, tick) : usual;
  const noticed = view.moves.filter(
    (move) => move.owner === seat || tick - move.departs >= skill.reaction * TICK_RATE,
  );
  const rivals = cities.filter((city) => city.owner !== null && !isOurs(city.owner));
  const sites = cities.map((city): Site => {
    const arrivals = noticed.filter((move) => move.to === city.id);
    const marches = rivals.map((rival) => (rival === city ? FAR : distance(rival, city) / MARCH_SPEED));
    const [fate, depth] = [forecast(city, arrivals, tick, sideOf), Math.min(FAR, ...marches)];
    // Written out, since spreading took a quarter of a bot's time.
    const { id, x, y, owner, level, population, hidden, seenAt } = city;
    return { id, x, y, owner, level, population, hidden, seenAt, arrivals, fate, depth };
  });
  return { seat, tick, skill, sites, own: sites.filter((site) => site.owner === seat), sideOf, isOurs };
}
