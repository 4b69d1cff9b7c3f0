// Finds someone a seat: at a new table, at the next that is waiting, or through the queue.

import type { Game } from '#common/game/contract.ts';
import { changeOptions, defaultOptions, type MatchOptions } from '#common/match/options.ts';
import type { LobbyCommand } from '#common/protocol/commands.ts';
import { titleFor } from '#common/protocol/given-names.ts';
import { CREATES_PER_MINUTE, LADDER_TABLES } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import { SerialQueue } from '#common/serial-queue.ts';
import type { MatchRegistry } from '../match/registry.ts';
import { MATCH_FAILED } from '../match/runner.ts';
import type { Client } from '../people/clients.ts';
import type { Names } from '../people/names.ts';
import type { Request } from '../people/request.ts';
import { GAME_OFF, type Rulings } from '../people/rulings.ts';
import type { Who } from '../people/who.ts';
import { Queue } from './queue.ts';

type SeatWish = Extract<LobbyCommand, { game: string }>;

const TOO_MANY_CREATED = refuse('rate_limited', `a key may create ${CREATES_PER_MINUTE} matches a minute`);

export class Matchmaker {
  readonly queue: Queue;

  readonly #games: readonly Game[];
  readonly #names: Names;
  readonly #matches: MatchRegistry;
  readonly #rulings: Rulings;
  readonly #ladderOpen: boolean;
  readonly #creations = new WeakMap<Client, TokenBucket>();
  /** One at a time, so that thirty people who ask at once fill one table after another. */
  readonly #nextTables = new SerialQueue();

  constructor(games: readonly Game[], who: Who, matches: MatchRegistry, ladderTables = LADDER_TABLES) {
    this.queue = new Queue(games, who, matches, ladderTables);
    this.#ladderOpen = ladderTables > 0;
    this.#games = games;
    this.#names = who.names;
    this.#matches = matches;
    this.#rulings = who.rulings;
  }

  async findSeat(client: Client, request: Request, command: SeatWish): Promise<Refusal | undefined> {
    const { maps } = this.#matches.services;
    const game = this.#games.find(({ id }) => id === command.game);
    if (!game)
      return refuse('bad_message', `game: it must be one of ${this.#games.map(({ id }) => id).join(', ')}`);
    if (!this.#rulings.offers(game.id)) return GAME_OFF;
    const usual = defaultOptions(game, maps, '');
    if (command.type === 'queue') {
      if (command.ladder && !this.#ladderOpen) return refuse('ladder_off', 'this server runs no ladder');
      if (command.ladder && command.teams)
        return refuse('bad_message', 'teams: the ladder is one against one');
      const { refusal } = changeOptions(game, maps, usual, { teams: command.teams });
      return refusal ?? this.#enqueue(client, request, command, game);
    }
    if (command.type === 'next_table') {
      return this.#nextTables.run(() => this.#nextTable(client, request, command, game, usual));
    }
    const options = changeOptions(game, maps, usual, command);
    return options.refusal ?? this.#create(client, request, command, game, options.value);
  }

  #enqueue(
    client: Client,
    request: Request,
    { name, teams = 0, ladder = false, feed, stream }: Extract<SeatWish, { type: 'queue' }>,
    game: Game,
  ): Refusal | undefined {
    const { refusal } = this.#names.claim(client, name);
    if (refusal) return refusal;
    client.delivery = { feed, stream };
    this.#matches.displaceTwins(client);
    this.#matches.move(client, undefined);
    this.queue.add({ client, game, teams, ladder, request, delivery: client.delivery });
    return undefined;
  }

  /** With no title, it is named after its creator. */
  async #create(
    client: Client,
    request: Request,
    wish: SeatWish,
    game: Game,
    options: MatchOptions,
  ): Promise<Refusal | undefined> {
    const refusal = this.#matches.refusalFor(1) ?? (this.#mayCreate(client) ? undefined : TOO_MANY_CREATED);
    // The name comes first, so that a refusal leaves no empty match behind.
    const claimed = refusal ? { refusal } : this.#names.claim(client, wish.name);
    if (claimed.refusal) return claimed.refusal;
    const { name, person } = claimed.value;
    // Should the new match fail them, they keep the seat that they have.
    this.#matches.find(client.seatedAt)?.heard(client.id, name);
    const titled = {
      title: options.title || titleFor(name),
      titledBy: { person, typed: options.title !== '' },
    };
    return (
      this.#matches.tryCreate(game, { ...options, ...titled })?.seat(request, name, wish) ?? MATCH_FAILED
    );
  }

  #mayCreate(client: Client): boolean {
    const { now } = this.#matches.services.clock;
    const allowance =
      this.#creations.get(client) ?? new TokenBucket(CREATES_PER_MINUTE / 60, CREATES_PER_MINUTE, now);
    this.#creations.set(client, allowance);
    return allowance.take(now);
  }

  async #nextTable(
    client: Client,
    request: Request,
    wish: Extract<SeatWish, { type: 'next_table' }>,
    game: Game,
    usual: MatchOptions,
  ): Promise<Refusal | undefined> {
    const waiting = this.#matches.all.filter(({ listing }) => {
      return listing.game === game.id && listing.phase === 'waiting' && listing.open;
    });
    // Company first: an empty main table would split those who came together.
    for (const match of waiting.filter(({ listing }) => listing.players > 0 || wish.like === undefined)) {
      const refusal = await match.seat(request, wish.name, wish);
      if (!refusal || refusal.code === 'name_taken') return refusal;
    }
    const model = this.#matches.find({ game: game.id, match: wish.like ?? '' })?.options ?? usual;
    return this.#create(client, request, wish, game, { ...model, title: '' });
  }
}
