// Those whom a table's owner has lately removed. A reload or a new tab does not bring them back.

import { KICKED_FOR_MS } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';

export class KickList {
  #kicks: { readonly person: string; readonly until: number }[] = [];

  add(person: string, now: number): void {
    const current = this.#kicks.filter(({ until }) => until > now);
    this.#kicks = [...current, { person, until: now + KICKED_FOR_MS }];
  }

  clear(): void {
    this.#kicks = [];
  }

  refusal(person: string | undefined, now: number): Refusal | undefined {
    const kick = this.#kicks.find((one) => one.until > now && one.person === person);
    const seconds = kick && Math.ceil((kick.until - now) / 1000);
    return (
      kick && refuse('kicked', `the owner removed you: this match is closed to you for ${seconds} s more`)
    );
  }
}
