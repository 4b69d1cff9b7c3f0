// A cup as it is shown, and the league that several add up to.

import { rank } from '../game/ranking.ts';
import type { CupPerson, CupRoundView, CupTableView, CupView, League } from '../protocol/cups.ts';
import { finishingOrder, type Group, groupsByRound, stakeOf, tablesByGroup } from './knockout.ts';
import { lengthOf, phaseOf } from './progress.ts';
import { begunRounds, type Cup, type CupRound, isComplete, planOf } from './record.ts';
import { pointsFor, standingsOf } from './standings.ts';

/** Who a recorded id is now. */
export type Identify = (person: string) => CupPerson;

export function cupView(cup: Cup, identify: Identify): CupView {
  const { id, title, format, league, startedAt, endedAt } = cup;
  const entrants = cup.entrants.map(({ people }) =>
    people.map((person) =>
      cup.withdrawn.includes(person) ? { ...identify(person), withdrawn: true } : identify(person),
    ),
  );
  const groups = format === 'knockout' ? groupsByRound(cup) : [];
  const earlier = standingsOf({ ...cup, rounds: begunRounds(cup).slice(0, -1) });
  const before = new Map(earlier.map(({ entrant, place, points }) => [entrant, { place, points }]));
  const standings = standingsOf(cup).flatMap(({ place, points, tieBreaks, entrant }) =>
    (entrants[entrant] ?? []).map(({ person, name }) => {
      return {
        place,
        person,
        name,
        points,
        tieBreaks,
        entrant,
        before: before.get(entrant) ?? { place, points },
      };
    }),
  );
  const games = Array.from({ length: lengthOf(cup) }, (_, round) => planOf(cup, round).game);
  return {
    id,
    title,
    format,
    phase: phaseOf(cup),
    league,
    startedAt,
    endedAt,
    entrants,
    rounds: cup.rounds.map((round, at) => roundView(cup, round, at, groups[at])),
    ahead: games.slice(cup.rounds.length),
    standings,
    corrections: cup.corrections.map((one) =>
      'person' in one ? { ...one, person: identify(one.person).person } : one,
    ),
  };
}

function roundView(cup: Cup, round: CupRound, at: number, groups: readonly Group[] = []): CupRoundView {
  const { size: _size, ...rules } = planOf(cup, at);
  const stakes = new Map(
    tablesByGroup(groups, round).flatMap(([group, own]) => {
      const stake = stakeOf(group, own);
      return own.map((table) => [table, stake]);
    }),
  );
  const tables = round.tables.map((table): CupTableView => {
    const { entrants, match, result } = table;
    const stake = stakes.get(table);
    if (!result) return { entrants, match, stake };
    return stake
      ? { entrants, result, stake, order: finishingOrder(table) }
      : { entrants, result, points: pointsFor(result) };
  });
  const phase = round.begun ? 'playing' : 'waiting';
  return { ...rules, phase: isComplete(round) ? 'finished' : phase, tables, byes: round.byes };
}

/** Each cup gives a person the points that their place would get at one table of all its entrants. */
export function leagueView(name: string, cups: readonly Cup[], identify: Identify): League {
  const people = new Map<string, CupPerson & { readonly cups: (number | null)[] }>();
  for (const [at, cup] of cups.entries()) {
    const standings = standingsOf(cup);
    const points = pointsFor({ places: standings.map(({ place }) => place) });
    for (const [line, { entrant }] of standings.entries()) {
      for (const who of cup.entrants[entrant]?.people.map(identify) ?? []) {
        const row = people.get(who.person) ?? { ...who, cups: cups.map(() => null) };
        // Two entrants who have since been merged count once, at the better place.
        row.cups[at] ??= points[line] ?? 0;
        people.set(who.person, row);
      }
    }
  }
  const rows = [...people.values()].map((row) => ({
    ...row,
    points: row.cups.reduce<number>((sum, points) => sum + (points ?? 0), 0),
  }));
  return {
    name,
    cups: cups.map(({ id, title, startedAt }) => ({ id, title, startedAt })),
    standings: rank(rows, ({ points }) => [points]).map(([row, place]) => ({ place, ...row })),
  };
}
