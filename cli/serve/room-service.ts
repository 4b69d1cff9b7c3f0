// Puts a room on a bus, with the adapters before it and any workers behind it.

import type { Outside } from '#broker/outside/bus.ts';
import { heldWhileAway } from '#broker/outside/hold.ts';
import type { BusHandler } from '#common/protocol/bus.ts';
import { COMMAND_FILTERS } from '#common/protocol/topics.ts';
import { adapters } from '#room/adapters/index.ts';
import { loopback, throughBroker } from '#room/adapters/loopback.ts';
import { receptionOf } from '#room/adapters/reception.ts';
import { stampOf } from '#room/built-games.ts';
import { WorkerPool } from '#room/cluster/front/worker-pool.ts';
import { type ClusterOptions, steadyTime } from '#room/cluster/protocol.ts';
import { BUILD } from '#room/installation.ts';
import { Room, type RoomOptions } from '#room/room.ts';
import { type BeatTimer, Scheduler } from '#room/scheduler.ts';
import { forgetPlacement, loadPlacements } from '#room/store/placements.ts';

export interface RoomService {
  readonly room: Room;
  /** Stops listening, tells everyone so, and checkpoints every match. */
  close(): Promise<void>;
}

/** In real time. On an outside broker it takes workers, and its clock stands still while that broker is away. */
export async function startRoom(
  options: Omit<RoomOptions, 'clock'>,
  outside?: Outside,
  timed?: BeatTimer,
): Promise<RoomService & { readonly clock: Scheduler }> {
  const clock = new Scheduler((error) => options.log.error({ err: error }, 'A timed task failed'), timed);
  const cluster = outside && {
    build: BUILD + stampOf(options.games),
    time: steadyTime(),
    sever: (id: string) => outside.sever(id),
  };
  const { room, close } = await openRoom({ ...options, clock }, cluster);
  const stopClock = clock.run(outside && heldWhileAway(outside));
  return {
    room,
    clock,
    close() {
      stopClock();
      return close();
    },
  };
}

/** On the caller's clock. */
export async function openRoom(options: RoomOptions, cluster?: ClusterOptions): Promise<RoomService> {
  const { clock, log, store, games, chat } = options;
  const { bus, line } = cluster ? throughBroker(options.bus) : loopback(options.bus, log);
  const room = new Room({ ...options, bus });

  // The data folder tells the host if the disk refuses either of these.
  const placements = await loadPlacements(store.data).catch(() => []);
  if (!cluster && placements.length > 0)
    await store.data.write(placements.map(forgetPlacement)).catch(() => undefined);
  const known = placements.filter(({ game }) => games.some(({ id }) => id === game));
  const pool = cluster && new WorkerPool(room, { ...cluster, bus, clock, log, chat }, known);
  await room.open(pool);

  const receive: BusHandler = pool ? pool.withoutWorkersTopics(room.receive) : room.receive;
  const reception = receptionOf(room, clock);
  const stops = [
    ...adapters.map((start) => start({ bus: options.bus, line, reception, clock, log })),
    ...COMMAND_FILTERS.map((filter) => bus.subscribe(filter, receive)),
    pool?.start(),
  ];
  return {
    room,
    close() {
      for (const stop of stops) stop?.();
      return room.close();
    },
  };
}
