// Every match that is running: each game's main table, and those that people have made.

import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import type { Game } from '#common/game/contract.ts';
import type { LeaveReason } from '#common/match/match-table.ts';
import { defaultOptions, type MapFinder, type MatchOptions } from '#common/match/options.ts';
import type { PlayerId } from '#common/match/seating.ts';
import type { Bus } from '#common/protocol/bus.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { MAIN_TABLE, type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import type { Host } from './hosting/host.ts';
import { HostedMatch, type Recovered } from './hosting/hosted-match.ts';
import type { Archive } from './keeping/archive.ts';
import type { People, Person } from './people.ts';
import type { Clock } from './scheduler.ts';
import type { Store } from './store/store.ts';

/** No vowels, so that a code spells no word, and nothing that is misread from a board. */
const CODE_LETTERS = 'BCDFGHJKMNPQRTVWXZ34679';
const CODE_LENGTH = 4;

export interface RoomParts {
  readonly bus: Bus;
  readonly clock: Clock;
  readonly games: readonly Game[];
  readonly maps: MapFinder;
  readonly log: Logger;
  readonly store: Store;
  /** False when the host has turned it off. */
  readonly chat: boolean;
  /** Bytes. */
  readonly replayBudget: number;
}

export interface SeatObserver {
  admitted(person: Person): void;
  released(person: Person, reason: LeaveReason): void;
}

export class Matches {
  readonly #parts: RoomParts;
  readonly #people: People;
  readonly #host: Host;
  readonly #observers: SeatObserver[] = [];
  /** Oldest first. */
  readonly #running = new Map<string, HostedMatch>();

  constructor(parts: RoomParts, people: People, archive: Archive) {
    const { bus, clock, maps, games, store } = parts;
    this.#parts = parts;
    this.#people = people;
    this.#host = {
      bus,
      clock,
      maps,
      archive,
      chatLog: store.chat,
      describe: (player) => people.describe(player),
      admit: async (player, name, address) => this.#admit(player, name, address),
      released: (player, address, reason) => this.#released(player, address, reason),
      tell: (player, message) => people.tell(player, message),
      closed: (address, error) => this.#closed(address, error),
    };
    for (const game of games) this.#openMainTable(game);
  }

  get all(): HostedMatch[] {
    return [...this.#running.values()];
  }

  find(address: MatchAddress | undefined): HostedMatch | undefined {
    return address && this.#running.get(keyOf(address));
  }

  /** The match closes at its next tick unless someone is seated first. */
  create(game: Game, options: MatchOptions): HostedMatch {
    let code: string;
    do
      code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
    while (this.find({ game: game.id, match: code }));
    return this.#open(game, code, options);
  }

  /** Throws, and changes nothing, if the checkpoint makes no match. */
  restore(address: MatchAddress, recovered: Recovered): void {
    const game = this.#parts.games.find(({ id }) => id === address.game);
    if (!game) throw new Error('there is no such game');
    const empty = this.find(address);
    this.#open(game, address.match, this.#usual(game), recovered);
    empty?.suspend();
  }

  observe(observer: SeatObserver): void {
    this.#observers.push(observer);
  }

  /** Gives up whatever seat the person holds, for one at `address` or for none. */
  move(person: Person, address: MatchAddress | undefined): void {
    const former = person.seatedAt;
    person.seatedAt = address;
    if (former) this.find(former)?.evict(person.id, () => !sameMatch(person.seatedAt ?? {}, former));
  }

  #openMainTable(game: Game): void {
    this.#open(game, MAIN_TABLE, this.#usual(game));
  }

  #usual(game: Game): MatchOptions {
    return defaultOptions(game, this.#parts.maps, 'Main table');
  }

  #open(game: Game, code: string, options: MatchOptions, recovered?: Recovered): HostedMatch {
    const match = new HostedMatch(this.#host, game, code, options, recovered);
    this.#running.set(keyOf(match.address), match);
    return match;
  }

  #admit(player: PlayerId, name: string, address: MatchAddress): Refusal | undefined {
    const person = this.#people.get(player);
    if (!person) return refuse('not_seated', 'this key has been silent for too long');
    const refusal = this.#people.claimName(person, name);
    if (refusal) return refusal;
    this.move(person, address);
    for (const observer of this.#observers) observer.admitted(person);
    return undefined;
  }

  #released(player: PlayerId, address: MatchAddress, reason: LeaveReason): void {
    const person = this.#people.get(player);
    if (!person?.seatedAt || !sameMatch(person.seatedAt, address)) return;
    person.seatedAt = undefined;
    for (const observer of this.#observers) observer.released(person, reason);
  }

  #closed(address: MatchAddress, error: unknown): void {
    this.#running.delete(keyOf(address));
    if (error !== undefined)
      this.#parts.log.error({ err: error, ...address }, 'A match failed and was ended');
    const game = this.#parts.games.find(({ id }) => id === address.game);
    if (game && address.match === MAIN_TABLE) this.#openMainTable(game);
  }
}

function keyOf({ game, match }: MatchAddress): string {
  return `${game}/${match}`;
}
