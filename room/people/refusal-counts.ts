// Counts the commands that the room refuses, whether or not their senders have an inbox to be told in.

import type { PlayerId } from '#common/match/seating.ts';
import type { Answer } from '#common/protocol/answers.ts';
import { People } from './people.ts';

export class RefusalCounts {
  total = 0;
  readonly byCode = new Map<string, number>();

  add(code: string, count = 1): void {
    this.total += count;
    this.byCode.set(code, (this.byCode.get(code) ?? 0) + count);
  }
}

/** Whoever refuses a key's command, and however much later, the refusal leaves through `tell`. */
export class CountingPeople extends People {
  readonly refusals = new RefusalCounts();

  override tell(id: PlayerId, message: Answer | Uint8Array): void {
    if (!(message instanceof Uint8Array) && message.type === 'error') this.refusals.add(message.code);
    super.tell(id, message);
  }
}
