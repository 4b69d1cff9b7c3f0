// Rounds are played while processes die, pause, leave and lose packets, at seeded moments.

import { gunzipSync } from 'node:zlib';
import { expect, it } from 'vitest';
import { below, createRandom } from '#common/game/random.ts';
import { Recording } from '#common/replay/recording.ts';
import { simulate } from './support/simulation.ts';

const SEEDS = process.env.LONG_TESTS ? [1, 2, 3, 4, 5, 6, 7, 8] : [1];
const MISHAPS = 16;

it.each(SEEDS)('keeps one owner, and stores each round once and whole (seed %i)', async (seed) => {
  const random = createRandom(seed);
  const sim = await simulate();
  const { broker, store, pass } = sim;
  const workers = [sim.startWorker(), sim.startWorker()];
  await pass(1);

  const shown = new Map();
  const tables = [];
  for (const table of ['A', 'B']) {
    const pair = [sim.program(`${table}1`), sim.program(`${table}2`)];
    const [{ game, match }] = await pair[0].ask(undefined, 'create', { game: 'tally', feed: true, goal: 8 });
    const address = { game, match };
    await pair[1].ask(address, 'join', { feed: true });
    for (const player of pair) {
      player.clock.every(2, () => {
        const { phase, result } = player.last('view');
        if (result?.saved) shown.set(result.id, result);
        player.send(address, phase === 'playing' ? 'score' : 'ready', { points: 1 });
      });
    }
    tables.push({ address, pair, owner: await sim.ownerOf(address), speakers: [] });
  }
  expect(tables.map(({ owner }) => owner).sort()).toEqual(workers.map(({ id }) => id));

  broker.loses = (topic) => topic.startsWith('sala/') && below(random, 100) < 10;
  broker.watch = (sender, topic) => {
    const table = tables.find(
      ({ address }) => /^w\/|\/players\//.test(topic) && topic.endsWith(address.match),
    );
    if (table && table.speakers.at(-1) !== sender) table.speakers.push(sender);
  };
  async function checkOwners(): Promise<void> {
    for (const table of tables) {
      const owners = [...new Set([table.owner, await sim.ownerOf(table.address)])];
      const speakers = table.speakers.splice(0);
      expect(speakers).toEqual(owners.filter((owner) => speakers.includes(owner)));
      table.owner = owners.at(-1);
    }
  }
  const play = (seconds: number) => pass(seconds, checkOwners);
  const aWhile = () => play(1 + below(random, 28) / 4);
  async function withoutFront(meanwhile: () => Promise<unknown>): Promise<void> {
    // It dies with acknowledgements unsent.
    const { loses } = broker;
    broker.loses = (topic) => topic.startsWith('sala/to/') || loses(topic);
    await play(1);
    broker.loses = loses;
    sim.front().link.dead = true;
    await meanwhile();
    await sim.startFront();
  }
  async function stall(worker, paused: boolean, meanwhile = aWhile): Promise<void> {
    worker.paused = paused;
    worker.link.stalled = true;
    await meanwhile();
    worker.paused = false;
    worker.link.stalled = false;
  }
  function replace(worker): void {
    worker.link.dead = true;
    workers[workers.indexOf(worker)] = sim.startWorker();
  }

  const mishaps = [
    async (worker) => replace(worker),
    (worker) => stall(worker, true),
    (worker) => stall(worker, false),
    // Its socket holds frames of matches that have moved.
    (worker) => stall(worker, false, () => play(8)),
    () => withoutFront(aWhile),
    async (worker) => {
      let left = false;
      void worker.worker.leave().then(() => (left = true));
      while (!left) await play(0.25);
      replace(worker);
    },
    // It wakes to no front, after its matches have moved.
    async (worker) => {
      await stall(worker, true, async () => {
        await play(7);
        sim.front().link.dead = true;
      });
      await aWhile();
      await sim.startFront();
    },
    // It dies while sending again what the last front had stored.
    async (worker) => {
      await withoutFront(() => play(1));
      await play(0.5);
      replace(worker);
    },
  ];
  for (let count = 0; count < MISHAPS; count++) {
    const { owner } = tables[below(random, tables.length)];
    await mishaps[count % mishaps.length](workers.find(({ id }) => id === owner) ?? workers[0]);
    await play(4 + below(random, 6));
  }

  const before = shown.size;
  await play(25);
  expect(shown.size).toBeGreaterThanOrEqual(before + tables.length);
  for (const { pair } of tables) {
    for (const [seat, { last, answers }] of pair.entries()) {
      expect(last('view').players[seat]).toMatchObject({
        name: expect.stringContaining(`${seat + 1}`),
        connected: true,
      });
      expect(answers.filter(({ type, code }) => type === 'unseated' || code === 'no_such_match')).toEqual([]);
    }
  }
  const rounds = await store.rounds.list({ limit: 500, all: true });
  expect(rounds.map(({ result }) => result)).toEqual(expect.arrayContaining([...shown.values()]));
  expect(await store.data.query('SELECT total(matches) AS rated FROM ratings')).toEqual([
    { rated: 2 * rounds.length },
  ]);
  for (const { id, result } of rounds) {
    const replay = new Recording(gunzipSync(await store.rounds.replay(id)));
    expect(replay.at(replay.ticks).table.result).toEqual(result);
  }
  expect(sim.logged.filter((line) => JSON.parse(line).level >= 50)).toEqual([]);
});
