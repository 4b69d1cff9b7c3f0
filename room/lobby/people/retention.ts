// Keeps the store from growing for ever. With `--keep-days`, old chat and rounds go, and so do persons who have been
// away that long. Without it, visitors who own nothing still make room when Sala remembers nearly as many as it can.

import { MAX_PEOPLE } from '#common/protocol/limits.ts';
import type { ChatChannel } from '#room/match/chat-channel.ts';
import type { Names } from '#room/people/names.ts';
import { emptyHanded, expireRecords } from '#room/store/erasure/expiry.ts';
import type { Store } from '#room/store/store.ts';

const DAY_MS = 24 * 3600_000;
const LONGEST_WAIT_MS = DAY_MS / 4;
const CROWDED = 0.9 * MAX_PEOPLE;
/** Visitors forgotten at once, and the least time between two such clearances. */
const CLEARED = 0.1 * MAX_PEOPLE;
const CLEARANCE_MS = 10_000;

export class Retention {
  readonly #store: Store;
  readonly #names: Names;
  readonly #lobbyChat: ChatChannel;
  readonly #keepMs: number;
  #expireAt = -Infinity;
  #clearAt = -Infinity;
  #running: Promise<void> | undefined;

  constructor(store: Store, names: Names, lobbyChat: ChatChannel, keepDays = Infinity) {
    this.#store = store;
    this.#names = names;
    this.#lobbyChat = lobbyChat;
    this.#keepMs = keepDays * DAY_MS;
  }

  /** Does whatever is due. It never rejects: the data folder tells the host of a refusal. */
  sweep(): Promise<void> {
    this.#running ??= this.#sweep(Date.now())
      .catch(() => undefined)
      .finally(() => (this.#running = undefined));
    return this.#running;
  }

  async #sweep(now: number): Promise<void> {
    if (this.#keepMs < Infinity && now >= this.#expireAt) {
      await this.#expire(now - this.#keepMs);
      this.#expireAt = now + Math.min(LONGEST_WAIT_MS, this.#keepMs / 4);
    }
    if (this.#store.people.count > CROWDED && now >= this.#clearAt) {
      this.#clearAt = now + CLEARANCE_MS;
      await this.#clearVisitors();
    }
  }

  async #expire(before: number): Promise<void> {
    const { data, people, switches } = this.#store;
    this.#lobbyChat.expire(before);
    const records = await expireRecords(data, before);
    // Should Sala be killed, those who are here all day must not count as absent at its next start.
    for (const { person } of this.#names.present()) people.change(person, { seenAt: Date.now() });
    const absent = people.all.filter(({ seenAt, erasing }) => seenAt < before && !erasing);
    for (const person of absent) people.forget(person);
    await people.saved();
    if (records || absent.length > 0) await switches.set({ rewriteDue: true });
  }

  async #clearVisitors(): Promise<void> {
    const { data, people } = this.#store;
    const visitors = (await emptyHanded(data))
      .flatMap((id) => people.get(id) ?? [])
      .filter(
        ({ code, listed, renamed, muted, removed, erasing }) =>
          !(code || listed || renamed || muted || removed || erasing),
      )
      .filter(({ id }) => this.#names.clientsOf(id).length === 0)
      .sort((a, b) => a.seenAt - b.seenAt);
    for (const person of visitors.slice(0, CLEARED)) people.forget(person);
  }
}
