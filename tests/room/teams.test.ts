// Teams on the real broker and store: what reaches whom, and what the queue, the host and the records make of them.

import { describe, expect, it } from 'vitest';
import { raycast } from '#common/games/raycast/game.ts';
import { checkOutlets } from '../support/outlets.ts';
import { LOBBY, MAIN, startTestRoom } from '../support/test-room.ts';

const NAMES = ['Ana', 'Ben', 'Cy', 'Di'];

/** Ana and Cy against Ben and Di. */
async function table(parts = {}, keys = []) {
  const test = await startTestRoom(parts);
  const people = await Promise.all(NAMES.map((_, at) => test.program(keys[at])));
  for (const [at, name] of NAMES.entries()) await people[at].send(MAIN, 'join', { name, feed: true });
  if (keys.length === 0) await people[0].send(MAIN, 'settings', { teams: 2 });
  const view = () => test.spectator.json('clients/tally/players').at(-1);
  const teams = async () => {
    await test.pass(0.2, ...people);
    return view().players.map(({ team }) => team);
  };
  const start = async () => [await people[0].send(MAIN, 'start'), await test.pass(3.2, ...people)];
  const win = async (winner) => [
    await winner.send(MAIN, 'score', { points: 10 }),
    await test.pass(0.5, ...people),
  ];
  /** Whether any topic that each may read has brought those words. The last is a spectator. */
  const reached = async (words: string) => {
    await test.pass(0.2, ...people);
    return [...people, test.spectator].map(({ heard }) =>
      heard.some(({ payload }) => payload.includes(words)),
    );
  };
  return { ...test, people, view, teams, start, win, reached };
}

describe('what is meant for a team', () => {
  it('reaches it and the host alone, and stays with those who were on it, through a restart', async () => {
    const test = await table();
    const [ana, ben] = test.people;
    await ana.send(MAIN, 'chat', { text: 'go left', team: true });
    expect(await test.reached('go left')).toEqual([true, false, true, false, false]);
    expect(test.room.overview().chat).toMatchObject([{ text: 'go left', team: 0 }]);

    await ben.send(MAIN, 'team', { team: 0 });
    await test.close();
    const again = await table(
      { store: test.store },
      test.people.map(({ key }) => key),
    );
    expect(await again.teams()).toEqual([0, 0, 0, 1]);
    for (const one of [...again.people, again.spectator]) await one.send(MAIN, 'chat_history');
    expect(await again.reached('go left')).toEqual([true, false, true, false, false]);
  });

  it('includes a mark', async () => {
    const { people, start, reached, room } = await table();
    await start();
    await people[1].send(MAIN, 'mark', { x: 123.25, y: 4 });
    expect(await reached('123.25')).toEqual([false, true, false, true, false]);
    expect(room.overview().matches[0].marks).toMatchObject([{ seat: 1, x: 123.25, y: 4 }]);
  });

  it('is refused where there are no teams, and said to nobody', async () => {
    const { people, reached } = await table();
    await people[0].send(MAIN, 'settings', { teams: 0 });
    for (const topic of [MAIN, LOBBY])
      expect(await people[0].send(topic, 'chat', { name: 'Ana', text: 'psst', team: true })).toMatchObject({
        code: 'no_team',
      });
    expect(await reached('psst')).not.toContain(true);
  });
});

it('every outlet has the winning team, and the ratings that it gives then balance the table', async () => {
  const { people, start, win, teams, store, view } = await table();
  await start();
  await win(people[3]);
  const [{ result }] = await checkOutlets(store, 'tally');
  expect(result).toEqual(view().result);
  expect(result).toMatchObject({ winningTeam: 1, winners: [3, 1], rated: true });
  const leaders = await store.ratings.leaders('tally', 10, 0);
  expect(
    leaders
      .filter(({ wins }) => wins === 1)
      .map(({ name }) => name)
      .sort(),
  ).toEqual(['Ben', 'Di']);

  expect(await people[1].send(MAIN, 'balance')).toMatchObject({ code: 'not_owner' });
  await people[0].send(MAIN, 'balance');
  await expect.poll(teams).toSatisfy(([ana, ben, cy, di]) => ana !== cy && ben !== di);
});

it('the owner fills the table with bots, and shuffles it into even teams', async () => {
  const { people, teams, view } = await table();
  for (const leaver of people.slice(1)) await leaver.send(MAIN, 'leave');
  await people[0].send(MAIN, 'fill', { level: 3 });
  expect([await teams(), view().players[3].level]).toEqual([[0, 1, 0, 1], 3]);
  await people[0].send(MAIN, 'team', { seat: 1, team: 0 });
  await people[0].send(MAIN, 'shuffle');
  expect((await teams()).sort()).toEqual([0, 0, 1, 1]);
});

it('the queue seats those who ask for teams apart from the rest, and makes their teams even with bots', async () => {
  const { program, pass, room } = await startTestRoom();
  const people = await Promise.all(NAMES.map(() => program()));
  for (const [at, name] of NAMES.entries())
    await people[at].send(LOBBY, 'queue', { name, game: 'tally', teams: at < 3 ? 2 : 0 });
  await pass(8, ...people);
  const made = room.overview().matches.filter(({ match }) => match !== 'main');
  expect(made).toHaveLength(1);
  expect(made[0].players.map(({ bot, name }) => bot || name)).toEqual(['Ana', 'Ben', 'Cy', true]);
  expect(made[0].players.map(({ team }) => team).sort()).toEqual([0, 0, 1, 1]);
});

it('the host deals into teams, and keeps them for the next round, through a restart', async () => {
  const keys = Array.from({ length: 8 }, (_, at) => `${at}`.padStart(16, 'k'));
  async function deal(parts, order) {
    const test = await startTestRoom(parts);
    for (const key of keys)
      await (await test.program(key)).send(LOBBY, 'hello', { name: `Pupil ${key.at(-1)}` });
    const { matches } = await test.act({ type: 'deal', game: 'tally', teams: 2, start: false, ...order });
    const tables = test.room
      .overview()
      .matches.filter(({ match }) => matches.some((one) => one.match === match));
    const names = (players, team) =>
      players
        .filter((one) => one.team === team)
        .map(({ name }) => name)
        .sort();
    const teams = tables.flatMap(({ players }) => [0, 1].map((team) => names(players, team))).sort();
    await test.close();
    return { store: test.store, teams };
  }
  const { store, teams } = await deal({}, {});
  expect(teams.map(({ length }) => length)).toEqual([2, 2, 2, 2]);
  expect((await deal({ store }, { keepTeams: true })).teams).toEqual(teams);
});

it("someone who takes a seat in play is sent nothing that its last player's team can see", async () => {
  const rows = ['p.X.q'];
  const cells = { name: 'Cells', seats: 4, generate: () => ({ name: 'Cells', width: 5, height: 1, rows }) };
  const { program, pass } = await startTestRoom({ games: [raycast], maps: { find: () => cells } });
  const topic = 'clients/raycast/sala';
  const [ana, ben, cy, di] = await Promise.all(NAMES.map(() => program()));
  for (const [at, one] of [ana, ben, cy].entries()) await one.send(topic, 'join', { name: NAMES[at] });
  await ana.send(topic, 'settings', { teams: 2, settings: { lives: 'unlimited' } });
  await ana.send(topic, 'team', { seat: 2, team: 1 });
  await ana.send(topic, 'start');
  await pass(4, ana, ben, cy);
  await ben.send(topic, 'leave');
  await di.send(topic, 'join', { name: 'Di', feed: true });
  await di.send(topic, 'sync');
  await pass(1, ana, cy, di);
  const states = di.answers().flatMap(({ state }) => state ?? []);
  expect(states.at(-1).players).toMatchObject([{ seat: 0 }, { seat: 1, team: 0 }]);
  expect(states.flatMap(({ players }) => players).filter(({ team }) => team === 1)).toEqual([]);
});
