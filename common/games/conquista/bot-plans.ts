// The orders that a bot weighs. Each is one gesture of a person's: a double click, or some
// selected cities sent to one target in one mode.

import type { Mark } from 'sala/game';
import { type Arrival, forecast } from './bot-forecast.ts';
import type { Site, Survey } from './bot-survey.ts';
import { distance } from './geometry.ts';
import { type ConquistaCommand, marchTicks, type SendMode, troopsToSend } from './orders.ts';
import { LEVELS, MARCH_SPEED, SQUAD, TICK_RATE } from './tuning.ts';

export interface Plan {
  /** Roughly, the troops a second that it gains for each troop that it costs. */
  readonly worth: number;
  readonly commands: readonly ConquistaCommand[];
}

const MODES: readonly SendMode[] = [1, 2, 3];
/** A second on the road weighs as much as this many troops. */
const MARCH_COST = 2.5;
/** Troops that fall against a player take as many of theirs along, so they cost only this share. */
const TRADE_COST = 0.4;
/** A city left with this many, or more, is worth twice one that anybody could take back. */
const FIRM_HOLD = 20;
/** Troops that stand in a full city are this many times cheaper to spend. */
const IDLE_DISCOUNT = 4;
/** Fewer are not worth a gesture. */
const LEAST_COLUMN = 3;
/** Cities of this level and population, this many seconds behind the front, have troops to pass on. */
const REAR = { level: 3, population: 25, depth: 4 };
/** Seconds from a rival at which a hamlet can afford to save. */
const SHELTER = 2.5;
/** Troops that wait a little will find a better attack on a player than one worth this much. */
const WORTH_WAITING = 0.1;
/** Both are for when there is little better to do. */
const SUPPLY_WORTH = 0.02;
const RAID_WORTH = 0.004;
/** The worth of a look a second's march away, the seconds after which one is due again, and the troops to spare for it. */
const SCOUT = { worth: 0.15, stale: 40, spare: 3 * SQUAD };

/** An ally's call comes before all but a bargain. It is about the city that is within so many map units of the mark. */
const CALL = { worth: 2, reach: 150 };

function atPeace({ isOurs, skill, tick }: Survey, site: Site): boolean {
  return site.owner !== null && !isOurs(site.owner) && tick < skill.truce * TICK_RATE;
}

function nearestFirst(sites: readonly Site[], to: Site): Site[] {
  return sites.filter((site) => site !== to).sort((a, b) => distance(a, to) - distance(b, to));
}

function send(sources: readonly Site[], target: Site, mode: SendMode): ConquistaCommand[] {
  return sources.map((source) => ({ type: 'send', from: source.id, to: target.id, mode }));
}

function isFull({ level, population }: Site): boolean {
  return population >= 0.9 * (LEVELS[level - 1]?.capacity ?? 0);
}

function upgrade(site: Site): Plan[] {
  const [now, next] = LEVELS.slice(site.level - 1);
  if (!now || !next || site.fate.spare < next.cost) return [];
  // Each level pays back more slowly than the last, so it needs more quiet around it.
  if (site.depth < site.level * 1.2 - 1 && !isFull(site)) return [];
  const cost = isFull(site) ? next.cost / IDLE_DISCOUNT : next.cost;
  return [
    { worth: (next.production - now.production) / cost, commands: [{ type: 'upgrade', city: site.id }] },
  ];
}

/** The worth of holding a city with `left` of the troops that were sent so many seconds' march. */
function prize(target: Site, sent: number, left: number, seconds: number): number {
  const production = LEVELS[target.level - 1]?.production ?? 0;
  const contested = target.fate.owner !== null;
  // The half is for what the city may grow into. What a rival loses counts as much as what is gained.
  const gain = (production + 0.5) * (contested ? 2 * (1 + Math.min(1, left / FIRM_HOLD)) : 1);
  const fallen = Math.max(0, sent - left) * (contested ? TRADE_COST : 1);
  // A large army is missed while it marches.
  return gain / (fallen + MARCH_COST * seconds * (1 + sent / 50));
}

/** The first upgrade is the best buy, so a sheltered hamlet gives troops only for a rescue or a bargain. */
function isSaving({ isOurs }: Survey, source: Site, target: Site): boolean {
  const bargain = target.fate.owner === null && target.population <= SQUAD;
  return source.level === 1 && source.depth >= SHELTER && !isOurs(target.owner) && !bargain;
}

/** Takes a city, or saves one that is about to fall, with the nearest cities that are enough. */
function secure(survey: Survey, target: Site, nearby: readonly Site[], mode: SendMode): Plan[] {
  const { seat, tick, skill, sideOf, isOurs } = survey;
  const contested = target.fate.owner !== null;
  const sources: Site[] = [];
  const columns: Arrival[] = [];
  for (const source of nearby) {
    const troops = troopsToSend(source.population, mode);
    if (troops < LEAST_COLUMN || troops > source.fate.spare) continue;
    if (skill.plansAhead && isSaving(survey, source, target)) continue;
    const march = marchTicks(source, target);
    sources.push(source);
    columns.push({ owner: seat, troops, arrives: tick + march });
    const after = forecast(target, [...target.arrivals, ...columns], tick, sideOf);
    const seconds = march / TICK_RATE;
    if (isOurs(after.owner) && after.population >= (contested ? skill.caution * seconds : 0)) {
      const sent = columns.reduce((sum, column) => sum + column.troops, 0);
      const worth = prize(target, sent, after.population, seconds);
      if (skill.plansAhead && contested && worth < WORTH_WAITING && !sources.some(isFull)) return [];
      return [{ worth, commands: send(sources, target, mode) }];
    }
    if (sources.length >= skill.reach) break;
  }
  return [];
}

/** Whether most of the march is ground gained toward the enemy. */
function leadsForward(from: Site, to: Site): boolean {
  return from.depth - to.depth > (0.7 * marchTicks(from, to)) / TICK_RATE;
}

/** Brings the rear's troops to a city nearer the enemy. */
function supply(survey: Survey, front: Site): Plan[] {
  const rear = nearestFirst(survey.own, front)
    .filter((site) => site.level >= REAR.level && site.population >= REAR.population)
    .filter((site) => site.depth > REAR.depth && site.fate.spare === site.population)
    .filter((site) => leadsForward(site, front))
    .slice(0, survey.skill.reach);
  return rear.length > 0
    ? [{ worth: SUPPLY_WORTH * (1 + 1 / front.depth), commands: send(rear, front, 3) }]
    : [];
}

/** A full city makes nothing, so its troops may as well wear a rival down. */
function raid(survey: Survey, target: Site, nearby: readonly Site[]): Plan[] {
  const full = nearby.filter(isFull).slice(0, survey.skill.reach);
  const [nearest] = full;
  if (!nearest) return [];
  return [{ worth: (RAID_WORTH * 100) / distance(nearest, target), commands: send(full, target, 3) }];
}

/** In fog, sends a squad to the nearest city that it has not seen for long. One scout at a time is enough. */
function scout({ seat, tick, sites, own }: Survey): Plan[] {
  const stale = sites.filter(
    ({ hidden, seenAt }) => hidden && (seenAt === null || tick - seenAt > SCOUT.stale * TICK_RATE),
  );
  if (stale.some(({ arrivals }) => arrivals.some(({ owner }) => owner === seat))) return [];
  const able = own.filter(({ fate }) => fate.spare >= SCOUT.spare);
  return stale.flatMap((target) => {
    const [source] = nearestFirst(able, target);
    return source
      ? { worth: (SCOUT.worth * MARCH_SPEED) / distance(source, target), commands: send([source], target, 1) }
      : [];
  });
}

/** Sends troops to the city that an ally has marked, once: enough to take it, or else what can be spared. */
function answer(survey: Survey, mark: Mark): Plan[] {
  const { seat, skill, sites, own, isOurs } = survey;
  const [target] = sites.toSorted((a, b) => distance(a, mark) - distance(b, mark));
  if (!target || distance(target, mark) > CALL.reach) return [];
  if (target.arrivals.some(({ owner }) => owner === seat)) return [];
  const nearby = nearestFirst(own, target);
  const [sure] = isOurs(target.fate.owner)
    ? []
    : MODES.flatMap((mode) => secure(survey, target, nearby, mode));
  const able = nearby.filter(({ population, fate }) => {
    const troops = troopsToSend(population, 2);
    return troops >= LEAST_COLUMN && troops <= fate.spare;
  });
  const commands = sure?.commands ?? send(able.slice(0, Math.min(skill.reach, 2)), target, 2);
  return commands.length > 0 ? [{ worth: CALL.worth, commands }] : [];
}

export function plans(survey: Survey, mark: Mark | undefined): Plan[] {
  const { skill, sites, own, isOurs } = survey;
  const targets = sites.filter((site) => !isOurs(site.fate.owner) && !atPeace(survey, site));
  return [
    ...(mark ? answer(survey, mark) : []),
    ...own.flatMap(upgrade),
    ...scout(survey),
    ...targets.flatMap((target) => {
      const nearby = nearestFirst(own, target);
      return [
        ...MODES.flatMap((mode) => secure(survey, target, nearby, mode)),
        ...raid(survey, target, nearby),
      ];
    }),
    ...(skill.plansAhead ? own.flatMap((front) => supply(survey, front)) : []),
  ];
}
