// A room that can be stopped and started again on one store, with a cast of keys and a record of all
// that it says. Commands enter beside the broker's sockets, so that a test decides how they interleave.

import { setImmediate } from 'node:timers/promises';
import { pino } from 'pino';
import { vi } from 'vitest';
import { startTestBroker } from '#broker/testing/test-broker.ts';
import { openRoom } from '#cli/serve/room-service.ts';
import type { Game } from '#common/game/contract.ts';
import type { MapFinder } from '#common/match/options.ts';
import { tally } from '#common/match/testing/tally.ts';
import type { Bus } from '#common/protocol/bus.ts';
import { SILENCE_MS } from '#common/protocol/limits.ts';
import { topics } from '#common/protocol/topics.ts';
import { loopback } from '#room/adapters/loopback.ts';
import { type Clock, Scheduler } from '#room/scheduler.ts';
import { openTestStore, scratchData } from '#room/store/testing/test-store.ts';
import { IDLE_METER } from '../support/idle-meter.ts';
import { secret } from '../support/test-room.ts';

export const CAST = 7;
/** A second toy game, which ticks at another rate and which the queue pairs at once. */
export const duel = { ...tally, id: 'duel', tickRate: 10, seats: { min: 2, max: 2 } };

export type Stage = Awaited<ReturnType<typeof buildStage>>;
export type World = Awaited<ReturnType<typeof openWorld>>;
export type Actor = World['actors'][number];

/** What is slow to make, and so serves one run after another. */
export async function buildStage(games: readonly Game[], maps: MapFinder) {
  const broker = await startTestBroker();
  const store = await openTestStore(await scratchData());
  // A crash here is played, and the real ones are in tests/room/kill.test.ts.
  await store.data.query('PRAGMA synchronous = OFF');
  const spectator = await broker.connect('mqtt');
  await spectator.client.subscribeAsync('#');
  return { games, maps, broker, store, spectator };
}

export async function openWorld(stage: Stage) {
  const { store, spectator } = stage;
  const tables = [
    'checkpoints',
    'checkpoint_maps',
    'chat',
    'replay_chunks',
    'ratings',
    'rounds',
    'round_people',
  ];
  await store.data.write(tables.map((table) => ({ sql: `DELETE FROM ${table}` })));
  for (const person of store.people.all) store.people.forget(person);
  await Promise.all([store.people.saved(), store.switches.set({ withdrawnGames: [], paused: false })]);
  spectator.heard.length = 0;

  const actors = Array.from({ length: CAST }, () => ({
    key: secret(),
    secret: secret(),
    inbox: secret(),
    silent: false,
  }));
  const logged: string[] = [];
  const said: { topic: string; payload: string }[] = [];
  let life = await startLife(stage, logged, said);

  function send({ key, secret, inbox }: Actor, topic: string, command: object): void {
    life.line.publish(topic, JSON.stringify({ key, secret, inbox, ...command }));
  }

  /** Settles when every command has been dealt with, and all that came of it is stored. */
  async function rest(): Promise<void> {
    await setImmediate();
    await Promise.all([life.room.writeQueue.flush(), store.people.saved()]);
  }

  /** Whoever is not silent pings each second, or in a long wait just often enough. */
  async function pass(ms: number): Promise<void> {
    const stride = ms > 20_000 ? SILENCE_MS - 500 : 1000;
    for (let left = ms; left > 0; left -= stride) {
      for (const actor of actors) if (!actor.silent) send(actor, topics.lobbyCommands, { type: 'ping' });
      await rest();
      life.clock.advance(Math.min(left, stride));
    }
    await rest();
  }

  return {
    ...stage,
    actors,
    logged,
    said,
    send,
    rest,
    pass,
    get life() {
      return life;
    },
    /** Gives the answer, if the command has one. */
    async ask(actor: Actor, topic: string, command: object) {
      const ref = said.length;
      send(actor, topic, { ...command, ref });
      await setImmediate();
      const answers = said.slice(ref).filter((one) => one.topic === topics.inbox(actor.inbox));
      return answers.map(({ payload }) => JSON.parse(payload)).find((answer) => answer.ref === ref);
    },
    async restart(): Promise<void> {
      await life.close();
      life.cutOff();
      life = await startLife(stage, logged, said);
    },
    /** Nothing that happens in `lastMoments` reaches the disk. */
    async crash(lastMoments: () => Promise<void>): Promise<void> {
      await rest();
      // One store serves every life, so its people must not be left waiting for that disk.
      const people = vi.spyOn(store.people, 'saved').mockResolvedValue();
      const disk = vi.spyOn(store.data, 'write').mockReturnValue(new Promise(() => undefined));
      try {
        await lastMoments();
        await setImmediate();
        // An ending reads the store twice before it is written.
        for (let read = 0; read < 3; read++) await store.data.query('SELECT 1');
      } finally {
        disk.mockRestore();
        people.mockRestore();
      }
      life.cutOff();
      life = await startLife(stage, logged, said);
    },
  };
}

/** One process's worth of room. */
async function startLife(stage: Stage, logged: string[], said: { topic: string; payload: string }[]) {
  const { games, maps, store, broker } = stage;
  const log = pino({ level: 'warn' }, { write: (line) => logged.push(line) });
  const { bus: inner, line } = loopback(broker.bus, log);
  const clock = new Scheduler();
  const [tasks, subscriptions] = [new Set<() => void>(), new Set<() => void>()];
  const bus: Bus = {
    publish(topic, payload) {
      said.push({ topic, payload: Buffer.from(payload).toString() });
      inner.publish(topic, payload);
    },
    subscribe: (filter, handler) => counted(subscriptions, inner.subscribe(filter, handler)),
    mayHaveListeners: (topic) => !topic.startsWith('s/'),
  };
  const countingClock: Clock = {
    skipped: 0,
    get realTime() {
      return clock.realTime;
    },
    get now() {
      return clock.now;
    },
    every: (rate, task) => counted(tasks, clock.every(rate, task)),
  };
  const parts = { bus, games, maps, log, store, chat: true, replayBudget: 1e8 };
  const { room, close } = await openRoom({ ...parts, clock: countingClock, meter: IDLE_METER });
  return {
    room,
    close,
    line,
    clock,
    matches: room.matches,
    held: () => ({ tasks: tasks.size, subscriptions: subscriptions.size }),
    cutOff(): void {
      for (const stop of subscriptions) stop();
    },
  };
}

function counted(running: Set<() => void>, stop: () => void): () => void {
  running.add(stop);
  return () => {
    running.delete(stop);
    stop();
  };
}
