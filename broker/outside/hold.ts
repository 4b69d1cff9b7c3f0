// When the room's clock must stand still: the players' silence is then the broker's, and not theirs.

import type { Outside } from './bus.ts';

/** After the broker's return, for the players to find it too. They dial once a second. */
const RETURN_MS = 2500;

/** Gives the question for `Scheduler.run` to ask. */
export function heldWhileAway(outside: Outside): () => boolean {
  let until = 0;
  let lost = false;
  outside.onChange((connected) => {
    if (connected && lost) until = performance.now() + RETURN_MS;
    lost = !connected;
  });
  return () => !outside.connected || outside.quiet || performance.now() < until;
}
