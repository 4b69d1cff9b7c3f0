// Each page that steers gets a secret topic of its own, so that an input needs no key and no JSON.

import { randomBytes } from 'node:crypto';
import type { PlayerId } from '#common/match/seating.ts';
import type { Bus } from '#common/protocol/bus.ts';
import { inputTopic } from '#common/protocol/proofs.ts';

export class InputTopics {
  readonly #bus: Bus;
  readonly #received: (player: PlayerId, packet: Uint8Array) => void;
  readonly #subscriptions = new Map<PlayerId, () => void>();

  constructor(bus: Bus, received: (player: PlayerId, packet: Uint8Array) => void) {
    this.#bus = bus;
    this.#received = received;
  }

  /** Gives the topic's ticket. It is a new one each time, so that a page that was replaced steers no more. */
  open(player: PlayerId): string {
    this.close(player);
    const ticket = randomBytes(8).toString('base64url');
    const topic = inputTopic(player, ticket);
    const unsubscribe = this.#bus.subscribe(topic, (_topic, packet) => this.#received(player, packet));
    this.#subscriptions.set(player, unsubscribe);
    return ticket;
  }

  close(player: PlayerId): void {
    this.#subscriptions.get(player)?.();
    this.#subscriptions.delete(player);
  }
}
