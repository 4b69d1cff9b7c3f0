// Classic clients in the lobby, among other players, across rounds and restarts, and when they have gone.

import { expect, it, vi } from 'vitest';
import { Scheduler } from '#room/scheduler.ts';
import { LOBBY } from '../support/test-room.ts';
import { FORWARD, hex, LEFT, REFUSED, startClassicRoom } from './classic-room.ts';

const MAIN_TABLE = '0000000a 4d61696e207461626c65 00000000 00000004';
const ONLY_MAIN = hex(`00000001 ${MAIN_TABLE}`);
const [MOVEMENT, STARTED, ENDED] = [0, 11, 12];
const MAIN = 'clients/raycast/sala';

const types = (records: string[]): number[] => records.map((one) => Number.parseInt(one.slice(0, 8), 16));

it('lists the matches that have not started, and seats players in the order of their requests', async () => {
  const { classic, pass } = await startClassicRoom();
  const [ana, ben, cy] = [await classic(), await classic(), await classic()];
  const create = '00000008 00000002 00000004 4475656c 00000004 68616c6c 00000003 416e61';
  expect(await ana.ask('', create, '00000009', '')).toEqual([ONLY_MAIN, '00000000', REFUSED]);
  expect(await ben.ask('', '00000009 00000004 4475656c 00000003 42656e')).toEqual([
    hex(`00000002 ${MAIN_TABLE} 00000004 4475656c 00000001 00000002`),
    '00000001',
  ]);
  await pass(3.5, ana, ben);
  expect(await cy.ask('')).toEqual([ONLY_MAIN]);
  expect(await cy.join('Duel', 'Cy')).toEqual([REFUSED]);
  await ben.news();
  expect(await ben.join('Duel', 'Ben')).toEqual(['00000001', expect.stringMatching(/^0000000b/)]);
});

it('answers -1 to what the room refuses, and keeps the seat that the key had', async () => {
  const { classic, program, pass, listing } = await startClassicRoom();
  const [ana, ben] = [await classic(), await classic()];
  await (await program()).send(LOBBY, 'hello', { name: 'Cy' });
  await ana.create(2, 'Duel', 'hall', 'Ana');
  await ben.create(3, 'Other', 'keep', 'Ben');
  for (const attempt of [
    () => ben.create(2, ' Duel ', 'hall', 'Ben'),
    () => ben.create(1, 'New', 'hall', 'Ben'),
    () => ben.create(3, 'New', 'hall', 'Ben'),
    () => ben.create(2, 'New', '../raycast/hall.yaml', 'Ben'),
    () => ben.create(2, '', 'hall', 'Ben'),
    () => ben.create(2, 'New', 'hall', 'CY'),
    () => ben.join('Nowhere', 'Ben'),
    () => ben.join('Duel', 'ana'),
    () => ben.join('Duel', 'B\u001b[2J'),
    () => ben.ask('00000009 7fffffff 00000000'),
    async () => (await classic('too-short')).ask(''),
  ]) {
    expect(await attempt(), `${attempt}`).toEqual([REFUSED]);
  }
  await pass(0.2);
  expect([listing('Other').players, listing('New')]).toEqual([1, undefined]);
  expect(await ben.join('Duel', 'Ben')).toEqual(['00000001']);
  await pass(3.5, ana, ben);
  expect([types(await ben.news()), listing('Other')]).toEqual([[STARTED], undefined]);
});

it("counts records against the key's limit, together with its JSON", async () => {
  const { classic, program } = await startClassicRoom();
  const ana = await classic();
  expect(await ana.ask(...Array(130).fill(''))).toHaveLength(120);
  expect(await ana.join('Main table', 'Ana')).toEqual([REFUSED]);
  expect(await (await program(ana.key)).send(LOBBY, 'ping')).toMatchObject({ code: 'rate_limited' });
});

it('plays beside a page, a JSON program and a bot, and leaves the rematch to them', async () => {
  const { classic, program, pass, spectator, logged, close } = await startClassicRoom();
  const [page, json, cy] = [await program(), await program(), await classic()];
  const view = () => json.answers().findLast(({ type }) => type === 'view');
  await page.send(MAIN, 'join', { name: 'Ana', stream: true });
  await json.send(MAIN, 'join', { name: 'Ben', feed: true });
  await page.send(MAIN, 'settings', { lives: 'unlimited', timeLimit: 0.05 });
  await page.send(MAIN, 'add_bot', { level: 1 });
  expect(await cy.join('Main table', 'Cy')).toEqual(['00000003']);
  for (const player of [page, json]) await player.send(MAIN, 'ready');
  await pass(3.2, page, json, cy);
  const [started] = await cy.news();
  // Four players, of whom the first is Ana, with health 100, a pistol and no count of lives.
  expect(started).toMatch(
    new RegExp(
      `^${hex('0000000b 00000004 0000003f 00000000 00000003 416e61 00000064 00000004 00000000 ffffffff')}`,
    ),
  );

  // The page's leaving moves the stream to a new topic, and the old one has dried up a second later.
  await page.send(MAIN, 'leave');
  await pass(1, json, cy).then(cy.news);
  const { angle } = view().state.players[3];
  await json.send(MAIN, 'input', { forward: 1 });
  await cy.act(LEFT, 2);
  await pass(0.3, json, cy);
  expect(view().state.players[3].angle).toBe((angle + 10) % 360);
  expect((await cy.news()).some((one) => one.startsWith(hex('00000000 00000001 00000003 42656e')))).toBe(
    true,
  );

  await pass(10, json, cy);
  expect([types(await cy.news()).at(-1), view().phase]).toEqual([ENDED, 'finished']);
  await json.send(MAIN, 'ready');
  await pass(3.2, json, cy);
  expect(types(await cy.news())[0]).toBe(STARTED);

  await close();
  await cy.catchUp();
  expect(types(cy.all()).filter((type) => type > 14)).toEqual([]);
  const said = [...logged, ...spectator.heard.map(({ topic, payload }) => `${topic} ${payload}`)];
  expect(said.filter((line) => line.includes(cy.key))).toEqual([]);
});

it('enters a round that is under way, and is told the end when it is removed', async () => {
  const { classic, program, pass } = await startClassicRoom();
  const [ana, ben] = [await program(), await classic()];
  await ana.send(MAIN, 'join', { name: 'Ana' });
  await ana.send(MAIN, 'settings', { lives: 'unlimited' });
  for (const type of ['add_bot', 'start']) await ana.send(MAIN, type);
  await pass(3.5, ana);
  expect(await ben.join('Main table', 'Ben')).toEqual(['00000002']);
  await pass(0.1);
  expect((await ben.news())[0]).toMatch(/^0000000b00000003/);
  await ana.send(MAIN, 'kick', { seat: 2 });
  expect(types(await ben.news())).toEqual([ENDED]);
  expect(await ben.ask('')).toEqual(['00000000']);
});

it('sits out a pause without being told that the round is over, and is never dealt', async () => {
  const { duel, act } = await startClassicRoom();
  const { ana, pass } = await duel('keep');
  await expect(act({ type: 'deal', game: 'raycast' })).rejects.toThrow('nobody');
  await act({ type: 'pause' });
  await pass(0.1);
  await ana.act(FORWARD);
  await act({ type: 'resume' });
  await pass(3.2);
  expect(await ana.news()).toEqual([]);
  await ana.act(FORWARD);
  await pass(0.2);
  expect(types(await ana.news())).toEqual([MOVEMENT]);
});

it('plays again among classic players once the result has stood, but not with one who has gone', async () => {
  const { classic, program, pass, commandsOf, listing } = await startClassicRoom();
  const [ana, ben] = [await classic(), await classic()];
  await ana.create(2, 'Duel', 'hall', 'Ana');
  await pass(0.2);
  // Her own key, in JSON, with an inbox of its own.
  await (await program(ana.key)).send(commandsOf('Duel'), 'settings', { timeLimit: 0.05 });
  await ben.join('Duel', 'Ben');
  await pass(10, ana, ben);
  expect([types(await ana.news()), listing('Duel').phase]).toEqual([[STARTED, ENDED], 'finished']);
  await pass(6, ana, ben);
  await ana.act(FORWARD);
  await pass(20, ana);
  expect([types(await ana.news()), listing('Duel').phase]).toEqual([[STARTED, MOVEMENT, ENDED], 'finished']);
});

it('takes its seat up again at its first ping after a restart', async () => {
  const before = await startClassicRoom();
  const first = await before.duel('hall');
  await first.ana.act(LEFT, 18);
  await first.pass(1);
  await before.close();

  const { classic, pass } = await startClassicRoom({ store: before.store });
  const [ana, ben] = [await classic(first.ana.key), await classic(first.ben.key)];
  await pass(3.5, ana, ben);
  const resumed = await ben.news();
  expect(types(resumed)).toEqual([STARTED]);
  expect(resumed[0]).toContain(hex('0000000c 00000060 00000060 0000005a'));
  await ana.act(FORWARD);
  await pass(0.2);
  expect(await ben.news()).toEqual([expect.stringContaining(hex('0000000c 00000060 00000057 0000005a'))]);
});

it('has no timer and no stream while unused, and frees both when its players have gone', async () => {
  const clock = new Scheduler();
  const every = clock.every.bind(clock);
  let timers = 0;
  clock.every = (rate, task) => {
    const stop = every(rate, task);
    timers++;
    return () => {
      timers--;
      stop();
    };
  };
  const { classic, program, broker, room } = await startClassicRoom({ clock });
  const idle = timers;
  const publish = vi.spyOn(broker.bus, 'publish');
  /** How many live streams flow in this time. */
  async function streamed(seconds: number): Promise<number> {
    publish.mockClear();
    clock.advance(1000 * seconds);
    await room.writeQueue.flush();
    return new Set(publish.mock.calls.map(([topic]) => topic).filter((topic) => topic.startsWith('s/'))).size;
  }
  const [ana, ben] = [await classic(), await classic()];
  await ana.ask('', '00000000 00000003');
  expect(timers).toBe(idle);

  await ana.join('Main table', 'Ana');
  await ben.join('Main table', 'Ben');
  expect([await streamed(1), timers]).toEqual([1, idle + 1]);
  await (await program(ben.key)).send(MAIN, 'leave');
  // It moves to a new topic, and lets go of the old. Ana's seat is then freed at 60 s.
  await streamed(1);
  expect(await streamed(57.5)).toBe(1);
  expect([await streamed(1), timers]).toEqual([0, idle]);
});
