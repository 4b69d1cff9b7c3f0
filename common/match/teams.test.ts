// Teams at a table: who is on which, how a round among them ends, and what follows it.

import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { awardsFor } from './awards.ts';
import { split, splitKeeping } from './dealing.ts';
import { Match } from './match.ts';
import { DealPolicy } from './policies/deal.ts';
import { balanced } from './teams.ts';
import { tally, tallyMaps, tallyOptions } from './testing/tally.ts';

function tableOf(people: string[], { policy, ...options } = {}) {
  const setup = { game: tally, code: 'main', maps: tallyMaps, seed: 1, now: 0, policy };
  const match = new Match({ ...setup, options: { ...tallyOptions, teams: 2, ...options } });
  const { table } = match;
  for (const person of people) table.join(person, person);
  let ticks = 0;
  function pass(seconds: number): void {
    for (const end = ticks + 30 * seconds; ticks < end; ) {
      for (const { player } of table.seats) table.heard(player);
      match.tick((++ticks * 1000) / 30);
    }
  }
  const start = () => [table.startNow(), pass(3.5)];
  const score = (person: string, points: number) => [
    match.order(person, { type: 'score', points }, () => undefined),
    pass(0.1),
  ];
  const teams = () => table.view.players.map(({ team }) => team);
  const send = (person: string, type: string, fields = {}) =>
    table.commands.run(person, { type, ...fields })?.code;
  return { match, table, pass, start, score, teams, send };
}

const FOUR = ['Ana', 'Ben', 'Cy', 'Di'];
const LATE = { settings: { ...tallyOptions.settings, late: true } };
const lines = ({ view }) => view.result.ranking.map(({ name, team, place }) => `${name} ${team} ${place}`);

describe('the waiting room', () => {
  it('puts each newcomer on the smallest team, and lets teams be uneven', () => {
    const { table, teams, send } = tableOf(['Ana', 'Ben']);
    expect(send('Ben', 'team', { team: 0 })).toBeUndefined();
    expect(send('Ana', 'start')).toBe('not_enough_players');
    table.join('Cy', 'Cy');
    send('Ana', 'add_bot', { level: 1, team: 0 });
    expect(teams()).toEqual([0, 0, 1, 0]);
    expect(send('Ana', 'start')).toBeUndefined();
    expect(send('Cy', 'team', { team: 0 })).toBe('match_started');
  });

  it('lets only the owner move another, and nobody to a team that is not there', () => {
    const { teams, send } = tableOf(['Ana', 'Ben', 'Cy']);
    expect(send('Ben', 'team', { team: 1, seat: 0 })).toBe('not_owner');
    expect(send('Ben', 'team', { team: 2 })).toBe('bad_message');
    expect(send('Ana', 'team', { team: 1, seat: 3 })).toBe('bad_message');
    expect(send('Ana', 'team', { team: 1, seat: 2 })).toBeUndefined();
    expect(teams()).toEqual([0, 1, 1]);
    send('Ana', 'settings', { teams: 3 });
    expect(teams()).toEqual([0, 1, 2]);
    send('Ana', 'settings', { teams: 0 });
    expect([teams(), send('Ben', 'team', { team: 0 })]).toEqual([[null, null, null], 'no_team']);
  });

  it('keeps the teams that the host dealt', () => {
    expect(tableOf(FOUR, { policy: new DealPolicy() }).send('Ben', 'team', { team: 0 })).toBe('not_owner');
  });
});

describe('a round', () => {
  it('is won by a whole team, which plays on when one of it leaves, and the leaver comes last', () => {
    const { table, start, score } = tableOf(FOUR);
    start();
    table.remove('Ana', 'left');
    score('Ben', 3);
    expect(table.view.phase).toBe('playing');
    score('Cy', 10);
    expect(table.view.result).toMatchObject({ winningTeam: 0, winners: [2], winner: 2 });
    expect(lines(table)).toEqual(['Cy 0 1', 'Ben 1 2', 'Di 1 2', 'Ana 0 3']);
  });

  it('gives a latecomer the smaller team, and someone who comes back the team that they had', () => {
    const { table, start, pass, teams } = tableOf(['Ana', 'Ben', 'Cy'], LATE);
    start();
    table.remove('Cy', 'left');
    table.join('Di', 'Di');
    pass(0.1);
    table.join('Cy', 'Cy');
    expect(teams()).toEqual([0, 1, 0, 0]);
  });

  it("takes a player's mark twice a second at most, and forgets it", () => {
    const { match, start, pass } = tableOf(FOUR);
    const mark = () => match.mark('Ben', { x: 1, y: 2 });
    expect(mark().refusal).toBeDefined();
    start();
    expect([mark().value, mark().refusal.code]).toMatchObject([{ seat: 1, x: 1, y: 2 }, 'rate_limited']);
    pass(0.6);
    expect([mark().refusal, match.marks.length]).toEqual([undefined, 1]);
    pass(13);
    expect(match.marks).toEqual([]);
  });
});

describe('the vote on the next map', () => {
  function finished(people = ['Ana', 'Ben']) {
    const test = tableOf(people, { teams: 0 });
    expect(test.send('Ben', 'vote', { map: 'narrow' })).toBe('not_owner');
    test.start();
    test.score('Ana', 10);
    return test;
  }

  it('moves the table to the map that is ahead, where a tie leaves it, and keeps the result showing', () => {
    const { table, send, start } = finished();
    send('Ben', 'vote', { map: 'narrow' });
    expect(table.view).toMatchObject({ map: 'narrow', phase: 'finished', players: [{}, { vote: 'narrow' }] });
    send('Ana', 'vote', { map: 'wide' });
    expect(table.view.map).toBe('narrow');
    send('Ben', 'vote', { map: 'wide' });
    expect(table.view.map).toBe('wide');
    start();
    expect([table.view.voting, table.view.players[0].vote]).toEqual([undefined, undefined]);
  });

  it('refuses a map that is not there, or too small for those at the table', () => {
    const { send } = finished(FOUR);
    expect(['nowhere', 'narrow'].map((map) => send('Ben', 'vote', { map }))).toEqual([
      'no_such_map',
      'match_full',
    ]);
  });
});

it('an award goes to the one best at it, and not on a tie, for nothing, or in place of a leaver', () => {
  const ranking = [
    { seat: 0, a: 3, b: 2, c: 0, d: 1 },
    { seat: 1, a: 4, b: 2, c: 0, d: 0 },
    { seat: 2, a: 1, b: 1, c: 0, d: 5, left: true },
  ];
  const awards = Object.fromEntries([...'abcd'].map((figure) => [figure, (line) => line[figure]]));
  expect(awardsFor(awards, ranking)).toEqual([{ award: 'a', seat: 1, value: 4 }]);
});

const spread = (counts: number[]): number => Math.max(...counts) - Math.min(...counts);
const range = (count: number, from = 0): number[] => Array.from({ length: count }, (_, at) => from + at);
const teamCount = fc.integer({ min: 2, max: 4 });

it('balanced teams differ by one player at most, and equal ones by less than the range of the ratings', () => {
  const ratings = fc.array(fc.integer({ min: -10, max: 60 }), { minLength: 4, maxLength: 16 });
  const law = fc.property(ratings, teamCount, (weights, count) => {
    const dealt = balanced(weights, count);
    const teams = range(count).map((team) => weights.filter((_, at) => dealt[at] === team));
    const sizes = spread(teams.map(({ length }) => length));
    expect(sizes).toBeLessThanOrEqual(1);
    const totals = teams.map((team) => team.reduce((sum, weight) => sum + weight, 0));
    if (sizes === 0) expect(spread(totals)).toBeLessThanOrEqual(spread(weights));
  });
  fc.assert(law, { seed: 1 });
  expect(balanced([40, 10, 30, 20], 2)).toSatisfy(([a, b, c, d]) => a === b && c === d && a !== c);
});

describe('a deal', () => {
  const terms = fc.record({
    fewest: fc.constant(2),
    size: fc.integer({ min: 4, max: 16 }),
    teams: teamCount,
  });

  it('seats everyone once, in even teams that fit their tables', () => {
    const law = fc.property(fc.integer({ min: 1, max: 90 }), terms, (count, given) => {
      const { seats, tables } = split(range(count), given);
      expect(tables.flat(2)).toEqual(range(count));
      expect(seats).toBeLessThanOrEqual(given.size);
      for (const table of tables) {
        expect(table.flat().length).toBeLessThanOrEqual(seats);
        expect(spread(table.map(({ length }) => length))).toBeLessThanOrEqual(1);
      }
    });
    fc.assert(law, { seed: 1 });
  });

  it('that keeps teams parts no two team-mates, and seats every newcomer', () => {
    const sizes = fc.array(fc.nat(4), { maxLength: 8 });
    const law = fc.property(sizes, fc.integer({ min: 1, max: 20 }), terms, (counts, extra, given) => {
      const kept = counts.map((count, team) => range(count, 10 * team));
      const { seats, tables } = splitKeeping(kept, range(extra, 100), given);
      expect(tables.flat(2).sort()).toEqual([...kept.flat(), ...range(extra, 100)].sort());
      for (const team of kept) expect(tables.flat()).toContainEqual(expect.arrayContaining(team));
      for (const table of tables) expect(table.length).toBeLessThanOrEqual(given.teams);
      for (const team of tables.flat()) expect(team.length * given.teams).toBeLessThanOrEqual(seats);
    });
    fc.assert(law, { seed: 1 });
  });
});
