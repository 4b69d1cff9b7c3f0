// Whatever throws in one match ends that match, and says so. A stall of the process costs nobody a seat.

import { setTimeout as lasting } from 'node:timers/promises';
import mqtt from 'mqtt';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { games } from '#common/games/index.ts';
import { Match } from '#common/match/match.ts';
import { tally, tallyMaps } from '#common/match/testing/tally.ts';
import { SILENCE_MS } from '#common/protocol/limits.ts';
import { inputTopic, playerIdOf } from '#common/protocol/proofs.ts';
import { topics } from '#common/protocol/topics.ts';
import { Recorder } from '#room/match/persistence/recorder.ts';
import { loadCheckpoints } from '#room/store/testing/test-store.ts';
import { buildStage, openWorld, type World } from '../model/world.ts';
import { SALA } from '../support/child.ts';
import { LOOPBACK_FLAGS, launch } from '../support/launch.ts';
import { PROJECT } from '../support/project-copy.ts';
import { LOBBY, secret } from '../support/test-room.ts';

/** The toy game, each of whose parts throws while its name is in `broken`. */
function fragileGame(broken: Set<string>) {
  const frail =
    (part: string, sound) =>
    (...given) => {
      if (broken.has(part)) throw new Error(`${part} broke`);
      return sound(...given);
    };
  const { commands, steering, lateEntry, bots, settings } = tally;
  const schema = (part: string, sound) => sound.refine(frail(part, () => true));
  const game = {
    ...tally,
    id: 'frail',
    settings: schema('settings', settings),
    commands: {
      schemas: { score: schema('command schema', commands.schemas.score) },
      apply: frail('command', commands.apply),
    },
    steering: { ...steering, schema: schema('input', steering.schema), rest: frail('rest', steering.rest) },
    lateEntry: { allowed: frail('entry rule', () => true), enter: frail('entry', lateEntry.enter) },
    bots: { create: frail('new bot', bots.create), think: frail('bot', bots.think) },
    setup: frail('setup', (deal) =>
      Object.defineProperty(tally.setup(deal), 'toJSON', {
        value() {
          return frail('checkpoint', () => ({ ...this }))();
        },
      }),
    ),
    step: frail('step', tally.step),
    view: frail('view', (round) => (broken.has('encoding') ? { players: null } : tally.view(round))),
    outcome: frail('outcome', tally.outcome),
    forfeit: frail('forfeit', tally.forfeit),
    publicDelay: frail('delay', tally.publicDelay),
  };
  const wide = tally.maps.generators.wide;
  const map = { ...wide, generate: frail('generator', wide.generate) };
  return { game, maps: { find: (id, mapId) => (id === 'frail' ? map : tallyMaps.find(id, mapId)) } };
}

const SOUND = { game: 'tally', match: 'main' };
const FRAIL = { game: 'frail', match: 'main' };
const heard = ({ said }: World, topic: string) =>
  said.filter((one) => one.topic === topic).map(({ payload }) => payload);
const told = (world: World, { inbox }) => heard(world, topics.inbox(inbox)).map((text) => JSON.parse(text));

/** Ana and a bot play the fragile game, and Ben and a bot the sound one. */
async function twoMatches({ playing = true } = {}) {
  const broken = new Set<string>();
  const { game, maps } = fragileGame(broken);
  const world = await openWorld(await buildStage([game, tally], maps));
  const [ana, ben, cy] = world.actors;
  const { match } = await world.ask(ana, LOBBY, { type: 'create', name: 'Ana', game: 'frail' });
  const address = { game: 'frail', match };
  const table = topics.commands(address);
  const { input } = await world.ask(ana, table, { type: 'join', name: 'Ana', stream: true });
  await world.ask(ben, topics.commands(SOUND), { type: 'join', name: 'Ben' });
  for (const type of ['add_bot', 'ready']) {
    world.send(ben, topics.commands(SOUND), { type });
    if (playing) world.send(ana, table, { type });
  }
  await world.pass(3200);

  async function expectOthersWell(): Promise<void> {
    const tick = () => JSON.parse(heard(world, topics.players(SOUND)).at(-1)).tick;
    const before = tick();
    await world.pass(1000);
    expect(tick()).toBeGreaterThan(before + tally.tickRate / 2);
    expect(await world.ask(ben, LOBBY, { type: 'hello', name: 'Ben' })).toMatchObject({ seated: SOUND });
  }

  async function expectEndedAlone(): Promise<void> {
    await world.pass(1200);
    expect(told(world, ana)).toContainEqual({ type: 'unseated', ...address, reason: 'failed' });
    expect(heard(world, topics.watchStream(address)).at(-1)).toBe('');
    expect(JSON.parse(heard(world, topics.players(address)).at(-1))).toMatchObject({ match, failed: true });
    expect(world.logged.filter((line) => line.includes(match))).toHaveLength(1);
    expect(world.life.matches.find(address)).toBeUndefined();
    expect(await loadCheckpoints(world.store.data)).toMatchObject([SOUND]);
    for (const actor of [ana, cy]) {
      const welcome = await world.ask(actor, LOBBY, { type: 'hello', name: secret().slice(0, 9) });
      expect(welcome).toMatchObject({ seated: null });
    }
    await expectOthersWell();
  }
  return { world, broken, ana, cy, address, table, input, expectOthersWell, expectEndedAlone };
}

describe('a match ends alone', () => {
  it.each([
    ['setup', false, { type: 'add_bot' }],
    ['generator', false, { type: 'add_bot' }],
    ['settings', false, { type: 'settings', goal: 3 }],
    ['command schema', true, { type: 'score', points: 1 }],
    ['command', true, { type: 'score', points: 1 }],
    ['input', true, { type: 'input', move: 1 }],
    ['new bot', true, { type: 'add_bot' }],
    ['entry', true, { type: 'add_bot' }],
    ['forfeit', true, { type: 'kick', seat: 1 }],
    ...['rest', 'entry rule', 'bot', 'step', 'view', 'encoding', 'outcome', 'delay', 'checkpoint'].map(
      (part) => [part, true, { type: 'ping' }],
    ),
  ])('when its %s throws', async (part, playing, command) => {
    const { world, broken, ana, table, expectEndedAlone } = await twoMatches({ playing });
    broken.add(part);
    world.send(ana, table, command);
    await expectEndedAlone();
  });

  it('when a numbered input throws', async () => {
    const { world, ana, input, expectEndedAlone } = await twoMatches();
    vi.spyOn(Match.prototype, 'steer').mockImplementationOnce(() => JSON.parse('{'));
    world.life.line.publish(inputTopic(playerIdOf(ana.key), input), new Uint8Array(4));
    await expectEndedAlone();
  });

  it('and answers the newcomer whose join it died of', async () => {
    const { world, broken, cy, table, expectEndedAlone } = await twoMatches();
    broken.add('entry rule');
    expect(await world.ask(cy, table, { type: 'join', name: 'Cy' })).toMatchObject({ code: 'no_such_match' });
    await expectEndedAlone();
  });

  it('when it throws again while it is being closed', async () => {
    const { world, ana, table, expectEndedAlone, broken } = await twoMatches();
    broken.add('command schema');
    vi.spyOn(Recorder.prototype, 'take').mockImplementationOnce(() => JSON.parse('{'));
    world.send(ana, table, { type: 'score', points: 1 });
    await expectEndedAlone();
  });

  it('when it cannot be saved as the room stops', async () => {
    const { world, broken, address, expectOthersWell } = await twoMatches();
    broken.add('checkpoint');
    await world.restart();
    expect(world.logged.join()).toContain('checkpoint broke');
    expect(world.life.matches.find(address)).toBeUndefined();
    await world.pass(4000);
    await expectOthersWell();
  });

  it.each(['view', 'step'])('when its %s throws after a restart', async (part) => {
    const { world, broken, ana, address, expectOthersWell } = await twoMatches();
    broken.add(part);
    await world.restart();
    await world.pass(4000);
    expect(told(world, ana)).toContainEqual({ type: 'unseated', ...address, reason: 'failed' });
    await expectOthersWell();
  });
});

describe('a match that cannot be set up', () => {
  it.each(['create', 'queue'])('is refused to those who %s, once', async (type) => {
    const { world, broken, expectOthersWell } = await twoMatches();
    const askers = world.actors.slice(2, 4);
    broken.add('setup');
    for (const [index, actor] of askers.entries()) {
      world.send(actor, LOBBY, { type, game: 'frail', name: `No. ${index}` });
    }
    await world.pass(12_000);
    for (const actor of askers) {
      expect(told(world, actor).filter(({ type }) => type !== 'pong')).toMatchObject([
        { code: 'no_such_match' },
      ]);
    }
    await expectOthersWell();
  });

  it('fills no log, however often it is asked for', async () => {
    const { world, broken, cy } = await twoMatches();
    broken.add('setup');
    for (let asked = 0; asked < 100; asked++)
      world.send({ ...cy, key: secret() }, LOBBY, { type: 'create', game: 'frail', name: `No. ${asked}` });
    await world.rest();
    expect(world.logged[0]).toContain('setup broke');
    expect(world.logged.length).toBeLessThanOrEqual(20);
  });
});

it.each(['setup', 'checkpoint'])('tries a main table whose %s throws ever more seldom', async (part) => {
  const broken = new Set([part]);
  const { game, maps } = fragileGame(broken);
  const world = await openWorld(await buildStage([game], maps));
  const join = () => world.ask(world.actors[0], topics.commands(FRAIL), { type: 'join', name: 'Ana' });
  for (let second = 0; second < 180; second++) {
    await join();
    await world.pass(1000);
  }
  expect(world.logged.length).toBeGreaterThan(3);
  expect(world.logged.length).toBeLessThan(12);
  broken.clear();
  await world.pass(61_000);
  expect(await join()).toMatchObject({ type: 'joined' });
});

// Starting a process takes seconds.
it.runIf(process.env.LONG_TESTS)('skips a stall of the real process, and drops nobody for it', async () => {
  const host = launch(PROJECT, [...SALA, ...LOOPBACK_FLAGS]);
  const client = await mqtt.connectAsync((await host.running()).mqttUrl, { reconnectPeriod: 0 });
  onTestFinished(() => void client.end(true));
  const address = { game: 'conquista', match: 'main' };
  const key = secret();
  const say = (type: string) =>
    client.publish(topics.commands(address), JSON.stringify({ type, key, name: 'Ana' }));
  const views = [];
  client.on('message', (_topic, payload) =>
    views.push({ ...JSON.parse(`${payload}`), at: performance.now() }),
  );
  client.on('message', () => say('ping'));
  await client.subscribeAsync(topics.players(address));
  for (const type of ['join', 'add_bot', 'ready']) say(type);
  await expect.poll(() => views.at(-1)?.phase).toBe('playing');

  const before = views.at(-1);
  host.signal('SIGSTOP');
  const stopped = performance.now();
  await lasting(SILENCE_MS + 500);
  const stall = performance.now() - stopped;
  const count = views.length;
  host.signal('SIGCONT');
  await expect.poll(() => views.length).toBeGreaterThan(count + 6);

  // A slow machine only makes the game fall further behind the wall clock.
  const { tickRate } = games.find(({ id }) => id === address.game);
  const after = views.at(-1);
  const played = ((after.tick - before.tick) / tickRate) * 1000;
  expect(played).toBeLessThan(after.at - before.at - stall / 2);
  expect(views.slice(count).filter(({ players }) => !players[0].connected)).toEqual([]);
});
