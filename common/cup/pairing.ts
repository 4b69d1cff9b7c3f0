// The draw of a round in which everyone plays, as in the points and Swiss formats.

import { evenShares } from '../match/dealing.ts';
import { maximumMatching } from './matching.ts';
import type { Draw } from './record.ts';

/** By entrant: those whom it has met, and how often. */
type Meetings = ReadonlyMap<number, ReadonlyMap<number, number>>;

/** Stands for a bye, or for a table with nobody but bots. */
const NOBODY = -1;

function meetingsIn(rounds: readonly Draw[]): Meetings {
  const meetings = new Map<number, Map<number, number>>();
  for (const { tables, byes } of rounds) {
    for (const met of [...tables.map(({ entrants }) => entrants), ...byes.map((bye) => [bye])]) {
      const group = met.length === 1 ? [...met, NOBODY] : met;
      for (const one of group) {
        const counts = meetings.get(one) ?? new Map<number, number>();
        for (const other of group) counts.set(other, (counts.get(other) ?? 0) + 1);
        meetings.set(one, counts);
      }
    }
  }
  return meetings;
}

/**
 * Neighbours in `order` sit together, unless they have met. The one who is left over from tables of two plays a bot,
 * or `withByes` has a bye, but never a second.
 */
export function pair(
  order: readonly number[],
  size: number,
  earlier: readonly Draw[],
  withByes: boolean,
): Draw {
  const meetings = meetingsIn(earlier);
  const groups = size === 2 ? inPairs(order, meetings) : inGroups(order, size, meetings);
  const hadBye = new Set(earlier.flatMap(({ byes }) => byes));
  const byes = groups
    .filter(({ length }) => withByes && length === 1)
    .flat()
    .filter((one) => !hadBye.has(one));
  return {
    tables: groups
      .filter((group) => !byes.some((bye) => group.includes(bye)))
      .map((entrants) => ({ entrants })),
    byes,
  };
}

/** With as few rematches as there can be. The odd one out is the lowest who has been so least often, if that costs none. */
function inPairs(order: readonly number[], meetings: Meetings): number[][] {
  // A latecomer is last in line for it, or they would get a win just by arriving.
  const timesAlone = (one: number): number =>
    meetings.has(one) ? (meetings.get(NOBODY)?.get(one) ?? 0) : Infinity;
  const fewest = Math.min(...order.map(timesAlone));
  // It comes first, and so is sure of a partner.
  const field = order.length % 2 === 1 ? [NOBODY, ...order] : order;
  const mayMeet = (a = NOBODY, b = NOBODY): boolean =>
    a === NOBODY || b === NOBODY ? timesAlone(Math.max(a, b)) === fewest : !meetings.get(a)?.has(b);
  const partners = maximumMatching(field.length, function* nearestFirst(at) {
    for (let step = 1; step < field.length; step++) {
      // For `NOBODY` the bottom is nearest.
      for (const other of field[at] === NOBODY ? [field.length - step] : [at + step, at - step])
        if (other >= 0 && other < field.length && mayMeet(field[at], field[other])) yield other;
    }
  });
  const leftOver = [...field.keys()].filter((at) => partners[at] === undefined);
  const pairs = [...field.keys()].flatMap((at) => {
    const partner = partners[at] ?? leftOver[leftOver.indexOf(at) ^ 1] ?? at;
    return partner > at
      ? [[at, partner].flatMap((index) => field[index] ?? []).filter((one) => one !== NOBODY)]
      : [];
  });
  return pairs.sort((a, b) => b.length - a.length);
}

/** Each table starts from the first who is left, and takes those who have met its members least. */
function inGroups(order: readonly number[], size: number, meetings: Meetings): number[][] {
  const rest = [...order];
  return evenShares(order.length, Math.ceil(order.length / size)).map((share) => {
    const group = rest.splice(0, 1);
    while (group.length < share) {
      const metBy = (one: number): number =>
        group.reduce((sum, other) => sum + (meetings.get(one)?.get(other) ?? 0), 0);
      const stranger = rest.findIndex((one) => metBy(one) === 0);
      const met = stranger < 0 ? rest.map(metBy) : [];
      group.push(...rest.splice(Math.max(stranger, met.indexOf(Math.min(...met))), 1));
    }
    return group;
  });
}
