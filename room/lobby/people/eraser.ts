// Erases a person from the room and from the store. They are marked first and deleted last, so an erasure that a
// crash or a full disk has cut short is taken up again.

import { randomBytes } from 'node:crypto';
import { Renaming } from '#common/match/renaming.ts';
import { ANONYMOUS } from '#common/protocol/given-names.ts';
import { SerialQueue } from '#common/serial-queue.ts';
import type { MatchRegistry } from '#room/match/registry.ts';
import type { Client } from '#room/people/clients.ts';
import { databaseBytes, rewriteDatabase } from '#room/store/erasure/expiry.ts';
import { scrubKeptMatches } from '#room/store/erasure/kept-matches.ts';
import { scrub, tracesOf } from '#room/store/erasure/scrub.ts';
import type { Person } from '#room/store/person.ts';
import type { Store } from '#room/store/store.ts';
import type { WriteQueue } from '#room/store/write-queue.ts';
import type { Cups } from '../cups/cups.ts';
import type { Enforcer } from './enforcer.ts';
import { stored } from './stored.ts';

/** A larger file takes so long to rewrite that the checkpoints of a running round must not wait for it. */
const QUICK_REWRITE_BYTES = 64 * 1024 * 1024;
const RETRY_EVERY_SECONDS = 5;

export class Eraser {
  readonly #store: Store;
  readonly #enforcer: Enforcer;
  readonly #matches: MatchRegistry;
  readonly #cups: Cups;
  readonly #writeQueue: WriteQueue;
  readonly #turns = new SerialQueue();
  readonly #pending = new Set<Person>();

  constructor(store: Store, enforcer: Enforcer, matches: MatchRegistry, cups: Cups, writeQueue: WriteQueue) {
    this.#store = store;
    this.#enforcer = enforcer;
    this.#matches = matches;
    this.#cups = cups;
    this.#writeQueue = writeQueue;
  }

  /** Call it once the matches are back. It finishes `atOnce` what was left undone, unless workers have yet to answer. */
  async start(atOnce: boolean): Promise<void> {
    for (const person of this.#store.people.all) if (person.erasing) this.#pending.add(person);
    // The data folder tells the host of a refusal.
    const retry = (): Promise<void> => this.#finish().catch(() => undefined);
    this.#matches.services.clock.every(1 / RETRY_EVERY_SECONDS, () => this.#turns.idle && retry());
    if (atOnce) await retry();
  }

  /** Settles once they are gone. Each of their keys is told so at once, but for the one that `asked`. */
  async erase(person: Person, asked?: Client): Promise<void> {
    const keys = this.#enforcer.keysOf(person);
    this.#store.people.change(person, { erasing: true, logins: [], code: null });
    this.#pending.add(person);
    await Promise.all(
      keys.map((key) => this.#enforcer.expel(key, key === asked ? undefined : { type: 'erased' })),
    );
    await stored(this.#finish());
  }

  /** Does what is left to do, the rewriting of the file included if no round is in the way. */
  #finish(): Promise<void> {
    return this.#turns.run(async () => {
      for (const person of this.#pending) await this.#scrub(person);
      const { data, switches } = this.#store;
      if (!switches.values.rewriteDue) return;
      const large = (await databaseBytes(data)) > QUICK_REWRITE_BYTES;
      if (large && this.#matches.all.some(({ report }) => report.underWay)) return;
      await this.#store.people.saved();
      await rewriteDatabase(data);
      await switches.set({ rewriteDue: false });
    });
  }

  async #scrub(person: Person): Promise<void> {
    const { data, people, switches } = this.#store;
    await people.saved();
    await this.#writeQueue.store();
    const traces = await tracesOf(this.#store, person);
    const into = `erased-${randomBytes(6).toString('hex')}`;
    const gone = {
      name: ANONYMOUS,
      into,
      from: traces.names,
      hidesFormer: true,
      silenced: true,
      erased: true,
    };
    const renames = traces.ids.map((id) => ({ ...gone, person: id }));
    const onTheirMaps = this.#matches.all.filter(({ listing }) =>
      traces.maps.some(({ game, id }) => game === listing.game && id === listing.map),
    );
    await Promise.all(onTheirMaps.map((match) => match.end('ended')));
    const renaming = new Renaming(renames);
    this.#cups.rename(renaming);
    await this.#enforcer.rename(renames);
    await this.#writeQueue.store();
    await scrubKeptMatches(data, traces, renaming, (game) => this.#matches.serves(game));
    await scrub(data, traces, renames);
    await switches.set({ rewriteDue: true });
    people.forget(person);
    this.#pending.delete(person);
    await people.saved();
  }
}
