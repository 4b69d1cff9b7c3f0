// Every match that is running: each game's main table, and those that people have made.

import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import { sparingly } from '#broker/warnings.ts';
import type { Game } from '#common/game/contract.ts';
import { defaultOptions, type MatchOptions } from '#common/match/options.ts';
import type { TablePolicy } from '#common/match/policies/table-policy.ts';
import type { PlayerId } from '#common/match/seating.ts';
import type { Checked } from '#common/protocol/check.ts';
import { MAX_MATCHES } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { MAIN_TABLE, type MatchAddress, matchKey, sameMatch } from '#common/protocol/topics.ts';
import type { LeaveReason } from '#common/protocol/view.ts';
import type { Client, Clients } from '../people/clients.ts';
import type { Names } from '../people/names.ts';
import type { MatchHandle, MatchLauncher, MatchPlan } from './handle.ts';
import { MainTables } from './main-tables.ts';
import type { Recovered } from './persistence/checkpoint.ts';
import { MatchRunner } from './runner.ts';
import type { Admitted, MatchServices, SeatRequest } from './services.ts';

/** No vowels, so that a code spells no word, and nothing that is misread from a board. */
const CODE_LETTERS = 'BCDFGHJKMNPQRTVWXZ34679';
const CODE_LENGTH = 4;

export interface MatchObserver {
  admitted?(client: Client, address: MatchAddress): void;
  released?(client: Client, reason: LeaveReason, address: MatchAddress): void;
  /** With the error that ended it, if one did. */
  closed?(address: MatchAddress, error: unknown): void;
}

/** Those of a match's services that the registry does not provide itself. */
type SharedServices = Omit<MatchServices, 'describe' | 'admit' | 'released' | 'tell' | 'closed'>;

export class MatchRegistry {
  readonly services: MatchServices;

  readonly #games: readonly Game[];
  readonly #clients: Clients;
  readonly #names: Names;
  readonly #maxMatches: number;
  readonly #mainTables: MainTables;
  readonly #failed: (address: Partial<MatchAddress>, error: unknown) => void;
  readonly #observers: MatchObserver[] = [];
  /** Oldest first. */
  readonly #running = new Map<string, MatchHandle>();
  #launcher: MatchLauncher = {
    refusal: () => this.services.load.tableRefusal(),
    launch: (plan) => new MatchRunner(this.services, plan),
  };

  /** `maxMatches` does not count the main tables. */
  constructor(
    games: readonly Game[],
    clients: Clients,
    names: Names,
    shared: SharedServices,
    log: Logger,
    maxMatches = MAX_MATCHES,
  ) {
    this.#games = games;
    this.#clients = clients;
    this.#names = names;
    this.#maxMatches = maxMatches;
    this.services = {
      ...shared,
      describe: (player) => names.describe(player),
      admit: async (guest, address) => this.#admit(guest, address),
      released: (player, address, reason) => this.#released(player, address, reason),
      tell: (player, message) => clients.tell(player, message),
      closed: (address, error) => this.#closed(address, error),
    };
    const warn = sparingly(log);
    this.#failed = (address, err) => warn('A match failed and was ended', { err, ...address });
    this.#mainTables = new MainTables(shared.clock, (game) => this.#openMainTable(game));
  }

  /** Opens the main tables. Without a launcher, every match runs in this process. */
  start(launcher = this.#launcher): void {
    this.#launcher = launcher;
    for (const game of this.#games) this.#mainTables.open(game);
  }

  get all(): MatchHandle[] {
    return [...this.#running.values()];
  }

  serves(game: string): boolean {
    return this.#games.some(({ id }) => id === game);
  }

  find(address: MatchAddress | undefined): MatchHandle | undefined {
    return address && this.#running.get(matchKey(address));
  }

  /** Why that many more matches may not be made now. */
  refusalFor(more: number): Refusal | undefined {
    const most = this.#maxMatches;
    const excess = this.#excess(more);
    if (excess <= 0 || excess <= this.#kept().length) return this.#launcher.refusal();
    return refuse('too_many_matches', `this server runs up to ${most} matches beside the main tables`);
  }

  /** An ordinary match closes at its next tick, unless someone is seated first. */
  create(game: Game, options: MatchOptions, policy?: TablePolicy): MatchHandle {
    const excess = this.#excess(1);
    if (excess > 0) void this.#kept()[excess - 1]?.end('ended');
    const letter = (): string => CODE_LETTERS.charAt(randomInt(CODE_LETTERS.length));
    let address: MatchAddress;
    do address = { game: game.id, match: Array.from({ length: CODE_LENGTH }, letter).join('') };
    while (this.find(address));
    return this.open({ game, address, options, policy });
  }

  /** As `create`, for a caller that has people to answer: a game that throws is logged, and gives no match. */
  tryCreate(game: Game, options: MatchOptions, policy?: TablePolicy): MatchHandle | undefined {
    return this.#attempt({ game: game.id }, () => this.create(game, options, policy));
  }

  /** Throws, and changes nothing, if the checkpoint makes no match. */
  restore(address: MatchAddress, recovered: Recovered | undefined): void {
    const game = this.#games.find(({ id }) => id === address.game);
    if (!game) throw new Error('there is no such game');
    const empty = this.find(address);
    this.open({
      game,
      address: { game: game.id, match: address.match },
      options: this.#usual(game),
      recovered,
    });
    empty?.shutDown();
  }

  /** It takes the place of any match at that address. */
  open(plan: MatchPlan): MatchHandle {
    const match = this.#launcher.launch(plan);
    this.#running.set(matchKey(plan.address), match);
    return match;
  }

  observe(observer: MatchObserver): void {
    this.#observers.push(observer);
  }

  /** Gives up whatever seat the key holds, for one at `address` or for none. */
  move(client: Client, address: MatchAddress | undefined): void {
    const former = client.seatedAt;
    client.seatedAt = address;
    if (former) this.find(former)?.evict(client.id, () => !sameMatch(client.seatedAt ?? {}, former));
    if (former || address) this.#tellTwins(client);
  }

  /** A player sits in one place, so their other keys lose their seats. Gives the one whose seat is at `address`. */
  displaceTwins(client: Client, address?: MatchAddress): PlayerId | undefined {
    let from: PlayerId | undefined;
    for (const twin of this.#names.twinsOf(client)) {
      if (!twin.seatedAt) continue;
      this.#clients.tell(twin.id, { type: 'unseated', ...twin.seatedAt, reason: 'moved' });
      if (
        !from &&
        sameMatch(address ?? {}, twin.seatedAt) &&
        !sameMatch(client.seatedAt ?? {}, twin.seatedAt)
      ) {
        from = twin.id;
        twin.seatedAt = undefined;
      } else {
        this.move(twin, undefined);
      }
    }
    return from;
  }

  #tellTwins(client: Client): void {
    for (const { id } of this.#names.twinsOf(client))
      this.#clients.tell(id, { type: 'elsewhere', at: client.seatedAt ?? null });
  }

  #excess(more: number): number {
    return this.#running.size - this.#games.length + more - this.#maxMatches;
  }

  /** They give way to a match that has people. */
  #kept(): MatchHandle[] {
    return this.all.filter(({ listing }) => listing.players === 0).filter(({ report }) => report.kept);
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
      this.#failed(address, error);
      return undefined;
    }
  }

  #usual(game: Game): MatchOptions {
    return defaultOptions(game, this.services.maps, 'Main table');
  }

  #admit({ player, name, delivery }: SeatRequest, address: MatchAddress): Checked<Admitted> {
    const client = this.#clients.get(player);
    if (!client) return { refusal: refuse('not_seated', 'this key has been silent for too long') };
    const claimed = this.#names.claim(client, name);
    if (claimed.refusal) return claimed;
    client.delivery = delivery;
    const from = this.displaceTwins(client, address);
    this.move(client, address);
    for (const observer of this.#observers) observer.admitted?.(client, address);
    return { value: { name: claimed.value.name, person: claimed.value.person, from } };
  }

  #released(player: PlayerId, address: MatchAddress, reason: LeaveReason): void {
    const client = this.#clients.get(player);
    if (!client?.seatedAt || !sameMatch(client.seatedAt, address)) return;
    client.seatedAt = undefined;
    this.#tellTwins(client);
    for (const observer of this.#observers) observer.released?.(client, reason, address);
  }

  #closed(address: MatchAddress, error: unknown): void {
    this.#running.delete(matchKey(address));
    // A match that threw may have admitted someone whom it never seated.
    if (error !== undefined) for (const { id } of this.#clients.all) this.#released(id, address, 'failed');
    if (error !== undefined) this.#failed(address, error);
    for (const observer of this.#observers) observer.closed?.(address, error);
    const game = this.#games.find(({ id }) => id === address.game);
    if (!game || address.match !== MAIN_TABLE) return;
    if (error === undefined) this.#mainTables.open(game);
    else this.#mainTables.failed(game);
  }
}
