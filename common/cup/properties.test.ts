// Cups of every format and size, played with draws, absences, withdrawals, latecomers and corrections.

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { below, chance, createRandom, pick, type Random, shuffled } from '../game/random.ts';
import { CUP_FORMATS } from '../protocol/cups.ts';
import { correct, enter, replay, withdraw } from './corrections.ts';
import { maximumMatching } from './matching.ts';
import { pair } from './pairing.ts';
import { advance, begin, changeTable, lengthOf, renumbered } from './progress.ts';
import { activeEntrants, type Cup } from './record.ts';
import { standingsOf } from './standings.ts';
import { playRound, sampleCup } from './testing/sample-cup.ts';
import { cupView } from './view.ts';

const cups = fc.record({
  format: fc.constantFrom(...CUP_FORMATS),
  count: fc.oneof(
    { weight: 4, arbitrary: fc.integer({ min: 2, max: 24 }) },
    { weight: 1, arbitrary: fc.integer({ min: 2, max: 200 }) },
  ),
  sizes: fc.array(fc.constantFrom(2, 2, 3, 4, 8), { minLength: 1, maxLength: 8 }),
  playOn: fc.boolean(),
  teamSize: fc.constantFrom(0, 0, 2),
  seed: fc.nat(),
});

const anyPlaces = (random: Random, { entrants }) =>
  renumbered(entrants.map(() => (chance(random, 0.1) ? null : below(random, entrants.length))));

/** One thing that may happen to a cup, as the room would apply it. */
function step(cup: Cup, random: Random): Cup {
  const round = cup.rounds.length - 1;
  const { tables, begun } = cup.rounds[round];
  const table = below(random, tables.length);
  const people = cup.entrants.flatMap((entrant) => entrant.people);
  if (cup.corrections.length < 8 && chance(random, 0.12)) {
    const changes = [
      () => withdraw(cup, pick(random, people), 0),
      () => enter(cup, `late ${people.length}`, 0),
      () => enter(cup, pick(random, people), 0),
      ...(begun
        ? [
            () => replay(cup, { round, table }, 0),
            () => correct(cup, { round, table }, anyPlaces(random, tables[table]), 0),
          ]
        : []),
    ];
    return pick(random, changes)();
  }
  if (!begun) return begin(cup);
  const open = shuffled(
    random,
    [...tables.keys()].filter((at) => !tables[at].result),
  );
  return open
    .slice(0, 1 + below(random, open.length))
    .reduce(
      (next, at) =>
        changeTable(next, { round, table: at }, { result: { places: anyPlaces(random, tables[at]) } }),
      cup,
    );
}

function play({ format, count, sizes, ...fields }): Cup {
  const random = createRandom(fields.seed);
  let cup = sampleCup(format, count, sizes, fields);
  for (let steps = 0; cup.endedAt === null; steps++) {
    expect(steps, 'it ends').toBeLessThan(300);
    const away = new Set([...cup.entrants.keys()].filter(() => chance(random, 0.05)));
    cup = advance(step(cup, random), away, 1);
    const { tables, byes, begun } = cup.rounds.at(-1) ?? { begun: true };
    if (begun || format === 'knockout') continue;
    const drawn = [...byes, ...tables.flatMap(({ entrants }) => entrants)].sort((a, b) => a - b);
    expect(drawn, 'everyone who is there plays').toEqual(activeEntrants(cup).filter((one) => !away.has(one)));
  }
  return cup;
}

it('ends every cup, with nobody at two tables, and standings that follow from the results', () => {
  const property = fc.property(cups, (wanted) => {
    const cup = play(wanted);
    const totals = cup.entrants.map(() => 0);
    for (const [round, { tables, byes }] of cup.rounds.entries()) {
      const people = [...byes, ...tables.flatMap(({ entrants }) => entrants)].flatMap(
        (one) => cup.entrants[one].people,
      );
      expect(new Set(people).size).toBe(people.length);
      for (const bye of byes) totals[bye] += 100;
      for (const { entrants, result } of tables) {
        expect(entrants.length).toBeLessThanOrEqual(cup.plan[Math.min(round, cup.plan.length - 1)].size);
        const places = result.places.map((place) => place ?? Infinity);
        for (const [at, own] of places.entries()) {
          const duels = places.toSpliced(at, 1).map((other) => (own < other ? 100 : own === other ? 50 : 0));
          const alone = result.beatBots ? 100 : 50;
          if (own < Infinity)
            totals[entrants[at]] +=
              duels.length > 0 ? Math.round(duels.reduce((a, b) => a + b) / duels.length) : alone;
        }
      }
    }

    const standings = standingsOf(cup);
    expect(standings.map(({ entrant }) => entrant).sort((a, b) => a - b)).toEqual([...cup.entrants.keys()]);
    for (const line of standings) {
      expect(line.place).toBe(1 + standings.filter(({ place }) => place < line.place).length);
      if (cup.format !== 'knockout') expect(line.points).toBe(totals[line.entrant]);
    }
    expect(standings.map(({ points }) => points)).toEqual(
      standings.map(({ points }) => points).sort((a, b) => b - a),
    );
    const byes = cup.rounds.flatMap((round) => round.byes);
    if (cup.format === 'swiss') expect(new Set(byes).size).toBe(byes.length);
    if (cup.format === 'points') expect(byes).toEqual([]);
    if (cup.format === 'knockout')
      expect(standings.slice(0, 3).map(({ place }) => place)).toEqual([1, 2, 3].slice(0, standings.length));

    const shown = (one: Cup) => cupView(one, (person) => ({ person, name: person }));
    expect(shown(JSON.parse(JSON.stringify(cup)))).toEqual(shown(cup));
    // Whoever is ahead of a table-mate in a knockout's last meeting of the two ends no lower.
    const placeOf = new Map(standings.map(({ entrant, place }) => [entrant, place]));
    for (const { order, stake } of shown(cup).rounds.flatMap(({ tables }) => tables)) {
      for (const winner of order?.slice(0, stake.through) ?? [])
        for (const loser of order.slice(stake.through))
          expect(placeOf.get(winner)).toBeLessThan(placeOf.get(loser));
    }
  });
  fc.assert(property, { seed: 20, numRuns: 200 });
});

it('knows beforehand how many rounds a cup will have', () => {
  const property = fc.property(cups, ({ format, count, sizes, ...fields }) => {
    let cup = sampleCup(format, count, sizes, fields);
    const length = lengthOf(cup);
    while (cup.endedAt === null) cup = playRound(cup);
    expect(cup.rounds).toHaveLength(length);
  });
  fc.assert(property, { seed: 21, numRuns: 60 });
});

/** The most pairs that can be made, by trying all. */
function mostPairs([first, ...rest]: number[], allowed: (a: number, b: number) => boolean): number {
  if (rest.length === 0) return 0;
  const paired = rest
    .filter((other) => allowed(first, other))
    .map(
      (other) =>
        1 +
        mostPairs(
          rest.filter((one) => one !== other),
          allowed,
        ),
    );
  return Math.max(mostPairs(rest, allowed), ...paired);
}

it('finds the largest matching in any graph', () => {
  const property = fc.property(
    fc.integer({ min: 1, max: 11 }),
    fc.nat(),
    fc.constantFrom(0.15, 0.25, 0.4),
    (count, seed, density) => {
      const random = createRandom(seed);
      const all = [...Array(count).keys()];
      const edges = new Set(
        all.flatMap((a) =>
          all.flatMap((b) => (a < b && chance(random, density) ? [`${a} ${b}`, `${b} ${a}`] : [])),
        ),
      );
      const allowed = (a: number, b: number) => edges.has(`${a} ${b}`);
      const partners = maximumMatching(count, (a) =>
        shuffled(
          random,
          all.filter((b) => allowed(a, b)),
        ),
      );
      for (const [a, b] of partners.entries())
        if (b !== undefined) expect([partners[b], allowed(a, b)]).toEqual([a, true]);
      expect(partners.filter((one) => one !== undefined)).toHaveLength(2 * mostPairs(all, allowed));
    },
  );
  fc.assert(property, { seed: 22, numRuns: 1500 });
});

it('gives a Swiss round no rematch that could be avoided', () => {
  const property = fc.property(fc.integer({ min: 2, max: 9 }), fc.nat(), (count, seed) => {
    const random = createRandom(seed);
    const all = [...Array(count).keys()];
    const rounds = [];
    for (let round = 0; round < count; round++) {
      const met = (a: number, b: number) =>
        rounds.some(({ tables }) =>
          tables.some(({ entrants }) => entrants.includes(a) && entrants.includes(b)),
        );
      const rested = rounds.flatMap(({ byes }) => byes);
      const fields =
        count % 2 === 0
          ? [all]
          : all.filter((bye) => !rested.includes(bye)).map((bye) => all.filter((one) => one !== bye));
      const draw = pair(shuffled(random, all), 2, rounds, true);
      const fresh = draw.tables.filter(({ entrants: [a, b] }) => !met(a, b));
      expect(fresh).toHaveLength(Math.max(...fields.map((field) => mostPairs(field, (a, b) => !met(a, b)))));
      rounds.push(draw);
    }
  });
  fc.assert(property, { seed: 23, numRuns: 100 });
});
