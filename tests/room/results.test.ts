// Who a result names, and whether it is rated, in the shipped games on the real store.

import { describe, expect, it } from 'vitest';
import { games } from '#common/games/index.ts';
import { topics } from '#common/protocol/topics.ts';
import { SHIPPED_MAPS } from '#room/installation.ts';
import { loadMapLibrary } from '#room/maps/library.ts';
import { checkOutlets } from '../support/outlets.ts';
import { LOBBY, secret, startTestRoom } from '../support/test-room.ts';

const { library: maps } = await loadMapLibrary(games, [SHIPPED_MAPS]);

/** The first of the names owns the table. It gives the round at its first second. */
async function round(game: string, names: string[], { bots = 0, secrets = [], ...options } = {}) {
  const test = await startTestRoom({ games, maps, replayBudget: 1e8 });
  const people = await Promise.all(names.map(() => test.program()));
  const address = await people[0].send(LOBBY, 'create', {
    name: names[0],
    game,
    secret: secrets[0],
    ...options,
  });
  const table = topics.commands(address);
  for (const [index, name] of names.entries())
    await people[index].send(table, 'join', { name, secret: secrets[index] });
  for (let bot = 0; bot < bots; bot++) await people[0].send(table, 'add_bot', { level: 1 });
  await people[0].send(table, 'start');
  await test.pass(3.1, ...people);

  async function result() {
    await test.pass(0.3);
    const [latest] = await checkOutlets(test.store, game);
    return latest?.result;
  }
  const standings = async () =>
    (await test.store.ratings.leaders(game, 50, 0)).map(({ name, matches, wins }) => [name, matches, wins]);
  const view = () => test.spectator.json(topics.players(address)).at(-1);
  return { ...test, people, table, address, result, standings, view };
}

describe('Fortaleza with unlimited lives', () => {
  /** Two who face each other down a corridor. */
  const corridor = { name: 'Corridor', width: 7, height: 3, rows: ['XXXXXXX', 'X@...@X', 'XXXXXXX'] };
  maps.offer('raycast', 'corridor', corridor, { name: 'Corridor', seats: 16 });
  const open = { lives: 'unlimited', timeLimit: 1, delay: 0, map: 'corridor' };

  it('ranks a leaver whose seat was taken, and gives one who comes back their own figures', async () => {
    const test = await round('raycast', ['Ana', 'Ben', 'Cy'], open);
    const { people, table, pass, program, view } = test;
    const [ana, ben, cy] = people;
    const avatar = (seat) => view().state.players.find((one) => one.seat === seat);
    for (let second = 0; second < 40 && avatar(1).kills === 0; second++) {
      const angle = avatar(1).x < 3.5 ? 0 : 180;
      await ben.send(table, 'input', { fire: second % 2 === 0, angle, forward: 0.2 });
      await pass(0.5, ...people);
    }
    await ben.send(table, 'input', {});
    await pass(0.5, ...people);
    const before = view().state.players;
    const victim = before.find(({ deaths }) => deaths > 0);
    const [returner, name] = victim.seat === 0 ? [ana, 'Ana'] : [cy, 'Cy'];
    const di = await program();
    await ben.send(table, 'leave');
    expect(await di.send(table, 'join', { name: 'Di' })).toMatchObject({ seat: 1 });
    await returner.send(table, 'leave');
    await pass(1, ana, cy, di);
    expect(await returner.send(table, 'join', { name })).toMatchObject({ seat: victim.seat });
    await pass(60, ana, cy, di);

    const result = await test.result();
    expect(result).toEqual(view().result);
    expect(result.ranking.map((line) => line.name).sort()).toEqual(['Ana', 'Ben', 'Cy', 'Di']);
    const line = (wanted) => result.ranking.find((one) => one.name === wanted);
    expect(line('Ben')).toMatchObject({
      seat: 1,
      place: 4,
      left: true,
      kills: before[1].kills,
      stints: [{ reason: 'left' }],
    });
    expect(line('Di')).toMatchObject({ seat: 1, kills: 0, stints: [{ joined: line('Ben').stints[0].left }] });
    expect(line(name)).toMatchObject({
      deaths: victim.deaths,
      stints: [{ reason: 'left' }, { seat: victim.seat }],
    });
    expect(line(name).left).toBeUndefined();
    expect(await test.standings()).toHaveLength(4);
  });

  it('knows a browser that comes back in a new tab', async () => {
    const secrets = [secret(), secret(), secret()];
    const { people, table, pass, program, result } = await round('raycast', ['Ana', 'Ben', 'Cy'], {
      ...open,
      secrets,
      timeLimit: 0.05,
    });
    await people[2].send(table, 'leave');
    const tab = await program();
    await tab.send(table, 'join', { name: 'Cyril', secret: secrets[2] });
    await pass(3, people[0], people[1], tab);
    expect((await result()).ranking.map(({ name }) => name)).toEqual(['Ana', 'Ben', 'Cyril']);
  });
});

describe('leaving a round against bots', () => {
  it.each([
    ['conquista', 1, 'conquest'],
    ['conquista', 3, 'abandoned'],
    ['raycast', 3, 'abandoned'],
  ])('is a rated loss in %s with %i', async (game, bots, ending) => {
    const { people, table, pass, result, standings } = await round(game, ['Ana'], { bots });
    await pass(12, ...people);
    await people[0].send(table, 'leave');
    expect(await result()).toMatchObject({ ending, rated: true });
    expect((await result()).ranking.at(-1)).toMatchObject({ name: 'Ana', place: bots + 1, left: true });
    expect(await standings()).toContainEqual(['Ana', 1, 0]);
  });

  it.each(['removed', 'timeout'])('is one too when it is %s', async (reason) => {
    const { people, pass, act, idOf, result, standings } = await round('raycast', ['Ana'], {
      bots: 1,
      lives: 'unlimited',
    });
    await pass(12, ...people);
    if (reason === 'removed') await act({ type: 'remove', person: idOf('Ana') });
    else await pass(60);
    const name = reason === 'removed' ? 'Anonymous' : 'Ana';
    expect((await result()).ranking[1]).toMatchObject({ name, stints: [{ reason }] });
    expect(await standings()).toEqual([
      ['Level 1 bot', 1, 1],
      [name, 1, 0],
    ]);
  });
});

describe('a round is not rated', () => {
  async function expectUnrated({ result, standings }, unrated: string) {
    expect(await result()).toMatchObject({ rated: false, unrated });
    expect(await standings()).toEqual([]);
  }

  it('with a time limit under a minute', async () => {
    const test = await round('conquista', ['Ana'], { bots: 1, timeLimit: 0.05 });
    await test.pass(3, ...test.people);
    await expectUnrated(test, 'time_limit');
  });

  it('when forfeits end it at once', async () => {
    const test = await round('conquista', ['Ana', ...'BCDEFG']);
    for (const puppet of test.people.slice(1)) await puppet.send(test.table, 'leave');
    await expectUnrated(test, 'early_forfeit');
    expect(test.view().result).toMatchObject({ winner: 0, winners: [0] });
  });

  it('when the owner removes an opponent', async () => {
    const test = await round('conquista', ['Ana'], { bots: 1 });
    await test.pass(12, ...test.people);
    await test.people[0].send(test.table, 'kick', { seat: 1 });
    await expectUnrated(test, 'kicked');
  });

  it('when the host deals an opponent elsewhere', async () => {
    const test = await round('conquista', ['Ana', 'Ben']);
    await test.pass(12, ...test.people);
    await test.act({ type: 'deal', game: 'conquista', people: [test.idOf('Ben')] });
    await expectUnrated(test, 'dealt');
    expect(test.people[1].answers().map(({ type }) => type)).not.toContain('unseated');
  });

  it('between two keys of one secret', async () => {
    const shared = secret();
    const test = await round('conquista', ['Ana', 'Ben'], { secrets: [shared, shared] });
    await test.pass(12, ...test.people);
    await test.people[1].send(test.table, 'leave');
    await expectUnrated(test, 'same_player');
  });

  it('when everyone loses the network', async () => {
    const test = await round('conquista', ['Ana', 'Ben']);
    await test.pass(1, test.people[0]);
    await test.pass(60);
    await expectUnrated(test, 'outage');
  });

  it('when nobody comes back after a restart', async () => {
    const { store, people, pass, standings } = await round('conquista', ['Ana'], { bots: 1 });
    await pass(12, ...people);
    await (await startTestRoom({ games, maps, store, replayBudget: 1e8 })).pass(61);
    await expectUnrated(
      { standings, result: async () => (await checkOutlets(store, 'conquista'))[0].result },
      'outage',
    );
  });
});

it('a new deal breaks off a round in which only someone absent would stay, and tells them', async () => {
  const { program, pass, act, store } = await startTestRoom({ games, maps });
  const people = await Promise.all([...'ABCD'].map(() => program()));
  for (const [index, one] of people.entries()) await one.send(LOBBY, 'hello', { name: `No. ${index}` });
  const { matches } = await act({ type: 'deal', game: 'conquista' });
  await pass(15, ...people);
  await pass(5, ...people.slice(1));
  await act({ type: 'deal', game: 'conquista', start: false });
  await pass(1, ...people.slice(1));
  expect(await store.rounds.list({ limit: 9, all: true })).toMatchObject([{ result: null }]);
  expect(await store.ratings.leaders('conquista', 9, 0)).toEqual([]);
  expect(await people[0].send(LOBBY, 'ping')).toEqual({ type: 'unseated', ...matches[0], reason: 'ended' });
});
