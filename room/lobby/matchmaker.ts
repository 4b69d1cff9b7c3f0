// Finds someone a seat: at a new table, at the next that is waiting, or through the queue.

import type { Game } from '#common/game/contract.ts';
import { changeOptions, defaultOptions, type MatchOptions } from '#common/match/options.ts';
import type { LobbyCommand } from '#common/protocol/commands.ts';
import { titleFor } from '#common/protocol/given-names.ts';
import { CREATES_PER_MINUTE } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import { SerialQueue } from '#common/serial-queue.ts';
import type { MatchRegistry } from '../match/registry.ts';
import { MATCH_FAILED } from '../match/runner.ts';
import type { People, Person } from '../people/people.ts';
import type { Request } from '../people/request.ts';
import { GAME_OFF, type Rulings } from '../people/rulings.ts';
import { Queue } from './queue.ts';

type SeatWish = Extract<LobbyCommand, { game: string }>;

const TOO_MANY_CREATED = refuse('rate_limited', `a key may create ${CREATES_PER_MINUTE} matches a minute`);

export class Matchmaker {
  readonly queue: Queue;

  readonly #games: readonly Game[];
  readonly #people: People;
  readonly #matches: MatchRegistry;
  readonly #rulings: Rulings;
  readonly #creations = new WeakMap<Person, TokenBucket>();
  /** One at a time, so that thirty people who ask at once fill one table after another. */
  readonly #nextTables = new SerialQueue();

  constructor(games: readonly Game[], people: People, matches: MatchRegistry, rulings: Rulings) {
    this.queue = new Queue(games, matches, rulings);
    this.#games = games;
    this.#people = people;
    this.#matches = matches;
    this.#rulings = rulings;
  }

  async findSeat(person: Person, request: Request, command: SeatWish): Promise<Refusal | undefined> {
    const { maps } = this.#matches.services;
    const game = this.#games.find(({ id }) => id === command.game);
    if (!game)
      return refuse('bad_message', `game: it must be one of ${this.#games.map(({ id }) => id).join(', ')}`);
    if (!this.#rulings.offers(game.id)) return GAME_OFF;
    if (command.type === 'queue') return this.#enqueue(person, request, command, game);
    const usual = defaultOptions(game, maps, '');
    if (command.type === 'next_table') {
      return this.#nextTables.run(() => this.#nextTable(person, request, command, game, usual));
    }
    const options = changeOptions(game, maps, usual, command);
    return options.refusal ?? this.#create(person, request, command, game, options.value);
  }

  #enqueue(
    person: Person,
    request: Request,
    { name, feed, stream }: SeatWish,
    game: Game,
  ): Refusal | undefined {
    const { refusal } = this.#people.claimName(person, name);
    if (refusal) return refusal;
    person.delivery = { feed, stream };
    this.#matches.move(person, undefined);
    this.queue.add({ person, game, request, delivery: person.delivery });
    return undefined;
  }

  /** With no title, it is named after its creator. */
  async #create(
    person: Person,
    request: Request,
    wish: SeatWish,
    game: Game,
    options: MatchOptions,
  ): Promise<Refusal | undefined> {
    const refusal = this.#matches.refusalFor(1) ?? (this.#mayCreate(person) ? undefined : TOO_MANY_CREATED);
    // The name comes first, so that a refusal leaves no empty match behind.
    const name = refusal ? { refusal } : this.#people.claimName(person, wish.name);
    if (name.refusal) return name.refusal;
    // Should the new match fail them, they keep the seat that they have.
    this.#matches.find(person.seatedAt)?.heard(person.id, name.value);
    const title = options.title || titleFor(name.value);
    return (
      this.#matches.tryCreate(game, { ...options, title })?.seat(request, name.value, wish) ?? MATCH_FAILED
    );
  }

  #mayCreate(person: Person): boolean {
    const { now } = this.#matches.services.clock;
    const allowance =
      this.#creations.get(person) ?? new TokenBucket(CREATES_PER_MINUTE / 60, CREATES_PER_MINUTE, now);
    this.#creations.set(person, allowance);
    return allowance.take(now);
  }

  async #nextTable(
    person: Person,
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
    return this.#create(person, request, wish, game, { ...model, title: '' });
  }
}
