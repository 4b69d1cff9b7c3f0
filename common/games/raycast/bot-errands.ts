// Where to go next: the best of fetching, unlocking, hunting and roaming, by worth against distance, or a duty.

import { duties, strays } from './bot-duties.ts';
import { cellOf } from './bot-geometry.ts';
import type { Errand } from './bot-mind.ts';
import { nearestTo, type Reach, routeTo, search } from './bot-paths.ts';
import { forgetOldVisits, noteVisit, placeToRoam } from './bot-roaming.ts';
import type { Scene } from './bot-scene.ts';
import { engagedFoe } from './bot-senses.ts';
import { ticks } from './bot-skills.ts';
import { expects, forgetFarItems, knownLocks, prospects } from './bot-stock.ts';
import type { Cell } from './layout.ts';
import type { ItemKind } from './map.ts';
import { benefitOf } from './pickup.ts';
import { distanceBetween } from './sight.ts';
import { MAX_BULLETS, MAX_HEALTH } from './tuning.ts';
import type { PlayerView } from './view.ts';
import { middleOf, type Point } from './walk.ts';

interface Option {
  readonly purpose: Errand['purpose'];
  readonly place: Point;
  readonly worth: number;
  readonly item?: number;
}

/** Between two searches, at the least and as a rule. */
const PAUSE = ticks(0.4);
const REVIEW = ticks(2);
/** Worth is halved at this many steps. */
const NEARBY = 8;
/** What the errand in hand counts for against a new one, so that it does not dither. */
const RESOLVE = 1.4;
const WORTH = { unlock: 90, hunt: 45, huntUnfit: 10, roam: 6 } as const;

/** Keeps `mind.errand` up to date. Most ticks it has nothing to do, unless it is `alerted` by news of a flag or a mark. */
export function reviewErrand(scene: Scene, alerted: boolean): void {
  const { mind, me } = scene;
  const { errand, clock } = mind;
  noteVisit(scene);
  const goal = errand?.route.at(-1);
  if (errand && clock < errand.review && !alerted) {
    const pointless = !goal || (errand.item !== null && !expects(scene, errand.item));
    const overtaken = engagedFoe(scene) !== null || (mind.lead?.from ?? Infinity) === clock;
    const rested = clock >= errand.review - REVIEW + (goal && !pointless ? PAUSE : PAUSE / 4);
    if (!rested || !(pointless || overtaken)) return;
  }

  forgetFarItems(scene);
  forgetOldVisits(scene);
  const reach = search(scene);
  const rate = ({ place, worth }: Option): number =>
    (worth * (goal && distanceBetween(goal, place) === 0 ? RESOLVE : 1)) /
    (NEARBY + reach.stepsTo(cellOf(place)));
  const wanted: Option[] = [
    ...fetching(scene, reach),
    ...(me.key ? knownLocks(scene, reach) : []).map(unlocking),
    ...hunting(scene, reach),
  ].filter(({ place }) => !strays(scene, place));
  // A duty is no less pressing for being far away.
  for (const { urge, ...duty } of me.team === null ? [] : duties(scene, reach))
    wanted.push({ ...duty, worth: urge * (NEARBY + reach.stepsTo(cellOf(duty.place))) });
  const roam: Option = { purpose: 'roam', place: placeToRoam(scene, reach), worth: WORTH.roam };
  const {
    purpose,
    place,
    item = null,
  } = wanted.reduce((best, next) => (rate(next) > rate(best) ? next : best), roam);
  mind.errand = { purpose, item, route: routeTo(reach, me, place), review: clock + REVIEW };
}

function fetching(scene: Scene, reach: Reach): Option[] {
  const { mind, me, ground } = scene;
  const nothingLocked = mind.unlocked.length === ground.layout.locks;
  return prospects(scene, reach)
    .filter(({ kind }) => benefitOf(kind, me) && !(kind === 'key' && nothingLocked))
    .map(({ id, kind, x, y }) => ({ purpose: 'fetch', item: id, place: { x, y }, worth: worthOf(kind, me) }));
}

function worthOf(kind: ItemKind, { health, bullets, weapons }: PlayerView): number {
  const wounds = 1 - health / MAX_HEALTH;
  switch (kind) {
    case 'medkit':
      return 260 * wounds ** 2;
    case 'food':
      return 170 * wounds ** 2;
    case 'blood':
      return 15;
    case 'key':
      return 50;
    case 'bullets':
      return bullets < 5 ? 150 : 40 * (1 - bullets / MAX_BULLETS) ** 3;
    case 'machine_gun':
    case 'chain_gun':
    case 'rocket_launcher':
      return weapons.length > 2 ? 35 : 80;
    case 'cross':
    case 'cup':
      return 10;
    case 'chest':
    case 'crown':
      return 18;
  }
}

function unlocking(door: Cell): Option {
  return { purpose: 'unlock', place: middleOf(door), worth: WORTH.unlock };
}

function hunting(scene: Scene, reach: Reach): Option[] {
  const { mind, me, skill } = scene;
  const foe = engagedFoe(scene);
  const quarry = foe ?? (mind.lead && mind.clock >= mind.lead.from ? mind.lead : null);
  if (!quarry) return [];
  // A sound may seem to come from inside a wall.
  const cell = cellOf(nearestTo(reach, quarry));
  if (!foe && reach.stepsTo(cell) <= 1) return [];
  const fit = me.bullets > 0 && me.health >= skill.caution;
  return [{ purpose: 'hunt', place: middleOf(cell), worth: fit ? WORTH.hunt : WORTH.huntUnfit }];
}
