// The player's name: asked of the room as soon as it answers, and remembered once it is accepted.

import { batch, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Client } from '#common/client/client.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { recall, remember } from '#web/storage/storage.ts';
import { adoptKeyOf } from './tab-key.ts';

export class Identity {
  readonly #asked = signal<string | null>(null);
  readonly #refusal = signal<Refusal | null>(null);

  /** The name on which the room has yet to decide. */
  readonly asked: ReadonlySignal<string | null> = this.#asked;
  readonly refusal: ReadonlySignal<Refusal | null> = this.#refusal;
  /** What the name field holds. */
  readonly draft = signal('');
  /** Whether the name screen is showing, or is due. A remembered name that is accepted skips it. */
  readonly choosing = signal(true);
  /** While true, no name is asked of the room, so that the host is not counted among the players. */
  readonly withheld = signal(false);

  readonly #client: Client;

  constructor(client: Client, linkName: string | null) {
    this.#client = client;
    const known = linkName ?? recall('tab', 'name') ?? recall('browser', 'name');
    if (known) {
      this.draft.value = known;
      this.#asked.value = known;
      this.choosing.value = false;
    }

    effect(() => {
      const name = this.#asked.value;
      if (name === null || client.link.value !== 'online' || this.withheld.value) return;
      untracked(() => void this.#greet(name));
    });
    client.host.removed.subscribe((removed) => {
      // The name stays asked for: once on each new connection, and when the host relents.
      const name = this.#asked.peek();
      if (removed) this.#asked.value = name ?? this.draft.peek();
      else if (name !== null && client.link.peek() === 'online') void this.#greet(name);
    });
    client.name.subscribe((name) => {
      if (name === null) return;
      remember('tab', 'name', name);
      remember('browser', 'name', name);
      this.draft.value = name;
    });
    effect(() => {
      // Someone else took the name during a long absence.
      const lost = client.name.value === null && this.#asked.value === null && !this.choosing.peek();
      if (lost && !client.host.removed.peek()) this.#refused(refuse('name_taken', 'the name was given away'));
    });
  }

  submit(): void {
    this.#refusal.value = null;
    this.#asked.value = this.draft.value;
  }

  /** Gives up changing a name that is already held. */
  keep(name: string): void {
    batch(() => {
      this.draft.value = name;
      this.#asked.value = null;
      this.#refusal.value = null;
      this.choosing.value = false;
    });
  }

  async #greet(asked: string): Promise<void> {
    const refusal = await this.#client.hello(asked);
    if (refusal?.code === 'offline' || refusal?.code === 'removed' || this.#asked.value !== asked) return;
    // This tab was already open when the one that holds the name was closed.
    const orphaned = refusal?.code === 'name_taken' && this.#client.name.value === null;
    if (orphaned && adoptKeyOf(asked)) return location.reload();
    if (refusal) return this.#refused(refusal);
    this.keep(this.#client.name.value ?? asked);
  }

  #refused(refusal: Refusal): void {
    batch(() => {
      this.choosing.value = true;
      this.#refusal.value = refusal;
      this.#asked.value = null;
    });
  }
}
