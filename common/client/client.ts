// The client: a name, the lobby's lists, and one match at a time, all of which it takes up again by
// itself after a lost connection. What it knows is in signals, and what it does may be refused.

import { batch, computed, type ReadonlySignal, signal } from '@preact/signals-core';
import type { Answer, Joined } from '#common/protocol/answers.ts';
import type { TableOptions } from '#common/protocol/commands.ts';
import { type MatchAddress, sameMatch, topics } from '#common/protocol/topics.ts';
import type { MatchListing } from '#common/protocol/view.ts';
import type { TeamCount } from '../protocol/view.ts';
import { SerialQueue } from '../serial-queue.ts';
import { Account } from './account.ts';
import { Chat } from './chat.ts';
import type { Follower } from './follower.ts';
import { type Attempt, type Command, Line, type LineOptions, type LinkState, refusalIn } from './line.ts';
import { LiveVisit } from './live-visit.ts';
import { LobbyLists } from './lobby-lists.ts';
import { HostRulings, isBarrier } from './rulings.ts';
import type { Visit } from './visit.ts';

/** A visit that ended without `leave`. */
export interface Ending {
  readonly address: MatchAddress;
  /** An `UnseatReason`, or the code with which a return was refused, such as `no_such_match`. */
  readonly reason: string;
  /** Whether the queue had made the table. */
  readonly matched?: boolean;
  /** The id of the cup that it was a table of. */
  readonly cup?: string;
}

export interface QueueWish {
  readonly teams?: TeamCount;
  readonly ladder?: boolean;
}

export class Client {
  readonly #name = signal<string | null>(null);
  readonly #live = signal<LiveVisit | null>(null);
  readonly #ending = signal<Ending | null>(null);
  readonly #seatedAt = signal<MatchAddress | null>(null);
  readonly #queuedFor = signal<string | null>(null);
  readonly #reseated = signal<MatchAddress | null>(null);

  readonly link: ReadonlySignal<LinkState>;
  readonly roundTrip: ReadonlySignal<number | null>;
  /** Null until `hello` is accepted, and again if the name was lost during an absence or to the host. */
  readonly name: ReadonlySignal<string | null> = this.#name;
  /** These two rest during a visit, to spare the link, unless `keepLists` says otherwise. */
  readonly matches: ReadonlySignal<readonly MatchListing[]>;
  readonly online: ReadonlySignal<readonly string[]>;
  /** Whether those two are being kept up. */
  readonly listsCurrent: ReadonlySignal<boolean>;
  /** Set a moment after a seat is given or watching begins, when the first keyframe has come. */
  readonly visit: ReadonlySignal<Visit | null> = computed(() => this.#live.value?.visit.value ?? null);
  /** Cleared by the next visit, and by `leave`. */
  readonly ending: ReadonlySignal<Ending | null> = this.#ending;
  /** Where this key holds a seat. After a reload it is known from `hello`, before any visit. */
  readonly seatedAt: ReadonlySignal<MatchAddress | null> = this.#seatedAt;
  /** The game whose queue it is in. The room may put it back there from a table that fell through. */
  readonly queuedFor: ReadonlySignal<string | null> = this.#queuedFor;
  /** What it last asked the queue for. */
  queuedAs: QueueWish = {};
  /** The latest table at which its seat was given up during an absence, and it has sat down again. */
  readonly reseated: ReadonlySignal<MatchAddress | null> = this.#reseated;
  /** The visited match's chat, and otherwise the lobby's. */
  readonly chat: Chat;
  readonly host = new HostRulings();
  readonly account: Account;

  readonly #lists: LobbyLists;
  readonly #line: Line;
  /** Moves are made one after another, so that a `leave` cannot overtake the `join` before it. */
  readonly #moves = new SerialQueue();
  /** The table that was last left. For a queue it is the game alone, since that could have led to any table. */
  #lastLeft: Partial<MatchAddress> | null = null;
  #keepsLists = false;

  constructor(options: LineOptions) {
    this.#line = new Line(options);
    this.#line.listen({
      opened: () => void this.#moves.run(() => this.#resume()),
      answered: (answer) => this.#answered(answer),
      received: (topic, payload) => this.#lists.received(topic, payload),
    });
    this.#lists = new LobbyLists(this.#line, options.transport, () => options.now());
    this.matches = this.#lists.matches;
    this.online = this.#lists.online;
    this.listsCurrent = this.#lists.current;
    this.chat = new Chat(this.#line);
    this.account = new Account(this.#line);
    this.link = this.#line.state;
    this.roundTrip = this.#line.roundTrip;
  }

  /** Call it four times a second, from a timer that a hidden tab does not slow. */
  beat(): void {
    this.#line.beat();
    this.#follower?.beat();
  }

  /** With `person`, it takes whatever name that person has now. With `everywhere`, their other tabs follow. */
  hello(name: string, options: { person?: string; everywhere?: boolean } = {}): Attempt {
    return this.#moves.run(() => this.#greet({ type: 'hello', name, lists: false, ...options }));
  }

  /** Asks again for all that a welcome says. */
  refresh(): Attempt {
    return this.#moves.run(() => this.#helloAgain());
  }

  /** Becomes the person who has that code. */
  signIn(code: string): Attempt {
    return this.#moves.run(() => this.#greet({ type: 'sign_in', code, lists: false }));
  }

  /** Gives up the name, so that nobody counts this client as a player. */
  goodbye(): void {
    this.#line.send(topics.lobbyCommands, { type: 'goodbye' });
    this.#name.value = null;
  }

  /** Taking a seat gives up any other. At the same match it returns to the seat already held. */
  join(address: MatchAddress): Attempt {
    return this.#moves.run(() => this.#sit(topics.commands(address), { type: 'join' }));
  }

  create(game: string, options: TableOptions = {}): Attempt {
    return this.#moves.run(() => this.#sit(topics.lobbyCommands, { type: 'create', game, ...options }));
  }

  /** A seat at the first waiting table of that match's game, or at a new one that is set like it. */
  nextTable({ game, match }: MatchAddress): Attempt {
    return this.#moves.run(() => this.#sit(topics.lobbyCommands, { type: 'next_table', game, like: match }));
  }

  /** Gives up any seat, and waits to be matched: `visit` is then set. `leave` cancels. */
  queue(game: string, wish: QueueWish = {}): Attempt {
    return this.#moves.run(() => {
      this.queuedAs = wish;
      return this.#queue(game);
    });
  }

  /** Needs no name. A match that does not exist, or no longer does, shows in `ending`. */
  watch(address: MatchAddress): Promise<void> {
    return this.#moves.run(() => {
      this.#withdraw();
      return this.#follow(this.#visitAt(address, null)).follower.start();
    });
  }

  /** A command for the table at which it sits, even before the visit has begun. */
  tell(command: Command): void {
    this.#follower?.send(command);
  }

  /** Whether `matches` and `online` go on during a visit. */
  keepLists(kept: boolean): void {
    this.#keepsLists = kept;
    this.#lists.follow(kept || !this.#follower);
  }

  leave(): Promise<void> {
    return this.#moves.run(async () => {
      this.#withdraw();
      this.#follow(null);
    });
  }

  /** Hangs up. The room holds the seat for a while, as it does after any loss. */
  close(): void {
    this.#line.close();
  }

  async #helloAgain(): Attempt {
    const [name, person] = [this.#name.value, this.account.person.value ?? undefined];
    return name === null ? undefined : this.#greet({ type: 'hello', name, person, lists: false });
  }

  async #greet(greeting: Command & { name?: string; person?: string }): Attempt {
    const answer = await this.#line.ask(topics.lobbyCommands, greeting);
    if (answer.type !== 'welcome') {
      const refusal = refusalIn(answer);
      if (greeting.type !== 'hello' || refusal.code === 'offline') return refusal;
      if (isBarrier(refusal.code) || refusal.code === 'forgotten') this.#bar(refusal.code, greeting.person);
      if (!isBarrier(refusal.code)) this.host.barred.value = null;
      return refusal;
    }
    const asked = greeting.name?.normalize().trim() ?? answer.name;
    batch(() => {
      this.host.answered(answer);
      this.account.answered(answer);
      if (answer.name !== asked && !answer.ownName) this.host.renamed.value = { name: answer.name };
      this.#name.value = answer.name;
      this.#seatedAt.value = answer.seated;
    });
    return undefined;
  }

  async #sit(topic: string, request: Command, dealt = false): Attempt {
    const answer = await this.#line.ask(topic, { ...request, name: this.#name.value, stream: true });
    if (answer.type !== 'joined') return refusalIn(answer);
    this.account.answered(answer);
    await this.#seated(answer, dealt);
    return undefined;
  }

  async #queue(game: string): Attempt {
    const request = { type: 'queue', game, ...this.queuedAs, name: this.#name.value, stream: true };
    const answer = await this.#line.ask(topics.lobbyCommands, request);
    if (answer.type !== 'queued') return refusalIn(answer);
    this.account.answered(answer);
    this.#backToLobby(null, game);
    return undefined;
  }

  #seated(answer: Joined, dealt = false): Promise<void> {
    const address = { game: answer.game, match: answer.match };
    const current = this.#live.value;
    this.#lastLeft = null;
    const live = current?.follower.holds(answer) ? current : this.#visitAt(address, answer.seat);
    batch(() => {
      this.#seatedAt.value = address;
      this.#queuedFor.value = null;
      this.#follow(live);
      if (dealt) this.host.dealt.value = address;
    });
    return live.follower.start(answer);
  }

  #visitAt(address: MatchAddress, seat: number | null): LiveVisit {
    return new LiveVisit(this.#line, address, seat, (reason) => this.#end(address, reason));
  }

  get #follower(): Follower | undefined {
    return this.#live.peek()?.follower;
  }

  /** From a seat, or from the queue. */
  #withdraw(): void {
    const address = this.#seatedAt.value;
    if (address) this.#line.send(topics.commands(address), { type: 'leave' });
    if (this.#queuedFor.value) this.#line.send(topics.lobbyCommands, { type: 'unqueue' });
    this.#lastLeft = address ?? (this.#queuedFor.value ? { game: this.#queuedFor.value } : this.#lastLeft);
    this.#seatedAt.value = null;
    this.#queuedFor.value = null;
  }

  #follow<Live extends LiveVisit | null>(live: Live): Live {
    if (this.#follower !== live?.follower) {
      this.#follower?.stop();
      void this.chat.follow(live?.follower.address);
    }
    this.#lists.follow(this.#keepsLists || !live);
    batch(() => {
      this.#live.value = live;
      this.#ending.value = null;
    });
    return live;
  }

  #end(address: MatchAddress, reason: string): void {
    const { matched, ladder, cup } = this.visit.peek()?.table.peek() ?? {};
    // After a reload there is only the table to go by.
    if (ladder) this.queuedAs = { ladder };
    if (reason === 'requeued') this.#backToLobby(null, address.game);
    else if (reason === 'removed') this.#bar(reason);
    else this.#backToLobby({ address, reason, ...(matched && { matched }), ...(cup && { cup }) }, null);
  }

  #backToLobby(ending: Ending | null, queuedFor: string | null): void {
    batch(() => {
      this.#follow(null);
      this.#seatedAt.value = null;
      this.#ending.value = ending;
      this.#queuedFor.value = queuedFor;
    });
  }

  /** The name and any seat are gone: by the host's word, or because this key is nobody now. */
  #bar(cause: string, person?: string): void {
    batch(() => {
      if (isBarrier(cause)) this.host.barred.value = cause;
      else this.account.forget(cause, person);
      this.#name.value = null;
      this.#backToLobby(null, null);
    });
  }

  async #resume(): Promise<void> {
    const follower = this.#follower;
    const wantedSeat = this.#seatedAt.value;
    void this.#lists.restart(this.#keepsLists || !follower);
    void this.chat.follow(follower?.address);

    let refusal = await this.#helloAgain();
    if (refusal?.code === 'name_taken') this.#name.value = null;
    if (this.#queuedFor.value && !this.account.elsewhere.value) return this.#requeue();
    if (this.#queuedFor.value) return this.#answered({ type: 'queue_moved' });
    const held = this.#seatedAt.value;
    if (held && this.#wasDealt(held, wantedSeat)) return this.#takeDealt(held);
    // A `leave` is lost when it is sent into a dead link.
    if (!wantedSeat) this.#withdraw();

    // The room may meanwhile have said what became of the match.
    if (!follower || follower !== this.#follower) return;
    if (follower.seat === null) return follower.start();
    if (!refusal && !held && this.account.elsewhere.value) return this.#end(follower.address, 'moved');
    refusal ??= await this.#sit(topics.commands(follower.address), { type: 'join' });
    if (refusal && refusal.code !== 'offline') this.#end(follower.address, refusal.code);
    if (!refusal && !held) this.#reseated.value = { ...follower.address };
  }

  /** Whether a seat that `hello` has found was dealt while this client could not hear. */
  #wasDealt(held: MatchAddress, wanted: MatchAddress | null): boolean {
    const left = { ...held, ...this.#lastLeft };
    return ![wanted, this.#lastLeft && left].some((seat) => seat && sameMatch(seat, held));
  }

  async #takeDealt(address: MatchAddress): Promise<void> {
    await this.#sit(topics.commands(address), { type: 'join' }, true);
  }

  /** After a silence, in which the room may have dropped this client from the queue, or matched it. */
  async #requeue(): Promise<void> {
    const [game, seat] = [this.#queuedFor.value, this.#seatedAt.value];
    if (!game) return;
    const refusal = await (seat ? this.#sit(topics.commands(seat), { type: 'join' }) : this.#queue(game));
    if (refusal && refusal.code !== 'offline') this.#queuedFor.value = null;
  }

  /** A seat from the host, at a match that has moved, or from the queue. It may have crossed with a change of mind. */
  async #matched(answer: Joined): Promise<void> {
    if (answer.dealt) await (answer.stream ? this.#seated(answer, true) : this.#takeDealt(answer));
    else if (this.#queuedFor.value === answer.game) await this.#seated(answer);
    else if (!sameMatch(this.#seatedAt.value ?? {}, answer))
      this.#line.send(topics.commands(answer), { type: 'leave' });
    else if (this.#follower) await this.#seated(answer);
  }

  #answered(answer: Answer): void {
    this.host.answered(answer);
    this.account.answered(answer);
    this.#lists.answered(answer);
    if (answer.type === 'renamed') this.#name.value = answer.name;
    if (['removed', 'not_listed', 'signed_out', 'erased'].includes(answer.type)) this.#bar(answer.type);
    if (answer.type === 'queue_moved')
      this.#backToLobby({ address: { game: this.#queuedFor.value ?? '', match: '' }, reason: 'moved' }, null);
    if (answer.type === 'joined') void this.#moves.run(() => this.#matched(answer));
    if (answer.type === 'unqueued') void this.#moves.run(() => this.#requeue());
  }
}
