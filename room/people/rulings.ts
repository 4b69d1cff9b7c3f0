// The host's standing choices, in memory, where every command is checked against them. A change holds
// at once, and its promise says whether it reached the disk.

import { randomUUID } from 'node:crypto';
import { refuse } from '#common/protocol/refusals.ts';
import type { Ruling, RulingStore } from '../store/rulings.ts';

export const GAME_OFF = refuse('game_off', 'the host has taken that game off offer');

interface Subject {
  readonly id: string;
  readonly account?: string;
  readonly name?: string;
}

type Change = Partial<Pick<Ruling, 'name' | 'renamed' | 'muted' | 'removed'>>;

/** What a command is checked against. */
export interface RulingSource {
  on(person: Subject): (Change & Pick<Ruling, 'name'>) | undefined;
  offers(game: string): boolean;
}

export class Rulings implements RulingSource {
  /** The ids of all the games, on offer or not. */
  readonly games: readonly string[];

  readonly #store: RulingStore;
  readonly #byId = new Map<string, Ruling>();
  /** By the hash of a key or of a lasting secret. The two are hashed apart, and so never meet. */
  readonly #byHash = new Map<string, Ruling>();
  readonly #listeners: ((ruling: Ruling) => void)[] = [];
  #withdrawn: readonly string[] = [];

  constructor(store: RulingStore, games: readonly string[]) {
    this.#store = store;
    this.games = games;
  }

  async load(): Promise<void> {
    for (const ruling of await this.#store.all()) this.#byId.set(ruling.id, ruling);
    this.#index();
    this.#withdrawn = await this.#store.withdrawnGames();
  }

  onChange(listener: (ruling: Ruling) => void): void {
    this.#listeners.push(listener);
  }

  get offered(): string[] {
    return this.games.filter((game) => this.offers(game));
  }

  get removed(): Ruling[] {
    return [...this.#byId.values()].filter(({ removed }) => removed);
  }

  offers(game: string): boolean {
    return !this.#withdrawn.includes(game);
  }

  offer(games: readonly string[]): Promise<void> {
    this.#withdrawn = this.games.filter((game) => !games.includes(game));
    return this.#store.withdraw(this.#withdrawn);
  }

  on({ id, account }: Subject): Ruling | undefined {
    return this.#byHash.get(id) ?? (account === undefined ? undefined : this.#byHash.get(account));
  }

  /** Adds to whatever has been decided about someone. */
  rule(person: Subject, change: Change): Promise<void> {
    const earlier = this.on(person) ?? {
      id: randomUUID(),
      account: undefined,
      name: '',
      renamed: false,
      muted: false,
      removed: false,
    };
    const name = earlier.renamed ? earlier.name : (person.name ?? earlier.name);
    return this.amend(
      { ...earlier, player: person.id, account: person.account ?? earlier.account, name },
      change,
    );
  }

  amend(earlier: Ruling, change: Change): Promise<void> {
    const ruling = { ...earlier, ...change };
    const binds = ruling.renamed || ruling.muted || ruling.removed;
    if (binds) this.#byId.set(ruling.id, ruling);
    else this.#byId.delete(ruling.id);
    this.#index();
    for (const listener of this.#listeners) listener(ruling);
    return binds ? this.#store.put(ruling) : this.#store.delete(ruling.id);
  }

  #index(): void {
    this.#byHash.clear();
    for (const ruling of this.#byId.values()) {
      this.#byHash.set(ruling.player, ruling);
      if (ruling.account !== undefined) this.#byHash.set(ruling.account, ruling);
    }
  }
}
