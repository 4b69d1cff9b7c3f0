// What the sample does with a decoded frame of Sala's stream, which the floor sends too.

import type { RaycastView } from '#common/games/raycast/view.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import type { Meter } from './meter.ts';

/** Undefined for a client outside the sample. A watcher has no seat. */
export function streamCheck(
  meter: Meter,
  seat: () => number | undefined,
): ((snapshot: Snapshot) => void) | undefined {
  if (!meter.decodes) return undefined;
  let latest: number | undefined;
  return ({ table, tick, state, acks, events }) => {
    if (table.phase !== 'playing') return;
    if (latest !== undefined && tick > latest + 1) meter.fault('the stream skipped a tick');
    latest = tick;
    const { players } = state as RaycastView;
    meter.decoded(
      players.find((player) => player.seat === seat()),
      players.length - 1,
      acks.find((ack) => ack.seat === seat())?.input ?? 0,
    );
    meter.effects(events.length);
  };
}
