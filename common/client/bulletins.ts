// The lobby's two lists, which the room posts whole: the matches, and who is online.

import { signal } from '@preact/signals-core';
import { topics } from '#common/protocol/topics.ts';
import type { MatchListing } from '#common/protocol/view.ts';
import type { Transport } from './transport.ts';

export class Bulletins {
  readonly matches = signal<readonly MatchListing[]>([]);
  readonly online = signal<readonly string[]>([]);

  readonly #transport: Transport;

  constructor(transport: Transport) {
    this.#transport = transport;
  }

  follow(wanted: boolean): void {
    for (const topic of [topics.matches, topics.online]) {
      if (wanted) void this.#transport.subscribe(topic);
      else this.#transport.unsubscribe(topic);
    }
  }

  received(topic: string, payload: Uint8Array): void {
    if (topic === topics.matches) this.matches.value = JSON.parse(new TextDecoder().decode(payload));
    if (topic === topics.online) this.online.value = JSON.parse(new TextDecoder().decode(payload));
  }
}
