// The lists of a `welcome`, as JSON that one `hello` after another can share.

import type { Welcome } from '#common/protocol/answers.ts';
import { MAX_LISTED_NAMES } from '#common/protocol/limits.ts';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import type { ChatLine, MatchListing } from '#common/protocol/view.ts';
import type { Clients } from '../people/clients.ts';
import type { Clock } from '../scheduler.ts';

/** Matches and keys that may be read for them. Short lists are always fresh, and the longest half a second old. */
const ENTRIES_A_SECOND = 20_000;

export type WelcomeHead = Omit<Welcome, 'matches' | 'online' | 'chat'>;

export class WelcomeLists {
  readonly #clock: Clock;
  readonly #clients: Clients;
  readonly #listings: () => MatchListing[];
  readonly #budget: TokenBucket;
  /** The list of names is left open, for a newcomer's to be added. */
  #lists = Buffer.alloc(0);
  #names = new Set<string>();
  #chat: { readonly lines: readonly ChatLine[]; readonly json: Buffer } | undefined;

  constructor(clock: Clock, clients: Clients, listings: () => MatchListing[]) {
    this.#clock = clock;
    this.#clients = clients;
    this.#listings = listings;
    this.#budget = new TokenBucket(ENTRIES_A_SECOND, ENTRIES_A_SECOND, clock.now);
  }

  /** The whole answer, as JSON. */
  complete(head: WelcomeHead, chat: readonly ChatLine[]): Uint8Array {
    if (this.#budget.spend(0, this.#clock.now) === 0) this.#refresh();
    if (this.#chat?.lines !== chat)
      this.#chat = { lines: chat, json: Buffer.from(`],"chat":${JSON.stringify(chat)}}`) };
    const names = this.#names;
    const missing = names.size < MAX_LISTED_NAMES && !names.has(head.name);
    const own = missing ? `${names.size > 0 ? ',' : ''}${JSON.stringify(head.name)}` : '';
    const opening = JSON.stringify(head).slice(0, -1);
    return Buffer.concat([Buffer.from(opening), this.#lists, Buffer.from(own), this.#chat.json]);
  }

  #refresh(): void {
    const [matches, online] = [this.#listings(), this.#clients.online()];
    this.#budget.spend(matches.length + this.#clients.all.length, this.#clock.now);
    this.#names = new Set(online);
    this.#lists = Buffer.from(
      `,"matches":${JSON.stringify(matches)},"online":${JSON.stringify(online).slice(0, -1)}`,
    );
  }
}
