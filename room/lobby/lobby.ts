// The commands that belong to no match.

import type { Game } from '#common/game/contract.ts';
import { changeOptions, defaultOptions, type MatchOptions } from '#common/match/options.ts';
import { type LobbyCommand, lobbyCommands } from '#common/protocol/commands.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import type { ChatChannel } from '../chat/channel.ts';
import { InTurn } from '../in-turn.ts';
import { commandIn, type Request } from '../intake.ts';
import type { Matches, RoomParts } from '../matches.ts';
import type { People, Person } from '../people.ts';
import { Queue } from './queue.ts';

type SeatWish = Extract<LobbyCommand, { game: string }>;

const NO_NAME = refuse('no_name', 'this key has no name yet: say hello first');

export class Lobby {
  readonly #parts: RoomParts;
  readonly #people: People;
  readonly #matches: Matches;
  readonly #chat: ChatChannel;
  readonly #queue: Queue;
  /** One at a time, so that thirty people who ask at once fill one table after another. */
  readonly #turns: InTurn;

  constructor(parts: RoomParts, people: People, matches: Matches, chat: ChatChannel) {
    this.#chat = chat;
    this.#queue = new Queue(parts, matches);
    this.#parts = parts;
    this.#people = people;
    this.#matches = matches;
    this.#turns = new InTurn((error) => parts.log.error({ err: error }, 'A lobby command failed'));
  }

  handle(person: Person, request: Request): void {
    void this.#turns.run(async () => {
      const command = commandIn<LobbyCommand>(request, lobbyCommands);
      const refusal = command.refusal ?? (await this.#obey(person, request, command.value));
      if (refusal) request.refuse(refusal);
    });
  }

  async #obey(person: Person, request: Request, command: LobbyCommand): Promise<Refusal | undefined> {
    switch (command.type) {
      case 'ping':
        return void request.answer({ type: 'pong' });
      case 'hello':
        return this.#hello(person, request, command.name);
      case 'chat':
        return person.name === undefined ? NO_NAME : void this.#chat.say(person.name, command.text, request);
      case 'chat_history':
        return void this.#chat.recount(request);
      case 'unqueue':
        return void this.#queue.remove(person);
      default:
        return this.#findSeat(person, request, command);
    }
  }

  async #findSeat(person: Person, request: Request, command: SeatWish): Promise<Refusal | undefined> {
    const { games, maps } = this.#parts;
    const game = games.find(({ id }) => id === command.game);
    if (!game)
      return refuse('bad_message', `game: it must be one of ${games.map(({ id }) => id).join(', ')}`);
    if (command.type === 'queue') return this.#enqueue(person, request, command, game);
    const usual = defaultOptions(game, maps, `${command.name}'s table`);
    if (command.type === 'next_table') return this.#nextTable(person, request, command, game, usual);
    const options = changeOptions(game, maps, usual, command);
    return options.refusal ?? this.#create(person, request, command, game, options.value);
  }

  #hello(person: Person, request: Request, name: string): Refusal | undefined {
    const refusal = this.#people.claimName(person, name);
    if (refusal) return refusal;
    this.#matches.find(person.seatedAt)?.heard(person.id, name);
    request.answer({
      type: 'welcome',
      name,
      seated: person.seatedAt ?? null,
      matches: this.#matches.all.map(({ listing }) => listing),
      online: this.#people.online(),
      chat: this.#chat.lines,
    });
    return undefined;
  }

  #enqueue(person: Person, request: Request, wish: SeatWish, game: Game): Refusal | undefined {
    const refusal = this.#people.claimName(person, wish.name);
    if (refusal) return refusal;
    this.#matches.move(person, undefined);
    return void this.#queue.add({ person, game, request, delivery: wish });
  }

  async #create(
    person: Person,
    request: Request,
    wish: SeatWish,
    game: Game,
    options: MatchOptions,
  ): Promise<Refusal | undefined> {
    // The name comes first, so that a refusal leaves no empty match behind.
    const refusal = this.#people.claimName(person, wish.name);
    return refusal ?? this.#matches.create(game, options).seat(request, wish.name, wish);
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
    return this.#create(person, request, wish, game, { ...model, title: usual.title, matched: false });
  }
}
