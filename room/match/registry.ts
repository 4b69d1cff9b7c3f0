// Every match that is running: each game's main table, and those that people have made.

import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import type { Outside } from '#broker/outside/bus.ts';
import type { Game } from '#common/game/contract.ts';
import { defaultOptions, type MapFinder, type MatchOptions } from '#common/match/options.ts';
import type { PlayerId } from '#common/match/seating.ts';
import type { Bus } from '#common/protocol/bus.ts';
import type { Checked } from '#common/protocol/check.ts';
import { MAX_MATCHES } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { MAIN_TABLE, type MatchAddress, matchKey, sameMatch } from '#common/protocol/topics.ts';
import type { LeaveReason } from '#common/protocol/view.ts';
import type { WorkerTerms } from '../cluster/protocol.ts';
import type { People, Person } from '../people/people.ts';
import type { Clock } from '../scheduler.ts';
import type { Store } from '../store/store.ts';
import type { WriteQueue } from '../store/write-queue.ts';
import type { SeatRequest } from './channels.ts';
import { type FailureLog, failureLog } from './failure-log.ts';
import type { MatchHandle, MatchPlan, Placer } from './handle.ts';
import { LoadGuard } from './load/load-guard.ts';
import { type Meter, NO_METER } from './load/meter.ts';
import { MainTables } from './main-tables.ts';
import type { Recovered } from './persistence/checkpoint.ts';
import type { Refereeing } from './refereeing.ts';
import { MatchRunner } from './runner.ts';
import type { MatchServices } from './services.ts';

/** No vowels, so that a code spells no word, and nothing that is misread from a board. */
const CODE_LETTERS = 'BCDFGHJKMNPQRTVWXZ34679';
const CODE_LENGTH = 4;

export interface RoomParts {
  readonly bus: Bus;
  /** The link that the bus is on, when the broker is an outside one. */
  readonly outside?: Outside;
  readonly clock: Clock;
  readonly games: readonly Game[];
  readonly maps: MapFinder;
  readonly log: Logger;
  readonly store: Store;
  /** False when the host has turned it off. */
  readonly chat: boolean;
  /** Bytes. */
  readonly replayBudget: number;
  /** Not counting the main tables. `MAX_MATCHES` when left out. */
  readonly maxMatches?: number;
  /** `MAX_KEYS` when left out. */
  readonly maxKeys?: number;
  /** When left out, nothing is measured to cost anything. */
  readonly meter?: Meter;
  /** Set on an outside broker, where workers may come. */
  readonly workers?: WorkerTerms;
  /** Hands the matches to a caller that will make some of its own, once the room is open. */
  lendMatches?(matches: MatchRegistry): void;
}

export interface SeatObserver {
  admitted(person: Person): void;
  released(person: Person, reason: LeaveReason): void;
}

export class MatchRegistry {
  readonly services: MatchServices;

  readonly #parts: RoomParts;
  readonly #people: People;
  readonly #placer: Placer | undefined;
  readonly #mainTables: MainTables;
  readonly #failed: FailureLog;
  readonly #observers: SeatObserver[] = [];
  /** Oldest first. */
  readonly #running = new Map<string, MatchHandle>();

  constructor(parts: RoomParts, people: People, writeQueue: WriteQueue, placer?: Placer) {
    const { bus, clock, maps, games, store } = parts;
    this.#parts = parts;
    this.#people = people;
    this.#placer = placer;
    this.services = {
      bus,
      clock,
      maps,
      load: new LoadGuard(clock, parts.meter ?? NO_METER, parts.log),
      writeQueue,
      chatLog: store.chat,
      describe: (player) => people.describe(player),
      admit: async (guest, address) => this.#admit(guest, address),
      released: (player, address, reason) => this.#released(player, address, reason),
      tell: (player, message) => people.tell(player, message),
      closed: (address, error) => this.#closed(address, error),
    };
    this.#failed = failureLog(parts.log, clock);
    this.#mainTables = new MainTables(clock, (game) => this.#openMainTable(game));
    for (const game of games) this.#mainTables.open(game);
    parts.lendMatches?.(this);
  }

  get all(): MatchHandle[] {
    return [...this.#running.values()];
  }

  find(address: MatchAddress | undefined): MatchHandle | undefined {
    return address && this.#running.get(matchKey(address));
  }

  /** Why that many more matches may not be made now. */
  refusalFor(more: number): Refusal | undefined {
    const { games, maxMatches = MAX_MATCHES } = this.#parts;
    if (this.#running.size - games.length + more > maxMatches)
      return refuse(
        'too_many_matches',
        `this server runs up to ${maxMatches} matches beside the main tables`,
      );
    const { load } = this.services;
    const ofWorkers = this.#placer?.refusal();
    // The checkpoints of a worker's matches are held here.
    return ofWorkers === undefined ? load.tableRefusal() : (ofWorkers ?? load.memoryRefusal());
  }

  /** Without a referee, the match closes at its next tick unless someone is seated first. With one, it runs here. */
  create(game: Game, options: MatchOptions): MatchHandle;
  create(game: Game, options: MatchOptions, refereeing: Refereeing): MatchRunner;
  create(game: Game, options: MatchOptions, refereeing?: Refereeing): MatchHandle {
    let code: string;
    do
      code = Array.from({ length: CODE_LENGTH }, () => CODE_LETTERS[randomInt(CODE_LETTERS.length)]).join('');
    while (this.find({ game: game.id, match: code }));
    if (refereeing) return this.#list(new MatchRunner(this.services, game, code, options, { refereeing }));
    return this.open({ game, address: { game: game.id, match: code }, options });
  }

  /** As `create`, for a caller that has people to answer: a game that throws is logged, and gives no match. */
  tryCreate(game: Game, options: MatchOptions): MatchHandle | undefined {
    return this.#attempt({ game: game.id }, () => this.create(game, options));
  }

  /** Throws, and changes nothing, if the checkpoint makes no match. */
  restore(address: MatchAddress, recovered: Recovered | undefined): void {
    const game = this.#parts.games.find(({ id }) => id === address.game);
    if (!game) throw new Error('there is no such game');
    const empty = this.find(address);
    this.open({
      game,
      address: { game: game.id, match: address.match },
      options: this.#usual(game),
      recovered,
    });
    empty?.suspend?.();
  }

  /** On a worker if there is one. It takes the place of any match at that address. */
  open(plan: MatchPlan): MatchHandle {
    const { game, address, options, recovered } = plan;
    return this.#list(
      this.#placer?.place(this.services, plan) ??
        new MatchRunner(this.services, game, address.match, options, { recovered }),
    );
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

  /** A recovered one may have taken the place while it was empty. */
  #openMainTable(game: Game): boolean {
    const address = { game: game.id, match: MAIN_TABLE };
    const table =
      this.find(address) ??
      this.#attempt(address, () => this.open({ game, address, options: this.#usual(game) }));
    return table !== undefined;
  }

  #attempt(address: Partial<MatchAddress>, open: () => MatchHandle): MatchHandle | undefined {
    try {
      return open();
    } catch (error) {
      return void this.#failed(address, error);
    }
  }

  #usual(game: Game): MatchOptions {
    return defaultOptions(game, this.#parts.maps, 'Main table');
  }

  #list(match: MatchHandle): MatchHandle {
    this.#running.set(matchKey(match.address), match);
    return match;
  }

  #admit({ player, name, delivery }: SeatRequest, address: MatchAddress): Checked<string> {
    const person = this.#people.get(player);
    if (!person) return { refusal: refuse('not_seated', 'this key has been silent for too long') };
    const claimed = this.#people.claimName(person, name);
    if (claimed.refusal) return claimed;
    person.delivery = delivery;
    this.move(person, address);
    for (const observer of this.#observers) observer.admitted(person);
    return claimed;
  }

  #released(player: PlayerId, address: MatchAddress, reason: LeaveReason): void {
    const person = this.#people.get(player);
    if (!person?.seatedAt || !sameMatch(person.seatedAt, address)) return;
    person.seatedAt = undefined;
    for (const observer of this.#observers) observer.released(person, reason);
  }

  #closed(address: MatchAddress, error: unknown): void {
    this.#running.delete(matchKey(address));
    // A match that threw may have admitted someone whom it never seated.
    if (error !== undefined) for (const { id } of this.#people.all) this.#released(id, address, 'failed');
    if (error !== undefined) this.#failed(address, error);
    const game = this.#parts.games.find(({ id }) => id === address.game);
    if (!game || address.match !== MAIN_TABLE) return;
    if (error === undefined) this.#mainTables.open(game);
    else this.#mainTables.failed(game);
  }
}
