// The doors, items and bodies as one seat, or one team, knows them: as they are where it can see, and elsewhere as it last saw them.
// Each list is the same one for as long as nothing in it changes.

import { type Ajar, listDoors, listItems, type Stock, stockOf } from './furnishings.ts';
import { isTaken } from './items.ts';
import type { Layout } from './layout.ts';
import { JointLookout, type Lookout } from './lookout.ts';
import { DOOR_SLIDE, MAX_DROPS } from './tuning.ts';
import { Vantage } from './vantage.ts';
import type { DoorView, PlayerView, RaycastView } from './view.ts';
import { type Ground, middleOf, type Point } from './walk.ts';

/** How what a seat has seen differs from the map. */
export interface Memory extends Stock {
  readonly unlocked: readonly number[];
  /** Their ids. */
  readonly bodies: readonly number[];
}

export interface Surroundings extends Pick<RaycastView, 'doors' | 'items' | 'bodies'> {
  readonly memory: Memory;
  readonly ajar: readonly Ajar[];
  /** What they were worked out from. */
  readonly vantage?: Lookout;
  readonly whole?: RaycastView;
}

type Sighted = Surroundings & { readonly vantage: Lookout };

/** The latest answer that came with each memory. */
const answers = new WeakMap<Memory, Surroundings>();

function recall(
  layout: Layout,
  memory: Memory = { taken: [], drops: [], unlocked: [], bodies: [] },
): Surroundings {
  const doors = listDoors(layout, { ajar: [], unlocked: memory.unlocked });
  return { memory, ajar: [], doors, items: listItems(layout, memory), bodies: [] };
}

/** `next`, unless it is `before` again. */
function settled<T>(
  before: readonly T[],
  next: readonly T[],
  same: (a: T, b: T) => boolean = Object.is,
): readonly T[] {
  return next.length === before.length && next.every((one, at) => same(one, before[at] as T)) ? before : next;
}

const sameId = (a: { readonly id: number }, b: { readonly id: number }): boolean => a.id === b.id;
const rising = (a: number, b: number): number => a - b;

export function surroundingsOf(
  ground: Ground,
  whole: RaycastView,
  eyes: readonly PlayerView[],
  memory: Memory | undefined,
): Sighted {
  const known = (memory && answers.get(memory)) ?? recall(ground.layout, memory);
  const vantageOf = (one: PlayerView): Vantage =>
    Vantage.at(ground, one, one.status === 'alive', known.vantage);
  const vantage =
    eyes[0] && eyes.length === 1 ? vantageOf(eyes[0]) : JointLookout.of(eyes.map(vantageOf), known.vantage);
  const last = vantage === known.vantage ? known.whole : undefined;
  const stale = {
    doors: whole.doors !== last?.doors,
    items: whole.items !== last?.items,
    bodies: whole.bodies !== last?.bodies,
  };
  return stale.doors || stale.items || stale.bodies
    ? look(ground, whole, vantage, known, stale)
    : (known as Sighted);
}

function look(
  ground: Ground,
  whole: RaycastView,
  vantage: Lookout,
  known: Surroundings,
  stale: Readonly<Record<'doors' | 'items' | 'bodies', boolean>>,
): Sighted {
  const { layout } = ground;
  const shows = (place: Point): boolean => vantage.shows(ground, place);
  const before = known.memory;
  const { taken, drops } = stale.items
    ? seeItems(layout, whole, before, (place) => vantage.showsItem(ground, place))
    : before;
  const { ajar, unlocked } = stale.doors
    ? seeDoors(whole, known, (index, place) => vantage.showsDoor(ground, index, place))
    : { ajar: known.ajar, unlocked: before.unlocked };
  const bodies = stale.bodies
    ? settled(
        known.bodies,
        whole.bodies.filter((body) => before.bodies.includes(body.id) || shows(body)),
        sameId,
      )
    : known.bodies;

  const sameItems = taken === before.taken && drops === before.drops;
  const unchanged = sameItems && unlocked === before.unlocked && bodies === known.bodies;
  const answer = {
    memory: unchanged ? before : { taken, drops, unlocked, bodies: bodies.map(({ id }) => id) },
    ajar,
    doors:
      ajar === known.ajar && unlocked === before.unlocked
        ? known.doors
        : listDoors(layout, { ajar, unlocked }),
    items: sameItems ? known.items : listItems(layout, { taken, drops }),
    bodies,
    vantage,
    whole,
  };
  answers.set(answer.memory, answer);
  return answer;
}

function seeItems(
  layout: Layout,
  whole: RaycastView,
  before: Stock,
  shows: (place: Point) => boolean,
): Stock {
  const truth = stockOf(layout, whole.items);
  const inSight = (id: number): boolean =>
    shows({ x: (id % layout.width) + 0.5, y: Math.floor(id / layout.width) + 0.5 });
  const gone = truth.taken.filter((id) => !isTaken(before, id) && inSight(id));
  const stillGone = before.taken.filter((id) => isTaken(truth, id) || !inSight(id));
  // A drop that is never seen again is forgotten as the oldest in the round are.
  const drops = [...before.drops.filter((drop) => !shows(drop)), ...truth.drops.filter(shows)];
  return {
    taken: settled(before.taken, gone.length > 0 ? [...stillGone, ...gone].sort(rising) : stillGone),
    drops: settled(before.drops, drops.sort((a, b) => a.id - b.id).slice(-MAX_DROPS), sameId),
  };
}

function seeDoors(
  { doors }: RaycastView,
  known: Surroundings,
  shows: (index: number, place: Point) => boolean,
): Pick<Surroundings, 'ajar'> & Pick<Memory, 'unlocked'> {
  const ajar: Ajar[] = [];
  let { unlocked } = known.memory;
  for (let index = 0; index < doors.length; index++) {
    const door = doors[index] as DoorView;
    const newlyUnlocked = door.kind === 'locked_door' && !door.locked && !unlocked.includes(index);
    // Its first crack is left out, so that whoever stands behind it has been sent before any of it is drawn open.
    const open = door.open > DOOR_SLIDE;
    if (!open && !newlyUnlocked) continue;
    if (!shows(index, middleOf(door))) continue;
    if (open) ajar.push({ door: index, open: door.open });
    if (newlyUnlocked) unlocked = [...unlocked, index];
  }
  return { unlocked, ajar: settled(known.ajar, ajar, (a, b) => a.door === b.door && a.open === b.open) };
}
