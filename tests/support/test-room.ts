// A room on the real broker, with a clock that moves only when the test says so.

import { randomBytes } from 'node:crypto';
import { pino } from 'pino';
import { vi } from 'vitest';
import { startTestBroker } from '#broker/testing/test-broker.ts';
import { openRoom } from '#cli/serve/room-service.ts';
import { tally, tallyMaps } from '#common/match/testing/tally.ts';
import { type HostAction, hostAction } from '#common/protocol/console.ts';
import { isKeyframe } from '#common/sync/stream.ts';
import type { RoomAction } from '#room/lobby/host/actions.ts';
import type { RoomOptions } from '#room/room.ts';
import { Scheduler } from '#room/scheduler.ts';
import { openTestStore, scratchData } from '#room/store/testing/test-store.ts';
import { IDLE_METER } from './idle-meter.ts';
import { PATIENCE } from './program.ts';

export const LOBBY = 'clients/lobby/sala';
export const MAIN = 'clients/tally/sala';

export const secret = (): string => randomBytes(16).toString('base64url');

export async function startTestRoom(parts: Partial<RoomOptions> = {}) {
  const broker = await startTestBroker();
  const clock = new Scheduler();
  const logged: string[] = [];
  const log = pino({}, { write: (line) => logged.push(line) });
  const store = parts.store ?? (await openTestStore(await scratchData(), log));
  const { room, close } = await openRoom({
    meter: IDLE_METER,
    bus: broker.bus,
    clock,
    games: [tally],
    maps: tallyMaps,
    log,
    store,
    chat: true,
    replayBudget: 1e6,
    ...parts,
  });

  /** A plain MQTT client, as an outside program would be. */
  async function program(key = secret()) {
    const { client } = await broker.connect('mqtt');
    const inbox = secret();
    const heard: { topic: string; payload: Buffer }[] = [];
    client.on('message', (topic, payload) => heard.push({ topic, payload }));
    await client.subscribeAsync(`clients/inbox/${inbox}`);

    const raw = (topic: string) => heard.filter((one) => one.topic === topic).map(({ payload }) => payload);
    const on = (topic: string) =>
      raw(topic).flatMap((bytes) => (isKeyframe(bytes) ? [] : JSON.parse(`${bytes}`)));

    /** Settles when the room has dealt with all sent before, and all that it sent has arrived. */
    async function catchUp(): Promise<void> {
      await client.publishAsync(LOBBY, '', { qos: 1 });
      await client.subscribeAsync(`clients/inbox/${inbox}`);
    }

    /** Gives the answers that a message brings at once. */
    async function sendRaw(topic: string, payload: string) {
      await catchUp();
      const before = on(`clients/inbox/${inbox}`).length;
      client.publish(topic, payload);
      await catchUp();
      return on(`clients/inbox/${inbox}`).slice(before);
    }

    let lastRef = 1000;
    return {
      client,
      key,
      inbox,
      heard,
      raw,
      catchUp,
      sendRaw,
      answers: () => on(`clients/inbox/${inbox}`),
      /** Every JSON message on a topic so far. */
      json: (topic: string) => raw(topic).map((bytes) => JSON.parse(`${bytes}`)),
      /** Gives the answer, however long it takes. */
      ask(topic: string, type: string, fields = {}) {
        const ref = ++lastRef;
        client.publish(topic, JSON.stringify({ type, key, inbox, ref, ...fields }));
        return vi.waitUntil(
          () => on(`clients/inbox/${inbox}`).find((answer) => answer.ref === ref),
          PATIENCE,
        );
      },
      send: async (topic: string, type: string, fields = {}) =>
        (await sendRaw(topic, JSON.stringify({ type, key, inbox, ...fields })))[0],
    };
  }

  const spectator = await program();
  await spectator.client.subscribeAsync('#');

  /** Lets time pass, during which these players keep pinging and everyone else is silent. */
  async function pass(seconds: number, ...pinging: Awaited<ReturnType<typeof program>>[]): Promise<void> {
    for (let left = seconds; left > 0; left -= 1) {
      for (const player of pinging) await player.send(LOBBY, 'ping');
      // A result waits for the disk, which the clock must not outrun.
      for (let ms = 1000 * Math.min(1, left); ms > 0; ms -= 100) {
        clock.advance(Math.min(100, ms));
        await room.writeQueue.flush();
      }
    }
    await Promise.all([spectator, ...pinging].map((one) => one.catchUp()));
  }

  /** As the host's screen would. */
  const act = (action: HostAction) => room.host.act(hostAction.parse(action) as RoomAction);
  const idOf = (name: string) => room.overview().people.find((one) => one.name === name)?.id ?? '';

  return { store, broker, clock, room, close, logged, program, spectator, pass, act, idOf };
}
