// A command that changes a table is cheap until the next tick, which deals the round anew and checkpoints it.
// Its sender pays for that beforehand, or one connection could have every table dealt in the same tick.

const DEAL_MS = 2;
const CHECKPOINT_MS = 0.5;

const DEALING = ['create', 'next_table', 'queue', 'join', 'leave', 'settings', 'add_bot', 'kick', 'start'];
const REGROUPING = ['fill', 'team', 'shuffle', 'balance', 'vote'];
const WORK_MS = new Map([
  ...[...DEALING, ...REGROUPING].map((type) => [type, DEAL_MS] as const),
  ['ready', CHECKPOINT_MS],
  // It may rename someone who is seated.
  ['hello', CHECKPOINT_MS],
  ...['sign_in', 'sign_out', 'new_code', 'goodbye'].map((type) => [type, DEAL_MS] as const),
]);

export function deferredWorkMs(type: string): number {
  return WORK_MS.get(type) ?? 0;
}
