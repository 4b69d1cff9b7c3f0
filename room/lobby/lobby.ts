// The commands that belong to no match.

import type { Game } from '#common/game/contract.ts';
import { changeOptions, defaultOptions, type MatchOptions } from '#common/match/options.ts';
import type { Checked } from '#common/protocol/check.ts';
import { envelope, type LobbyCommand, lobbyCommands } from '#common/protocol/commands.ts';
import { titleFor } from '#common/protocol/given-names.ts';
import { CREATES_PER_MINUTE } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import { topics } from '#common/protocol/topics.ts';
import type { MatchListing } from '#common/protocol/view.ts';
import type { ChatChannel } from '../match/chat-channel.ts';
import type { MatchRegistry, RoomParts } from '../match/registry.ts';
import { MATCH_FAILED } from '../match/runner.ts';
import { commandIn, type Request } from '../people/command-reader.ts';
import type { People, Person } from '../people/people.ts';
import type { Rulings } from '../people/rulings.ts';
import { SerialQueue } from '../serial-queue.ts';
import { AnswerPacer } from './answer-pacer.ts';
import { ChangeFeed } from './change-feed.ts';
import { GAME_OFF, type Queue } from './queue.ts';
import { type WelcomeHead, WelcomeLists } from './welcome-lists.ts';

type Hello = Extract<LobbyCommand, { type: 'hello' }>;
type SeatWish = Extract<LobbyCommand, { game: string }>;

const NO_NAME = refuse('no_name', 'this key has no name yet: say hello first');
const TOO_MANY_CREATED = refuse('rate_limited', `a key may create ${CREATES_PER_MINUTE} matches a minute`);
const TOO_MANY_LISTS = refuse(
  'rate_limited',
  "too many are asking for the lobby's lists: try again in a few seconds, or say hello with lists: false",
);

export interface LobbyParts extends Pick<RoomParts, 'bus' | 'games' | 'maps' | 'clock' | 'log'> {
  readonly people: People;
  readonly matches: MatchRegistry;
  readonly queue: Queue;
  readonly lobbyChat: ChatChannel;
  readonly rulings: Rulings;
}

export class Lobby {
  readonly #parts: LobbyParts;
  readonly #creations = new WeakMap<Person, TokenBucket>();
  /** Each person's own, so that a wait for a worker holds up nobody else. */
  readonly #turns = new WeakMap<Person, SerialQueue>();
  /** One at a time, so that thirty people who ask at once fill one table after another. */
  readonly #ushering: SerialQueue;
  readonly #changes: ChangeFeed;
  readonly #welcomeLists: WelcomeLists;
  readonly #pacer: AnswerPacer;
  readonly #awaitingSnapshot = new WeakSet<Person>();

  constructor(parts: LobbyParts) {
    this.#parts = parts;
    this.#ushering = this.#newTurns();
    const { bus, clock, people } = parts;
    this.#changes = new ChangeFeed(bus, clock, people, () => this.listings());
    this.#welcomeLists = new WelcomeLists(clock, people, () => this.listings());
    this.#pacer = new AnswerPacer(clock);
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
    const arrivedAt = this.#parts.clock.now;
    void turns.run(async () => {
      const command = commandIn<LobbyCommand>(request, lobbyCommands);
      const refusal = command.refusal ?? (await this.#obey(person, request, command.value, arrivedAt));
      if (refusal) request.refuse(refusal);
    });
  }

  #newTurns(): SerialQueue {
    return new SerialQueue((error) => this.#failed(error));
  }

  #failed(error: unknown): void {
    this.#parts.log.error({ err: error }, 'A lobby command failed');
  }

  async #obey(
    person: Person,
    request: Request,
    command: LobbyCommand,
    arrivedAt: number,
  ): Promise<Refusal | undefined> {
    const { lobbyChat, queue } = this.#parts;
    switch (command.type) {
      case 'ping':
        return void request.answer({ type: 'pong' });
      case 'hello':
        return this.#greet(person, request, command, arrivedAt);
      case 'lobby':
        // Out of turn, or a page's pings would wait behind its snapshot.
        this.#sendSnapshot(person, request, arrivedAt).catch((error) => this.#failed(error));
        return undefined;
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

  /** The whole command waits for its answer's turn, so that a refusal changes nothing. */
  async #greet(
    person: Person,
    request: Request,
    hello: Hello,
    arrivedAt: number,
  ): Promise<Refusal | undefined> {
    const { people, lobbyChat } = this.#parts;
    const inbox = this.#listeningInbox(person);
    if (hello.lists === false || inbox === undefined) {
      const head = this.#welcome(person, hello);
      if (!head.refusal) request.answer({ ...head.value, matches: [], online: [], chat: [] });
      return head.refusal;
    }
    const served = await this.#pacer.run(inbox, arrivedAt, () => {
      // A key that was forgotten while it waited would hold its name for good.
      if (people.get(person.id) !== person) return 0;
      const head = this.#welcome(person, hello);
      if (!head.refusal)
        return this.#answer(person, request, this.#welcomeLists.complete(head.value, lobbyChat.lines));
      request.refuse(head.refusal);
      return 0;
    });
    return served ? undefined : TOO_MANY_LISTS;
  }

  #welcome(person: Person, { name, feed, stream }: Hello): Checked<WelcomeHead> {
    const { people, matches, rulings } = this.#parts;
    const claimed = people.claimName(person, name);
    if (claimed.refusal) return claimed;
    if (feed !== undefined || stream !== undefined) person.delivery = { feed, stream };
    matches.find(person.seatedAt)?.heard(person.id, claimed.value);
    const muted = rulings.on(person)?.muted ?? false;
    return {
      value: {
        type: 'welcome',
        name: claimed.value,
        seated: person.seatedAt ?? null,
        games: rulings.offered,
        muted,
      },
    };
  }

  /** One snapshot answers all that a key asks while it waits. */
  async #sendSnapshot(person: Person, request: Request, arrivedAt: number): Promise<void> {
    const inbox = this.#listeningInbox(person);
    if (inbox === undefined || this.#awaitingSnapshot.has(person)) return;
    this.#awaitingSnapshot.add(person);
    try {
      const send = (): number => this.#answer(person, request, this.#changes.snapshotFor(person));
      if (!(await this.#pacer.run(inbox, arrivedAt, send))) request.refuse(TOO_MANY_LISTS);
    } finally {
      this.#awaitingSnapshot.delete(person);
    }
  }

  #listeningInbox({ inbox }: Person): string | undefined {
    return inbox && this.#parts.bus.mayHaveListeners(topics.inbox(inbox.name)) ? inbox.name : undefined;
  }

  /** Sends an answer that is JSON already, with the command's `ref`. Gives its size. */
  #answer(person: Person, request: Request, json: Uint8Array): number {
    const ref = envelope.ref.safeParse(request.message.ref).data;
    const answer =
      ref === undefined ? json : Buffer.concat([json.subarray(0, -1), Buffer.from(`,"ref":${ref}}`)]);
    this.#parts.people.tell(person.id, answer);
    return answer.length;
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
