// What the host has decided about this player, and about the games.

import { signal } from '@preact/signals-core';
import type { Answer } from '#common/protocol/answers.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { CupStatus } from '../protocol/cups.ts';

type Barrier = 'removed' | 'not_listed';

export function isBarrier(word: string | undefined): word is Barrier {
  return word === 'removed' || word === 'not_listed';
}

export class HostRulings {
  readonly muted = signal(false);
  /** Why the name and any seat are gone. Once it is null again, `hello` will be accepted. */
  readonly barred = signal<Barrier | null>(null);
  /** The latest name that the host gave in place of the player's own. Each is a new object. */
  readonly renamed = signal<{ readonly name: string } | null>(null);
  /** The latest seat that the host dealt, which the client has taken. Each is a new object. */
  readonly dealt = signal<MatchAddress | null>(null);
  /** The latest word of the cup that is on show. Each is a new object, and they stop when it no longer is. */
  readonly cup = signal<CupStatus | null>(null);
  readonly #games = signal<readonly string[] | null>(null);

  /** True until the room has said otherwise. */
  offers(game: string): boolean {
    return this.#games.value?.includes(game) ?? true;
  }

  answered(answer: Answer): void {
    if (answer.type === 'welcome' || answer.type === 'offer') this.#games.value = answer.games;
    if (answer.type === 'welcome' || answer.type === 'muted') this.muted.value = answer.muted;
    if (answer.type === 'welcome' || answer.type === 'readmitted') this.barred.value = null;
    if (answer.type === 'cup') this.cup.value = answer;
    if (answer.type === 'renamed' && !answer.ownName) this.renamed.value = { name: answer.name };
  }
}
