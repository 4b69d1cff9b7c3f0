// Lag compensation. A game keeps where its targets were in the last few ticks, as part of its plain
// state, and judges a player's aim against what that player was shown.

import { MAX_REWIND_MS } from '#common/protocol/limits.ts';
import type { Field } from '#common/sync/fields.ts';
import { blend } from './blend.ts';

/** Call it at the end of every tick, with a value that later ticks leave alone. Newest comes first. */
export function rememberTick<T>(past: T[], targets: T, tickRate: number): void {
  past.unshift(targets);
  past.length = Math.min(past.length, Math.ceil((MAX_REWIND_MS / 1000) * tickRate));
}

/**
 * The targets as they were drawn `lag` ticks before the one being stepped, blended just as the page
 * blends them. Undefined when the present is the answer.
 */
export function rewind<T>(field: Field<T>, past: readonly T[], lag: number): T | undefined {
  if (lag < 1) return undefined;
  const back = Math.min(lag, past.length);
  const [earlier, later] = [past[Math.ceil(back) - 1], past[Math.floor(back) - 1]];
  return earlier && later && blend(field, earlier, later, Math.ceil(back) - back);
}
