// What the host has decided about this player, and about the games.

import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Answer } from '#common/protocol/answers.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';

export interface HostRulings {
  readonly muted: ReadonlySignal<boolean>;
  /** The name and any seat are gone. Once it is false again, `hello` will be accepted. */
  readonly removed: ReadonlySignal<boolean>;
  /** The latest name that the host gave in place of the player's own. Each is a new object. */
  readonly renamed: ReadonlySignal<{ readonly name: string } | null>;
  /** The latest seat that the host dealt, which the client has taken. Each is a new object. */
  readonly dealt: ReadonlySignal<MatchAddress | null>;
  /** True until the room has said otherwise. */
  offers(game: string): boolean;
}

export class Rulings implements HostRulings {
  readonly muted = signal(false);
  readonly removed = signal(false);
  readonly renamed = signal<{ readonly name: string } | null>(null);
  readonly dealt = signal<MatchAddress | null>(null);
  readonly #games = signal<readonly string[] | null>(null);

  offers(game: string): boolean {
    return this.#games.value?.includes(game) ?? true;
  }

  answered(answer: Answer): void {
    if (answer.type === 'welcome' || answer.type === 'offer') this.#games.value = answer.games;
    if (answer.type === 'welcome' || answer.type === 'muted') this.muted.value = answer.muted;
    if (answer.type === 'welcome' || answer.type === 'readmitted') this.removed.value = false;
    if (answer.type === 'renamed') this.renamed.value = { name: answer.name };
  }
}
