// What a bot owes its team: to bring a flag home, answer a mark, win a flag back, escort, attack, defend or lend a hand.

import { below } from 'sala/game';
import type { Errand } from './bot-mind.ts';
import { nearestTo, type Reach } from './bot-paths.ts';
import { alliesOf, type Scene, spotted } from './bot-scene.ts';
import { placeOfFlag } from './flags.ts';
import { distanceBetween } from './sight.ts';
import type { FlagView, PlayerView } from './view.ts';
import { middleOf, type Point } from './walk.ts';

export interface Duty {
  readonly purpose: Errand['purpose'];
  readonly place: Point;
  /** Against the worth of another errand for each step to it. A better gun ten steps away has about 4. */
  readonly urge: number;
}

const URGE = {
  carry: 40,
  recover: 9,
  answer: 8,
  seize: 8,
  chase: 5,
  escort: 4.5,
  attack: 3.8,
  assist: 2.6,
  guard: 2.2,
};
/** In cells: how near a thing must be to concern someone whose job it is not, and how far a guard strays. */
const AT_HAND = 10;
const POST = 4.5;
const LEASH = 11;
/** In cells. Within this of where it was wanted, it has arrived. */
const THERE = 2.5;
/** Places that it considers for its way across the middle. */
const CROSSINGS = 40;

/** The second of each three on a team stays at home. */
function isGuard(scene: Scene): boolean {
  return alliesOf(scene).filter(({ seat }) => seat < scene.me.seat).length % 3 === 1;
}

function homeOf({ ground, me }: Scene, team = me.team): Point | undefined {
  const stand = ground.layout.stands[team ?? -1];
  return stand && middleOf(stand);
}

/** Whether an errand would take a guard too far from a flag that is at home. */
export function strays(scene: Scene, place: Point): boolean {
  const home = homeOf(scene);
  const guarding = home && scene.view.flags[scene.me.team ?? -1]?.status === 'home' && isGuard(scene);
  return guarding ? distanceBetween(home, place) > LEASH : false;
}

export function duties(scene: Scene, reach: Reach): Duty[] {
  const {
    me,
    mark,
    view: { flags },
  } = scene;
  const [own, theirs] = [
    flags.find(({ team }) => team === me.team),
    flags.find(({ team }) => team !== me.team),
  ];
  const wanted: Duty[] = own && theirs ? flagDuties(scene, reach, own, theirs) : assisting(scene);
  if (mark && theirs?.carrier !== me.seat) {
    const place = distanceBetween(me, mark) > THERE ? mark : postNear(scene, reach, mark, THERE);
    wanted.push({ purpose: 'answer', place, urge: URGE.answer });
  }
  return wanted.map((duty) => ({ ...duty, place: nearestTo(reach, duty.place) }));
}

function flagDuties(scene: Scene, reach: Reach, own: FlagView, theirs: FlagView): Duty[] {
  const { me } = scene;
  const allies = alliesOf(scene);
  const [home, abroad] = [homeOf(scene), homeOf(scene, theirs.team)];
  if (!home || !abroad) return [];
  const guard = isGuard(scene);
  const atHand = (place: Point): boolean => distanceBetween(me, place) < AT_HAND;
  const dropped = own.status === 'dropped' ? placeOfFlag(own) : undefined;
  const prize = placeOfFlag(theirs);
  const carrierOf = ({ carrier }: FlagView, among: readonly PlayerView[]): PlayerView | undefined =>
    among.find(({ seat }) => seat === carrier);
  const [thief, runner] = [carrierOf(own, spotted(scene)), carrierOf(theirs, allies)];
  // Neither team can score until one carrier falls.
  const deadlock = own.status !== 'home' && theirs.status === 'carried';

  if (theirs.carrier === me.seat) {
    if (dropped && (atHand(dropped) || allies.length === 0))
      return [{ purpose: 'recover', place: dropped, urge: URGE.carry }];
    if (own.status === 'home' || !atHand(home)) return [{ purpose: 'carry', place: home, urge: URGE.carry }];
    // Alone, it has nobody else to win its own flag back.
    if (allies.length === 0) return [{ purpose: 'hunt', place: thief ?? abroad, urge: URGE.chase }];
    return [{ purpose: 'guard', place: postNear(scene, reach, home, POST), urge: URGE.escort }];
  }
  if (dropped && (guard || deadlock || atHand(dropped)))
    return [{ purpose: 'recover', place: dropped, urge: URGE.recover }];
  if (prize && theirs.status === 'dropped' && (!guard || atHand(prize)))
    return [{ purpose: 'seize', place: prize, urge: URGE.seize }];
  if (own.status === 'carried' && (guard || deadlock || (thief && atHand(thief))))
    return [{ purpose: 'hunt', place: thief ?? postNear(scene, reach, abroad, POST), urge: URGE.chase }];
  if (guard) return [{ purpose: 'guard', place: postNear(scene, reach, home, POST), urge: URGE.guard }];
  if (runner)
    return [
      { purpose: 'escort', place: distanceBetween(me, runner) > THERE ? runner : home, urge: URGE.escort },
    ];
  if (atHand(abroad)) return [{ purpose: 'seize', place: abroad, urge: URGE.seize }];
  const crossing = crossingFor(scene, reach, home, abroad);
  return [{ purpose: crossing ? 'flank' : 'attack', place: crossing ?? abroad, urge: URGE.attack }];
}

/** Goes to whoever is pressing an ally. */
function assisting(scene: Scene): Duty[] {
  const allies = alliesOf(scene);
  return spotted(scene)
    .filter((opponent) =>
      allies.some((ally) => ally.status === 'alive' && distanceBetween(ally, opponent) < AT_HAND),
    )
    .map((place) => ({ purpose: 'hunt', place, urge: URGE.assist }));
}

/** Where it was going already, if that is near enough, so that it walks from one such place to another. */
function postNear({ mind }: Scene, reach: Reach, middle: Point, radius: number): Point {
  const goal = mind.errand?.route.at(-1);
  if (goal && distanceBetween(goal, middle) <= radius) return goal;
  const posts = reach.cells.map(middleOf).filter((place) => distanceBetween(place, middle) <= radius);
  return posts[below(mind.random, posts.length)] ?? middle;
}

/** Somewhere half way between the bases, by lot, so that attacks come by every route. Undefined once it is past there. */
function crossingFor({ mind, me }: Scene, reach: Reach, home: Point, abroad: Point): Point | undefined {
  const lead = (place: Point): number => distanceBetween(place, abroad) - distanceBetween(place, home);
  const goal = mind.errand?.purpose === 'flank' ? mind.errand.route.at(-1) : undefined;
  if (goal || lead(me) < distanceBetween(home, abroad) / 2) return goal;
  for (let tries = 0; tries < CROSSINGS; tries++) {
    const cell = reach.cells[below(mind.random, reach.cells.length)];
    if (cell && Math.abs(lead(middleOf(cell))) < THERE) return middleOf(cell);
  }
  return undefined;
}
