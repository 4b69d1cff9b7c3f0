// The commands that belong to no match.

import type { Game } from '#common/game/contract.ts';
import { changeOptions, defaultOptions, type MatchOptions } from '#common/match/options.ts';
import { type LobbyCommand, lobbyCommands } from '#common/protocol/commands.ts';
import { titleFor } from '#common/protocol/given-names.ts';
import { CREATES_PER_MINUTE } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import type { MatchListing } from '#common/protocol/view.ts';
import type { ChatChannel } from '../chat/channel.ts';
import type { Rulings } from '../console/rulings.ts';
import { MATCH_FAILED } from '../hosting/hosted-match.ts';
import { InTurn } from '../in-turn.ts';
import { commandIn, type Request } from '../intake.ts';
import type { Matches, RoomParts } from '../matches.ts';
import type { People, Person } from '../people.ts';
import { GAME_OFF, type Queue } from './queue.ts';

type Hello = Extract<LobbyCommand, { type: 'hello' }>;
type SeatWish = Extract<LobbyCommand, { game: string }>;

const NO_NAME = refuse('no_name', 'this key has no name yet: say hello first');
const TOO_MANY_CREATED = refuse('rate_limited', `a key may create ${CREATES_PER_MINUTE} matches a minute`);

export interface LobbyParts extends Pick<RoomParts, 'games' | 'maps' | 'clock' | 'log'> {
  readonly people: People;
  readonly matches: Matches;
  readonly queue: Queue;
  readonly lobbyChat: ChatChannel;
  readonly rulings: Rulings;
}

export class Lobby {
  readonly #parts: LobbyParts;
  readonly #creations = new WeakMap<Person, TokenBucket>();
  /** Each person's own, so that a wait for a worker holds up nobody else. */
  readonly #turns = new WeakMap<Person, InTurn>();
  /** One at a time, so that thirty people who ask at once fill one table after another. */
  readonly #ushering: InTurn;

  constructor(parts: LobbyParts) {
    this.#parts = parts;
    this.#ushering = this.#newTurns();
  }

  /** Oldest first. No match of a game that is off offer is open. */
  listings(): MatchListing[] {
    const { matches, rulings } = this.#parts;
    return matches.all.map(({ listing }) =>
      rulings.offers(listing.game) ? listing : { ...listing, open: false },
    );
  }

  handle(person: Person, request: Request): void {
    const turns = this.#turns.get(person) ?? this.#newTurns();
    this.#turns.set(person, turns);
    // Nearly every command is a ping, which needs a turn only to keep its place behind others.
    if (request.type === 'ping' && turns.idle) return void request.answer({ type: 'pong' });
    void turns.run(async () => {
      const command = commandIn<LobbyCommand>(request, lobbyCommands);
      const refusal = command.refusal ?? (await this.#obey(person, request, command.value));
      if (refusal) request.refuse(refusal);
    });
  }

  #newTurns(): InTurn {
    return new InTurn((error) => this.#parts.log.error({ err: error }, 'A lobby command failed'));
  }

  async #obey(person: Person, request: Request, command: LobbyCommand): Promise<Refusal | undefined> {
    const { lobbyChat, queue } = this.#parts;
    switch (command.type) {
      case 'ping':
        return void request.answer({ type: 'pong' });
      case 'hello':
        return this.#hello(person, request, command);
      case 'chat':
        return person.name === undefined ? NO_NAME : void lobbyChat.say(person.name, command.text, request);
      case 'chat_history':
        return void lobbyChat.recount(request);
      case 'unqueue':
        return void queue.remove(person);
      default:
        return this.#findSeat(person, request, command);
    }
  }

  async #findSeat(person: Person, request: Request, command: SeatWish): Promise<Refusal | undefined> {
    const { games, maps, rulings } = this.#parts;
    const game = games.find(({ id }) => id === command.game);
    if (!game)
      return refuse('bad_message', `game: it must be one of ${games.map(({ id }) => id).join(', ')}`);
    if (!rulings.offers(game.id)) return GAME_OFF;
    if (command.type === 'queue') return this.#enqueue(person, request, command, game);
    const usual = defaultOptions(game, maps, '');
    if (command.type === 'next_table') {
      return this.#ushering.run(() => this.#nextTable(person, request, command, game, usual));
    }
    const options = changeOptions(game, maps, usual, command);
    return options.refusal ?? this.#create(person, request, command, game, options.value);
  }

  #hello(person: Person, request: Request, { name, feed, stream }: Hello): Refusal | undefined {
    const { people, matches, lobbyChat, rulings } = this.#parts;
    const claimed = people.claimName(person, name);
    if (claimed.refusal) return claimed.refusal;
    if (feed !== undefined || stream !== undefined) person.delivery = { feed, stream };
    matches.find(person.seatedAt)?.heard(person.id, claimed.value);
    request.answer({
      type: 'welcome',
      name: claimed.value,
      seated: person.seatedAt ?? null,
      matches: this.listings(),
      online: people.online(),
      chat: lobbyChat.lines,
      games: rulings.offered,
      muted: rulings.on(person)?.muted ?? false,
    });
    return undefined;
  }

  #enqueue(
    person: Person,
    request: Request,
    { name, feed, stream }: SeatWish,
    game: Game,
  ): Refusal | undefined {
    const { people, matches, queue } = this.#parts;
    const { refusal } = people.claimName(person, name);
    if (refusal) return refusal;
    person.delivery = { feed, stream };
    matches.move(person, undefined);
    return void queue.add({ person, game, request, delivery: person.delivery });
  }

  /** With no title, it is named after its creator. */
  async #create(
    person: Person,
    request: Request,
    wish: SeatWish,
    game: Game,
    options: MatchOptions,
  ): Promise<Refusal | undefined> {
    const { people, matches } = this.#parts;
    const refusal = matches.refusalFor(1) ?? (this.#mayCreate(person) ? undefined : TOO_MANY_CREATED);
    // The name comes first, so that a refusal leaves no empty match behind.
    const name = refusal ? { refusal } : people.claimName(person, wish.name);
    if (name.refusal) return name.refusal;
    // Should the new match fail them, they keep the seat that they have.
    matches.find(person.seatedAt)?.heard(person.id, name.value);
    const title = options.title || titleFor(name.value);
    return matches.tryCreate(game, { ...options, title })?.seat(request, name.value, wish) ?? MATCH_FAILED;
  }

  #mayCreate(person: Person): boolean {
    const { now } = this.#parts.clock;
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
    const waiting = this.#parts.matches.all.filter(({ listing }) => {
      return listing.game === game.id && listing.phase === 'waiting' && listing.open;
    });
    // Company first: an empty main table would split those who came together.
    for (const match of waiting.filter(({ listing }) => listing.players > 0 || wish.like === undefined)) {
      const refusal = await match.seat(request, wish.name, wish);
      if (!refusal || refusal.code === 'name_taken') return refusal;
    }
    const model = this.#parts.matches.find({ game: game.id, match: wish.like ?? '' })?.options ?? usual;
    return this.#create(person, request, wish, game, { ...model, title: '', matched: false, dealt: false });
  }
}
