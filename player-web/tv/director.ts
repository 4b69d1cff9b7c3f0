// Takes the client to whichever match the chooser names, and keeps what is on the screen.

import { type ReadonlySignal, signal } from '@preact/signals';
import type { Client } from '#common/client/client.ts';
import type { Visit } from '#common/client/visit.ts';
import type { CupView } from '#common/protocol/cups.ts';
import { sameMatch } from '#common/protocol/topics.ts';
import { type Lingering, linger } from '#web/shell/table/lingering.ts';
import { type Choice, choose, onTheBill } from './chooser.ts';

const REVIEW_MS = 500;

export class Director {
  readonly #showing = signal<Lingering | null>(null);
  /** It outlasts the client's visit, so that a result stays when its table is gone. */
  readonly showing: ReadonlySignal<Lingering | null> = this.#showing;

  readonly #client: Client;
  readonly #cup: ReadonlySignal<CupView | null>;
  #choice: Choice | null = null;
  /** Of the latest choice. Until it has come, the picture is still the one before. */
  #visit: Visit | null = null;
  #stopFollowing: (() => void) | undefined;

  constructor(client: Client, cup: ReadonlySignal<CupView | null>) {
    this.#client = client;
    this.#cup = cup;
  }

  /** Returns the way to stop. */
  run(): () => void {
    this.#client.keepLists(true);
    const timer = setInterval(() => this.#review(), REVIEW_MS);
    const stopListening = this.#client.visit.subscribe((visit) => this.#arrived(visit));
    return () => {
      clearInterval(timer);
      stopListening();
      this.#stopFollowing?.();
      this.#client.keepLists(false);
    };
  }

  #review(): void {
    const client = this.#client;
    // The lists are stale without the server, and the client takes up its match again by itself.
    if (client.link.peek() !== 'online') return;
    const before = this.#choice;
    const shown = this.#visit ? this.#showing.peek()?.visit.table.peek().phase : undefined;
    const cutOff = client.ending.peek() !== null || (this.#visit !== null && client.visit.peek() === null);
    const sight = {
      listings: onTheBill(client.matches.peek(), this.#cup.peek()),
      shown,
      now: performance.now(),
      roving: this.#cup.peek() !== null,
    };
    this.#choice = choose(cutOff && shown !== 'finished' ? null : before, sight);
    if (this.#choice?.since === before?.since) return;

    this.#visit = null;
    if (this.#choice) {
      void client.watch(this.#choice.address);
    } else {
      this.#show(null);
      void client.leave();
    }
  }

  #arrived(visit: Visit | null): void {
    if (!visit || visit.seat !== null || !this.#choice || !sameMatch(visit.address, this.#choice.address))
      return;
    this.#visit = visit;
    this.#show(linger(visit));
  }

  #show(lingering: Lingering | null): void {
    this.#stopFollowing?.();
    this.#stopFollowing = lingering?.follow();
    this.#showing.value = lingering;
  }
}
