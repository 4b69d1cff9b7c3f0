// A knockout, as groups of entrants who are after the same places. At first all are one group. A round splits each
// group that plays into those who go through and the rest, until the podium is decided.

import type { Stake } from '../protocol/cups.ts';
import { type Cup, type CupTable, type Draw, isComplete, planOf } from './record.ts';

const PODIUM = 3;

type Knockout = Pick<Cup, 'entrants' | 'plan' | 'playOn' | 'rounds'>;

/** `members` are in the order of the bracket's seeds. A winner takes over the best seed at their table. */
export interface Group {
  readonly place: number;
  readonly members: readonly number[];
}

function placed(lists: readonly (readonly number[])[]): Group[] {
  let ahead = 0;
  return lists
    .filter(({ length }) => length > 0)
    .map((members) => {
      ahead += members.length;
      return { place: 1 + ahead - members.length, members };
    });
}

/** Best first. The better seed is ahead after a draw, so no table is ever undecided. */
export function finishingOrder({ entrants, result }: CupTable): number[] {
  const placeOf = (entrant: number): number =>
    result?.places[entrants.indexOf(entrant)] ?? entrants.length + 1;
  return entrants.toSorted((a, b) => placeOf(a) - placeOf(b) || a - b);
}

/** The tables of each group. */
export function tablesByGroup(groups: readonly Group[], { tables }: Draw): [Group, CupTable[]][] {
  const all = groups.map((group): [Group, CupTable[]] => [group, []]);
  const byMember = new Map(all.flatMap(([{ members }, own]) => members.map((member) => [member, own])));
  for (const table of tables) byMember.get(table.entrants[0] ?? -1)?.push(table);
  return all;
}

/** The better half of the largest table goes through, and as many from every other. A last table has a winner. */
export function stakeOf({ place, members }: Group, tables: readonly CupTable[]): Stake {
  const largest = Math.max(0, ...tables.map(({ entrants }) => entrants.length));
  return { place, field: members.length, through: largest === members.length ? 1 : Math.floor(largest / 2) };
}

function split(group: Group, tables: readonly CupTable[], round: Draw): (readonly number[])[] {
  const { members } = group;
  const [only] = tables;
  if (!only) return [members];
  if (only.entrants.length === members.length) return finishingOrder(only).map((entrant) => [entrant]);

  const lines = tables.flatMap((table) => {
    const seed = Math.min(...table.entrants.map((entrant) => members.indexOf(entrant)));
    return finishingOrder(table).map((entrant, rank) => {
      // Turned by half, so that two who go on from one table are not at one table again.
      const slot = rank === 0 ? seed : (seed + rank * Math.floor(tables.length / 2)) % tables.length;
      return { entrant, rank, slot };
    });
  });
  const byes = members.flatMap((entrant, slot) =>
    round.byes.includes(entrant) ? { entrant, rank: 0, slot } : [],
  );
  const all = [...byes, ...lines].sort((a, b) => a.rank - b.rank || a.slot - b.slot);
  const { through } = stakeOf(group, tables);
  return [true, false].map((on) =>
    all.filter(({ rank }) => rank < through === on).map(({ entrant }) => entrant),
  );
}

/** A latecomer has lost to everyone who is still after the podium. */
function withLatecomers(groups: readonly Group[], { entrants }: Knockout, round: number): Group[] {
  const late = [...entrants.keys()].filter((entrant) => entrants[entrant]?.since === round);
  const lists = groups.map(({ members }) => members);
  const last = (groups.at(-1)?.place ?? 0) > PODIUM ? (lists.pop() ?? []) : [];
  return placed([...lists, [...last, ...late]]);
}

function after(groups: readonly Group[], round: Draw): Group[] {
  return placed(tablesByGroup(groups, round).flatMap(([group, tables]) => split(group, tables, round)));
}

/** A cup never changes, and its view asks several times. */
const knownGroups = new WeakMap<Knockout, readonly Group[][]>();

/** The groups before each round, and last those after all the rounds that are complete. */
export function groupsByRound(cup: Knockout): readonly Group[][] {
  const known = knownGroups.get(cup);
  if (known) return known;
  let groups = withLatecomers([], cup, 0);
  const later = cup.rounds.filter(isComplete).map((round, at) => {
    groups = withLatecomers(after(groups, round), cup, at + 1);
    return groups;
  });
  const all = [withLatecomers([], cup, 0), ...later];
  knownGroups.set(cup, all);
  return all;
}

/** Tables of two halve a power of two, and the best seeds sit out until the field is one. */
function drawGroup(members: readonly number[], size: number): Draw {
  const full = 2 ** Math.ceil(Math.log2(members.length));
  const byes = members.slice(0, size === 2 ? full - members.length : 0);
  const playing = members.slice(byes.length);
  const count = Math.ceil(playing.length / size);
  // Dealt there and back, so that the best seed meets the worst. An odd row ends at the last tables.
  const tableOf = (at: number): number => {
    const row = Math.floor(at / count);
    const back = row % 2 === 1 || (row + 1) * count > playing.length;
    return back ? count - 1 - (at % count) : at % count;
  };
  const tables = Array.from({ length: count }, () => ({ entrants: [] as number[] }));
  for (const [at, entrant] of playing.entries()) tables[tableOf(at)]?.entrants.push(entrant);
  return { tables, byes };
}

/** Undefined once the podium is decided. */
export function drawKnockout(cup: Knockout, groups: readonly Group[], round: number): Draw | undefined {
  const open = groups.filter(({ members }) => members.length > 1);
  if (!open.some(({ place }) => place <= PODIUM)) return undefined;
  const draws = open
    .filter(({ place }) => cup.playOn || place <= PODIUM)
    .map(({ members }) => drawGroup(members, planOf(cup, round).size));
  return { tables: draws.flatMap(({ tables }) => tables), byes: draws.flatMap(({ byes }) => byes) };
}

/** How many rounds it has in all, which no result can change. */
export function knockoutLength(cup: Knockout): number {
  const known = groupsByRound(cup);
  let groups = known.at(-1) ?? [];
  for (let round = known.length - 1; ; round++) {
    const draw = cup.rounds[round] ?? drawKnockout(cup, groups, round);
    if (!draw) return round;
    groups = after(groups, draw);
  }
}
