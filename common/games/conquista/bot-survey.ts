// The map as one bot understands it. It is drawn from the public view, so a person could know it all.

import { type Arrival, type Forecast, forecast } from './bot-forecast.ts';
import { pressing, type Skill } from './bot-mind.ts';
import { distance } from './geometry.ts';
import { MARCH_SPEED, TICK_RATE } from './tuning.ts';
import type { CityView, ConquistaView } from './view.ts';

export interface Site extends CityView {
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
}

/** Beyond this many seconds from a rival, a city is as safe as can be. */
const FAR = 20;

function isStrongest({ cities, moves }: ConquistaView, seat: number): boolean {
  const totals = new Map<number | null, number>();
  for (const { owner, population } of cities) totals.set(owner, (totals.get(owner) ?? 0) + population);
  for (const { owner, troops } of moves) totals.set(owner, (totals.get(owner) ?? 0) + troops);
  totals.delete(null);
  return totals.get(seat) === Math.max(...totals.values());
}

export function survey(view: ConquistaView, tick: number, seat: number, usual: Skill): Survey {
  const skill = isStrongest(view, seat) ? pressing(usual, tick) : usual;
  const noticed = view.moves.filter(
    (move) => move.owner === seat || tick - move.departs >= skill.reaction * TICK_RATE,
  );
  const rivals = view.cities.filter((city) => city.owner !== null && city.owner !== seat);
  const sites = view.cities.map((city): Site => {
    const arrivals = noticed.filter((move) => move.to === city.id);
    const marches = rivals.map((rival) => (rival === city ? FAR : distance(rival, city) / MARCH_SPEED));
    return { ...city, arrivals, fate: forecast(city, arrivals, tick), depth: Math.min(FAR, ...marches) };
  });
  return { seat, tick, skill, sites, own: sites.filter((site) => site.owner === seat) };
}
