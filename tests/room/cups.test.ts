// Cups and the ladder in a room, on the real broker and store. A crash here is a room that is simply abandoned.

import { describe, expect, it } from 'vitest';
import { topics } from '#common/protocol/topics.ts';
import { cupCsv, leagueCsv } from '#room/http/cup-csv.ts';
import { filesWith } from '../support/people.ts';
import { LOBBY, startTestRoom } from '../support/test-room.ts';

const NAMES = ['Ana', 'Ben', 'Cleo', 'Dani', 'Eli', 'Femi'];
const PAIRS = { game: 'tally', size: 2 };
/** From a round's beginning until its tables play. */
const START = 3.6;

async function startCrowd(count: number, parts = {}, keys: string[] = []) {
  const test = await startTestRoom(parts);
  async function arrive(name: string, key?: string) {
    const program = await test.program(key);
    const { person } = await program.send(LOBBY, 'hello', { name, feed: true, sole: true });
    const seat = () => test.room.clients.withKey(program.key)?.seatedAt;
    return {
      ...program,
      name,
      person,
      seat,
      toTable: (type: string, fields = {}) => program.send(topics.commands(seat()), type, fields),
    };
  }
  const people = [];
  for (const [at, name] of NAMES.slice(0, count).entries()) people.push(await arrive(name, keys[at]));
  const silent = new Set();
  const pass = (seconds: number) => test.pass(seconds, ...people.filter((one) => !silent.has(one)));
  const cup = () => test.room.overview().cup;
  return {
    ...test,
    people,
    silent,
    arrive,
    pass,
    cup,
    points: () => Object.fromEntries(cup().standings.map(({ name, points }) => [name, points])),
    tables: () =>
      cup()
        .rounds.at(-1)
        .tables.map(({ entrants }) =>
          entrants.map((one) =>
            cup()
              .entrants[one].map(({ name }) => name)
              .join('+'),
          ),
        ),
    start: (format: string, rounds: object[], fields = {}) =>
      test.act({ type: 'cup', format, rounds, seeding: 'listed', ...fields }),
    async begin() {
      await test.act({ type: 'next_round' });
      await pass(START);
    },
    async win(...winners) {
      for (const winner of winners) await winner.toTable('score', { points: 10 });
      await pass(0.3);
    },
    crash: () =>
      startCrowd(
        count,
        { ...parts, store: test.store },
        people.map(({ key }) => key),
      ),
  };
}

describe('a cup', () => {
  it('runs by itself to its podium, and is published in the form that it is served in', async () => {
    const { people, start, pass, win, cup, spectator, store, room } = await startCrowd(4);
    const [ana, ben, cleo, dani] = people;
    const { cup: id } = await start('knockout', [{ game: 'tally' }], { auto: 2, title: 'Friday' });
    await pass(1);
    expect(ana.answers().at(-1)).toMatchObject({ type: 'cup', id, startsIn: expect.any(Number) });
    await pass(1 + START);
    expect(ana.answers()).toContainEqual(
      expect.objectContaining({ type: 'joined', dealt: true, ...dani.seat() }),
    );
    await win(dani, ben);
    await pass(2 + START);
    await win(dani, cleo);
    await pass(1);

    const published = spectator.json(topics.cup).at(-1);
    expect(published).toMatchObject({ id, title: 'Friday', format: 'knockout', phase: 'finished' });
    expect(published.standings).toMatchObject(
      [dani, ben, cleo, ana].map(({ person, name }, at) => ({ place: at + 1, person, name })),
    );
    expect(JSON.parse(await room.cups.json(id))).toEqual(published);
    expect(JSON.parse(JSON.stringify(store.cups.view(await store.cups.get(id))))).toEqual(published);
    const replays = cup().rounds.flatMap(({ tables }) => tables.map(({ result }) => result.replay));
    expect(replays.sort()).toEqual((await store.rounds.list({ limit: 9 })).map((round) => round.id).sort());

    await pass(24);
    expect(ana.answers()).toContainEqual(expect.objectContaining({ type: 'unseated', reason: 'ended' }));
    expect(room.matches.all).toHaveLength(1);
  });

  it('begins its first round by itself, waits for the host after that, and stands still in a pause', async () => {
    const { people, start, pass, win, cup, act } = await startCrowd(2);
    await start('points', [PAIRS, PAIRS]);
    await act({ type: 'pause' });
    await pass(12);
    expect(cup()).toMatchObject({ phase: 'waiting', paused: true, startsIn: 8 });
    await act({ type: 'resume' });
    await pass(8 + START);
    await expect(act({ type: 'next_round' })).rejects.toMatchObject({ code: 'match_started' });
    await expect(act({ type: 'deal', game: 'tally' })).rejects.toMatchObject({ code: 'cup_running' });
    await expect(start('points', [PAIRS])).rejects.toMatchObject({ code: 'cup_running' });
    await win(people[0]);
    await pass(30);
    expect(cup()).toMatchObject({
      phase: 'waiting',
      startsIn: null,
      rounds: [{ phase: 'finished' }, { phase: 'waiting' }],
    });
    expect(await people[0].toTable('ready')).toMatchObject({ code: 'match_started' });
  });

  it('keeps strangers from its tables, and gives a bot no place', async () => {
    const { people, start, begin, act, cup, arrive, points } = await startCrowd(3);
    await start('points', [{ game: 'tally', size: 2, settings: { late: true } }]);
    await begin();
    const [alone] = cup().rounds[0].tables[1].entrants;
    const stranger = await arrive('Zoe');
    expect(await stranger.send(topics.commands(people[alone].seat()), 'join', { name: 'Zoe' })).toMatchObject(
      { code: 'match_full' },
    );
    expect((await act({ type: 'finish' })).matches).toHaveLength(2);
    expect(cup().phase).toBe('finished');
    expect(Object.values(points()).sort()).toEqual([0, 100, 100]);
  });

  it('judges a slow table as its time limit would, even in a pause, and rates it only after a minute', async () => {
    const { people, start, begin, act, store, pass, points } = await startCrowd(2);
    await start('points', [PAIRS, PAIRS], { seeding: 'lot' });
    await expect(act({ type: 'finish', match: { game: 'tally', match: 'main' } })).resolves.toEqual({
      matches: [],
    });
    await begin();
    await act({ type: 'pause' });
    await act({ type: 'finish', match: people[0].seat() });
    await pass(0.3);
    expect(people[0].answers().findLast(({ type }) => type === 'view')).toMatchObject({
      phase: 'finished',
      result: { unrated: 'time_limit' },
    });
    await begin();
    await pass(60);
    await act({ type: 'finish' });
    await pass(0.3);
    expect((await store.rounds.list({ limit: 1 }))[0].result).toMatchObject({ rated: true, ending: 'goal' });
    expect(points().Ana + points().Ben).toBe(200);
  });

  it('leaves out whoever is away, and draws them again when they are back', async () => {
    const { people, silent, start, pass, tables, act } = await startCrowd(3);
    await start('swiss', [PAIRS], { auto: 60 });
    silent.add(people[0]);
    await pass(19);
    expect(tables()).toEqual([['Ben', 'Cleo']]);
    silent.clear();
    await pass(1);
    expect(tables()).toEqual([['Ana', 'Ben']]);
    await act({ type: 'withdraw', person: people[1].person });
    expect(tables()).toEqual([['Ana', 'Cleo']]);
  });

  it('is held up for a few seconds at most by someone who does not come', async () => {
    const { people, silent, start, pass, begin, cup, room } = await startCrowd(4);
    const [ana, ben, , dani] = people;
    await start('knockout', [PAIRS], { auto: 60 });
    silent.add(ana);
    await pass(4);
    await begin();
    expect(room.matches.find(ben.seat()).listing.phase).toBe('playing');
    expect(room.matches.find(dani.seat()).listing.phase).toBe('waiting');
    await pass(12);
    expect(cup().rounds[0].tables[0].result).toEqual({ places: [null, 1], by: 'walkover' });
  });

  it('waits while nobody at all is online', async () => {
    const { people, silent, start, pass, cup, tables } = await startCrowd(2);
    await start('points', [PAIRS, PAIRS], { auto: 6 });
    for (const one of people) silent.add(one);
    await pass(40);
    silent.clear();
    await pass(1);
    expect([cup().phase, cup().rounds.length, tables()[0].sort()]).toEqual(['waiting', 1, ['Ana', 'Ben']]);
  });

  it('records each correction, and counts a replayed table once', async () => {
    const { people, start, begin, win, act, cup, points, pass, arrive, store } = await startCrowd(2);
    const [ana, ben] = people;
    const { cup: id } = await start('swiss', [PAIRS, PAIRS], { league: '=Term' });
    await begin();
    await act({ type: 'replay_table', round: 1, table: 1 });
    await pass(START);
    await win(ana);
    await act({ type: 'replay_table', round: 1, table: 1 });
    expect(cup()).toMatchObject({ phase: 'playing', rounds: [{ phase: 'playing' }] });
    await pass(START);
    await win(ben);
    expect(points()).toEqual({ Ana: 0, Ben: 100 });
    await expect(act({ type: 'correct', round: 1, table: 1, places: [1] })).rejects.toThrow('has 2 entrants');
    await expect(act({ type: 'correct', round: 2, table: 1, places: [1, 2] })).rejects.toThrow(
      'Round 2 has not begun',
    );
    await act({ type: 'correct', round: 1, table: 1, places: [4, 4] });
    await act({ type: 'enter', person: (await arrive('=Zoe')).person });
    await act({ type: 'end_cup' });
    expect(points()).toEqual({ Ana: 50, Ben: 50, '=Zoe': 0 });
    expect(cup().corrections).toMatchObject([
      { type: 'replay', before: null },
      { type: 'replay', before: { places: [1, 2] } },
      { type: 'result', before: { places: [2, 1] }, places: [1, 1] },
      { type: 'enter' },
    ]);

    await start('points', [PAIRS], { people: [ana.person, ben.person], league: '=TERM' });
    await begin();
    await win(ben);
    await act({ type: 'correct', cup: id, round: 1, table: 1, places: [2, 1] });
    const rows = (csv: string) => csv.split('\r\n').map((row) => row.replace(/,p\w{16}/, ''));
    expect(rows(cupCsv(store.cups.view(await store.cups.get(id)))).slice(1, 4)).toEqual([
      '1,Ben,100,,false,1,100',
      '2,Ana,0,,false,2,0',
      "3,'=Zoe,0,,false,,",
    ]);
    expect(rows(leagueCsv(await store.cups.league('=term'))).slice(1, 4)).toEqual([
      '1,Ben,200,100,100',
      '2,Ana,50,50,0',
      "3,'=Zoe,0,0,",
    ]);
  });

  it('takes fixed teams, evens them with bots, and puts a latecomer in the gap', async () => {
    const { people, start, begin, win, act, cup, arrive, tables, room } = await startCrowd(3);
    const [ana, ben, cleo] = people;
    await start('points', [
      { game: 'tally', teams: 2 },
      { game: 'tally', teams: 2 },
    ]);
    await begin();
    const teamOf = (name) =>
      room.matches.find(ana.seat()).report.row.players.find((one) => one.name === name).team;
    expect([teamOf('Ben'), teamOf('Bolt')]).toEqual([teamOf('Ana'), teamOf('Cleo')]);
    await win(ben);
    expect(cup().standings).toMatchObject(
      [ana, ben, cleo].map(({ name }, at) => ({ name, place: at < 2 ? 1 : 2 })),
    );
    people.push(await arrive('Zoe'));
    await act({ type: 'enter', person: people[3].person });
    expect(tables()[0].sort()).toEqual(['Ana+Ben', 'Cleo+Zoe']);
  });

  it('plays in waves on a server with fewer matches than tables', async () => {
    const { people, start, begin, win, pass, cup } = await startCrowd(4, { maxMatches: 1 });
    await start('swiss', [PAIRS]);
    await begin();
    expect(people[2].seat()).toBeUndefined();
    await pass(20);
    await win(people[0]);
    await pass(START);
    await win(people[2]);
    expect(cup().rounds[0].tables.map(({ result }) => result.places)).toEqual([
      [1, 2],
      [1, 2],
    ]);
  });

  it('counts a table that the host ends, or whose game throws, as a draw', async () => {
    const { people, start, begin, act, pass, cup } = await startCrowd(4);
    await start('swiss', [PAIRS]);
    await begin();
    await act({ type: 'end', match: people[0].seat() });
    await people[2].toTable('explode');
    await pass(0.3);
    expect(cup()).toMatchObject({
      phase: 'finished',
      rounds: [{ tables: Array(2).fill({ result: { places: [1, 1], by: 'broken_off' } }) }],
    });
  });

  it('seats one person once after a merge, and keeps nothing of one who is erased', async () => {
    const { people, start, begin, act, pass, tables, store, cup } = await startCrowd(4);
    const [ana, ben, cleo, dani] = people;
    await start('swiss', [PAIRS, PAIRS], { title: 'For Cleo' });
    await act({ type: 'merge', person: dani.person, into: ana.person });
    await pass(0.3);
    expect(tables()).toEqual([['Ana', 'Ben']]);
    await act({ type: 'withdraw', person: ben.person });
    await begin();
    await act({ type: 'erase', person: cleo.person });
    await pass(1);
    expect(cup()).toMatchObject({ title: 'For Anonymous', phase: 'finished' });
    for (const trace of ['Cleo', cleo.person]) expect(await filesWith(store.data.path, trace)).toEqual([]);
  });

  it.each([
    [{ rounds: [PAIRS, { game: 'chess' }] }, 'Round 2: the games are tally'],
    [{ rounds: [{ game: 'tally', size: 9 }] }, 'Round 1: size: this map takes 2 to 4 players'],
    [{ rounds: [{ game: 'tally', settings: { goal: 0 } }] }, 'Round 1: goal'],
    [{ format: 'swiss', rounds: [PAIRS, { game: 'tally', teams: 2 }] }, 'every round needs teams'],
    [{ people: [] }, 'A cup needs two entrants'],
    [{ people: ['nobody', 'else'] }, 'Nobody has that id'],
  ])('refuses %j, and changes nothing', async (fields, cause) => {
    const { start, cup } = await startCrowd(2);
    await expect(start('points', [PAIRS], fields)).rejects.toThrow(cause);
    expect(cup()).toBeNull();
  });
});

describe('after a crash', () => {
  it('goes on from the draw, from its tables, and from a result, and counts each round once', async () => {
    let test = await startCrowd(4);
    await test.start('swiss', [PAIRS, PAIRS], { auto: 1 });
    for (const seconds of [0.5, 1.1, 1.2, 1]) {
      await test.pass(seconds);
      test = await test.crash();
    }
    await test.pass(8);
    await test.win(test.people[0]);
    test = await test.crash();
    await test.pass(4);
    await test.win(test.people[2]);
    test = await test.crash();
    await test.pass(1 + START);
    await test.win(test.people[0], test.people[1]);
    test = await test.crash();
    expect(test.cup().phase).toBe('finished');
    expect(test.points()).toEqual({ Ana: 200, Ben: 100, Cleo: 100, Dani: 0 });
    expect(await test.store.rounds.list({ limit: 9 })).toHaveLength(4);
  });

  it('plays a table again whose checkpoint is lost', async () => {
    const first = await startCrowd(2);
    await first.start('points', [PAIRS]);
    await first.begin();
    await first.store.data.write([{ sql: 'DELETE FROM checkpoints' }]);
    const { pass, win, people, points } = await first.crash();
    await pass(START);
    await win(people[1]);
    expect(points()).toEqual({ Ben: 100, Ana: 0 });
  });

  it('has both a result and its step, or neither', async () => {
    const first = await startCrowd(2);
    await first.start('points', [PAIRS]);
    await first.begin();
    await first.store.data.write([
      { sql: "CREATE TRIGGER full BEFORE UPDATE ON cups BEGIN SELECT raise(ABORT, 'full'); END" },
    ]);
    await first.win(first.people[0]);
    expect(await first.store.rounds.list({ limit: 9 })).toEqual([]);
    await first.store.data.write([{ sql: 'DROP TRIGGER full' }]);
    const { pass, win, people, points } = await first.crash();
    await pass(START);
    await win(people[1]);
    expect(points()).toEqual({ Ben: 100, Ana: 0 });
  });
});

describe('the ladder', () => {
  async function climb(test, climbers = test.people) {
    for (const one of climbers)
      await one.ask(LOBBY, 'queue', { name: one.name, game: 'tally', ladder: true });
    await test.store.ratings.shown('tally', []);
    await test.pass(0.3);
  }
  /** Whoever comes back to the ladder has their rating read from the disk, which the clock must not outrun. */
  async function wait(test, seconds) {
    for (let passed = 0; passed < seconds; passed++) {
      await test.store.ratings.shown('tally', []);
      await test.pass(1);
    }
  }
  async function playOne(test, [winner, loser]) {
    for (const one of [winner, loser]) await one.toTable('ready');
    await test.pass(3.2);
    await test.win(winner);
  }

  it('pairs again and again, across a crash, within its limit on tables', async () => {
    let test = await startCrowd(4, { ladderTables: 1 });
    await climb(test);
    expect(test.people.map(({ seat }) => seat() !== undefined)).toEqual([true, true, false, false]);
    await playOne(test, test.people);
    await wait(test, 10);
    expect(test.people.map(({ seat }) => seat() !== undefined)).toEqual([false, false, true, true]);
    await playOne(test, test.people.slice(2));

    test = await test.crash();
    const before = test.people[2].seat();
    await wait(test, 10);
    expect(test.people[2].seat()).not.toEqual(before);
    expect(test.people[2].answers()).toContainEqual(
      expect.objectContaining({ type: 'joined', ...test.people[3].seat() }),
    );
  });

  it('drops someone who does not get ready, and can be turned off', async () => {
    const test = await startCrowd(3);
    const [ana, ben, cleo] = test.people;
    await climb(test);
    await ana.toTable('ready');
    await wait(test, 17);
    expect([ben.seat(), ana.seat()]).toEqual([undefined, cleo.seat()]);
    expect(cleo.seat()).toBeDefined();
    const { people } = await startCrowd(1, { ladderTables: 0 });
    expect(await people[0].ask(LOBBY, 'queue', { name: 'Ana', game: 'tally', ladder: true })).toMatchObject({
      code: 'ladder_off',
    });
  });
});
