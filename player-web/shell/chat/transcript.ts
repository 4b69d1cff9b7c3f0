// The chat as this player sees it: without those they have muted, and in the lobby with who came and went.

import { computed, type ReadonlySignal, signal } from '@preact/signals';
import type { Client } from '#common/client/client.ts';
import type { ChatLine } from '#common/protocol/view.ts';
import { recallNames, remember } from '#web/storage/storage.ts';
import { type Move, Presence } from './presence.ts';

const MUTED = 'mute.';
const NOTICES_KEPT = 20;

/** Its `at` is that of the line before it, since this machine's clock may differ from the server's. */
type Notice = Move & { readonly at: number };
export type Entry = ChatLine | Notice;

function recallMuted(): string[] {
  return recallNames('browser').flatMap((item) => (item.startsWith(MUTED) ? item.slice(MUTED.length) : []));
}

export class Transcript {
  readonly #muted = signal<readonly string[]>(recallMuted());
  readonly #notices = signal<readonly Notice[]>([]);

  readonly muted: ReadonlySignal<readonly string[]> = this.#muted;
  /** Oldest first. */
  readonly entries: ReadonlySignal<readonly Entry[]>;

  constructor(client: Client) {
    this.entries = computed(() => {
      // A name is the same player's in any letter case.
      const hidden = new Set(this.#muted.value.map((name) => name.toLowerCase()));
      hidden.delete(client.name.value?.toLowerCase() ?? '');
      return [...client.chat.lines.value, ...(client.visit.value ? [] : this.#notices.value)]
        .filter(({ name }) => !hidden.has(name.toLowerCase()))
        .sort((a, b) => a.at - b.at);
    });

    const presence = new Presence();
    // The notices may hold a name that has been replaced or erased.
    client.chat.renamings.subscribe((count) => {
      if (count === 0) return;
      presence.overlook(performance.now());
      this.#notices.value = [];
    });
    const noteMoves = (): void => {
      const own = client.name.peek();
      if (own === null || !client.listsCurrent.peek() || client.link.peek() !== 'online') return;
      const others = client.online.peek().filter((name) => name !== own);
      const at = client.chat.lines.peek().at(-1)?.at ?? 0;
      const news = presence.read(others, performance.now()).map((move) => ({ ...move, at }));
      if (news.length > 0) this.#notices.value = [...this.#notices.peek(), ...news].slice(-NOTICES_KEPT);
    };
    client.online.subscribe(noteMoves);
    client.name.subscribe(noteMoves);
    // A departure shows only once its grace is over, when the list may long have been still.
    setInterval(noteMoves, 1000);
  }

  setMuted(name: string, muted: boolean): void {
    const others = this.#muted.peek().filter((other) => other !== name);
    this.#muted.value = muted ? [...others, name] : others;
    remember('browser', MUTED + name, muted ? 'yes' : null);
  }
}
