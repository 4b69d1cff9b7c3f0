// The round that this tab last played or watched, until its result has been read and put away. The table may have
// moved on or gone by then, and the page been offline or reloaded, so the result comes from the round's record.

import { batch, computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Client } from '#common/client/client.ts';
import type { Visit } from '#common/client/visit.ts';
import type { RoundRecord } from '#common/protocol/api.ts';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import type { Result, Table } from '#common/protocol/view.ts';
import { recall, remember } from '#web/storage/storage.ts';
import { fetchApi } from './directory.ts';
import type { Route } from './route.ts';

const STORED = 'round';
/** The record of a round that was abandoned may be a moment behind the end of its table. */
const TRIES = 4;
const RETRY_MS = 500;

interface Mark {
  readonly address: MatchAddress;
  readonly id: string;
}

function recallMark(): Mark | undefined {
  const [game, match, id] = recall('tab', STORED)?.split(' ') ?? [];
  return game && match && id ? { address: { game, match }, id } : undefined;
}

export class LastRound {
  readonly #mark = signal(recallMark());
  readonly #result = signal<Result | null>(null);
  readonly #looking = signal(false);
  #readId: string | undefined;

  /** Of the table that the page is at. Null while the round goes on, and if it was broken off. */
  readonly result: ReadonlySignal<Result | null> = this.#result;
  /** The server's first answer is awaited. */
  readonly looking: ReadonlySignal<boolean> = this.#looking;

  constructor(client: Client, route: ReadonlySignal<Route>) {
    effect(() => {
      const mark = this.#mark.value;
      remember('tab', STORED, mark ? `${mark.address.game} ${mark.address.match} ${mark.id}` : null);
      const here = route.value;
      if (mark && !('address' in here && sameMatch(here.address, mark.address)))
        untracked(() => this.putAway());
    });
    effect(() => {
      const [visit, here] = [client.visit.value, route.value];
      const table = visit?.table.value;
      if (visit && table && 'address' in here && sameMatch(here.address, visit.address))
        untracked(() => this.#note(visit, table));
    });
    const missing = computed(() => {
      const [id, table] = [this.#mark.value?.id, client.visit.value?.table.value];
      const shown = id === table?.roundId || id === table?.result?.id;
      return shown || client.link.value !== 'online' ? undefined : id;
    });
    effect(() => {
      // Again when a name in it may have changed.
      const [id] = [missing.value, client.chat.renamings.value];
      if (id !== undefined) untracked(() => void this.#lookUp(id));
    });
  }

  putAway(): void {
    batch(() => {
      this.#readId = this.#mark.peek()?.id ?? this.#readId;
      this.#mark.value = undefined;
      this.#result.value = null;
    });
  }

  #note({ address }: Visit, { roundId, result }: Table): void {
    const id = result?.id ?? roundId;
    if (id === undefined || id === this.#readId) return;
    batch(() => {
      if (id !== this.#mark.peek()?.id) this.#mark.value = { address, id };
      this.#result.value = result;
    });
  }

  async #lookUp(id: string): Promise<void> {
    for (let tries = 0; tries < TRIES && id === this.#mark.peek()?.id; tries++) {
      this.#looking.value = tries === 0 && this.#result.peek() === null;
      const [record] = await fetchApi<RoundRecord[]>(`results?all=true&id=${id}`).catch(() => []);
      batch(() => {
        this.#looking.value = false;
        if (record && id === this.#mark.peek()?.id) this.#result.value = record.result;
      });
      if (record) return;
      await new Promise((again) => setTimeout(again, RETRY_MS));
    }
  }
}
