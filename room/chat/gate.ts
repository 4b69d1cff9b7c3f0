// Whether a person may speak now, in whichever conversation.

import { CHAT_BURST, CHAT_LINES_PER_SECOND } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import type { Person } from '../people.ts';
import type { Clock } from '../scheduler.ts';

export const MUTED = refuse('muted', 'the host has muted you');
const OFF = refuse('chat_off', 'the host has turned chat off');
const TOO_FAST = refuse(
  'rate_limited',
  `slow down: a key may send ${CHAT_BURST} chat lines at once, and then ${CHAT_LINES_PER_SECOND} a second`,
);

export type ChatGate = (person: Person, type: string) => Refusal | undefined;

export function chatGate(clock: Clock, open: boolean): ChatGate {
  const allowances = new WeakMap<Person, TokenBucket>();
  return (person, type) => {
    if (type !== 'chat' && type !== 'chat_history') return undefined;
    if (!open) return OFF;
    if (type !== 'chat') return undefined;
    const allowance =
      allowances.get(person) ?? new TokenBucket(CHAT_LINES_PER_SECOND, CHAT_BURST, clock.realTime);
    allowances.set(person, allowance);
    return allowance.take(clock.realTime) ? undefined : TOO_FAST;
  };
}
