// What the host may change in a cup. Each change is recorded in it, and what cannot be done throws a `RefusalError`.

import type { Correction, TableResult } from '../protocol/cups.ts';
import { MAX_CUP_PEOPLE } from '../protocol/limits.ts';
import { refused } from '../protocol/refusals.ts';
import { changeTable, renumbered, type TableIndex } from './progress.ts';
import { begunRounds, type Cup, type CupTable, isComplete, membersOf } from './record.ts';

const LATER_ROUND = 'A later round has begun, whose tables follow from that one.';

function recorded(cup: Cup, correction: Correction): Cup {
  return { ...cup, corrections: [...cup.corrections, correction] };
}

export function tableAt(cup: Cup, { round, table }: TableIndex): CupTable {
  const found = begunRounds(cup)[round]?.tables[table];
  if (found) return found;
  throw refused('bad_message', `Round ${round + 1} has not begun, or has no table ${table + 1}.`);
}

function isLatest(cup: Cup, { round }: TableIndex): boolean {
  return round === begunRounds(cup).length - 1;
}

/** `places` are for the table's entrants in their order, with null for one who was absent. */
export function correct(cup: Cup, index: TableIndex, places: TableResult['places'], at: number): Cup {
  const { entrants, result: before = null } = tableAt(cup, index);
  if (places.length !== entrants.length)
    throw refused('bad_message', `places: that table has ${entrants.length} entrants, and each needs one.`);
  if (cup.format === 'knockout' && !isLatest(cup, index)) throw refused('too_late', LATER_ROUND);
  const result = {
    places: renumbered(places),
    ...(places.length === 1 && { beatBots: places[0] === 1 }),
    replay: before?.replay,
    by: 'host' as const,
  };
  const where = { round: index.round + 1, table: index.table + 1 };
  return recorded(changeTable(cup, index, { result }), {
    type: 'result',
    at,
    ...where,
    before,
    places: result.places,
  });
}

export function replay(cup: Cup, index: TableIndex, at: number): Cup {
  const { result: before = null } = tableAt(cup, index);
  if (!isLatest(cup, index)) throw refused('too_late', LATER_ROUND);
  if (cup.closing) throw refused('too_late', 'The cup was ended.');
  const where = { round: index.round + 1, table: index.table + 1 };
  const reopened = changeTable(cup, index, { match: undefined, result: undefined });
  return recorded(reopened, { type: 'replay', at, ...where, before });
}

export function withdraw(cup: Cup, person: string, at: number): Cup {
  if (!cup.entrants.some(({ people }) => people.includes(person)))
    throw refused('no_such_person', 'That person is not in the cup.');
  if (cup.withdrawn.includes(person)) return cup;
  return recorded({ ...cup, withdrawn: [...cup.withdrawn, person] }, { type: 'withdraw', at, person });
}

/** Adds a latecomer, or takes back someone who was withdrawn. */
export function enter(cup: Cup, person: string, at: number): Cup {
  const everyone = cup.entrants.flatMap(({ people }) => people);
  const known = everyone.includes(person);
  if (known && !cup.withdrawn.includes(person)) return cup;
  if (!known && everyone.length >= MAX_CUP_PEOPLE)
    throw refused('bad_message', `A cup takes ${MAX_CUP_PEOPLE} people at most.`);
  const entered = known
    ? { ...cup, withdrawn: cup.withdrawn.filter((one) => one !== person) }
    : withLatecomer(cup, person);
  return recorded(entered, { type: 'enter', at, person });
}

/** They fill a gap in a team, or take the place of a bye in a knockout's first round, or else wait for the next draw. */
function withLatecomer(cup: Cup, person: string): Cup {
  const { entrants, teamSize, format } = cup;
  const sizes = entrants.map((_, entrant) => membersOf(cup, entrant).length || Infinity);
  const smallest = sizes.lastIndexOf(Math.min(...sizes));
  const team = entrants[smallest];
  if (team && (sizes[smallest] ?? Infinity) < teamSize)
    return { ...cup, entrants: entrants.with(smallest, { ...team, people: [...team.people, person] }) };

  const rounds = begunRounds(cup);
  const [first] = rounds;
  const rival = format === 'knockout' && first && !isComplete(first) ? first.byes.at(-1) : undefined;
  if (!first || rival === undefined)
    return { ...cup, entrants: [...entrants, { people: [person], since: rounds.length }] };
  const tables = [...first.tables, { entrants: [rival, entrants.length] }];
  return {
    ...cup,
    entrants: [...entrants, { people: [person], since: 0 }],
    rounds: [{ ...first, tables, byes: first.byes.slice(0, -1) }],
  };
}
