// A client's line to the room: its key and inbox, questions and their answers, and the heartbeat.

import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Answer } from '#common/protocol/answers.ts';
import { PING_INTERVAL_MS, SILENCE_MS } from '#common/protocol/limits.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { topics } from '#common/protocol/topics.ts';
import { isKeyframe } from '#common/sync/stream.ts';
import type { Joined } from '../protocol/answers.ts';
import { inputTopic, playerIdOf } from '../protocol/proofs.ts';
import { Heartbeat } from './heartbeat.ts';
import type { Transport } from './transport.ts';

/**
 * - `connecting`: the room has not answered yet.
 * - `offline`: it has stopped answering. The client keeps trying.
 * - `closed`: the same, after the host said that it was stopping.
 * - `replaced`: the key is in use elsewhere. This one is final.
 */
export type LinkState = 'connecting' | 'online' | 'offline' | 'closed' | 'replaced';

export interface LineOptions {
  readonly transport: Transport;
  /** The player's secret. */
  readonly key: string;
  /** One that outlasts the key, for ratings to belong to. Without it they belong to the key, as a bot's. */
  readonly secret?: string;
  /** A secret too, and a new one for each client. */
  readonly inbox: string;
  /** Milliseconds, from any origin. */
  now(): number;
}

/** As `now`, for a line that must never ping by itself, because its owner gives the signs of life. */
export const STOPPED_CLOCK = (): number => 0;

export interface LineListener {
  /** The inbox is ready on a new connection, which has no other subscriptions. */
  opened?(): void;
  /** Every answer that no `ask` was waiting for. */
  answered?(answer: Answer): void;
  /** Every `joined`, asked for or not, before whatever follows it. */
  seated?(joined: Joined): void;
  keyframe?(frame: Uint8Array): void;
  received?(topic: string, payload: Uint8Array): void;
}

export interface Command {
  readonly type: string;
  readonly [field: string]: unknown;
}

/** Undefined when it was done. */
export type Attempt = Promise<Refusal | undefined>;

/** For an answer that is not the one hoped for. */
export function refusalIn(answer: Answer): Refusal {
  if (answer.type !== 'error') throw new Error(`the room answered with "${answer.type}"`);
  return { code: answer.code, message: answer.message };
}

function showsNoSeat(answer: Answer): boolean {
  if (answer.type === 'error') return answer.code === 'no_such_match' || answer.code === 'not_seated';
  return answer.type === 'unseated' || answer.type === 'queued';
}

interface Question {
  readonly askedAt: number;
  resolve(answer: Answer): void;
}

const NO_ANSWER: Answer = { type: 'error', code: 'offline', message: 'the server is not answering' };

/** A working link is never quiet for this long, since pings are answered. */
const STALL_MS = 1.5 * PING_INTERVAL_MS;

export class Line {
  readonly #state = signal<LinkState>('connecting');
  readonly #roundTrip = signal<number | null>(null);
  readonly state: ReadonlySignal<LinkState> = this.#state;
  /** Milliseconds, from the latest ping. */
  readonly roundTrip: ReadonlySignal<number | null> = this.#roundTrip;

  readonly transport: Transport;

  readonly #options: LineOptions;
  readonly #inbox: string;
  /** Replaced and never changed, since a listener may add or remove another as it is told something. */
  #listeners: readonly LineListener[] = [];
  readonly #waiting = new Map<number, Question>();
  #connections = 0;
  #open = false;
  /** When the inbox was last named, until the room has answered that. */
  #greetingSince: number | undefined;
  #lastRef = 0;
  #lastId = 0;
  /** The match at which it sits, since that may be in a process that outlasts the lobby's. */
  #pingTopic: string = topics.lobbyCommands;
  #heartbeat = new Heartbeat(0);
  #openedAt = 0;
  #receivedAt = 0;
  #backlog: Promise<unknown> | undefined;

  constructor(options: LineOptions) {
    this.#options = options;
    this.transport = options.transport;
    this.#inbox = topics.inbox(options.inbox);
    options.transport.open({
      opened: () => void this.#opened(),
      closed: () => this.#dropped(),
      received: (topic, payload) => this.#received(topic, payload),
    });
  }

  /** Set while what arrives has been waiting, behind a stalled link or a frozen tab. It settles after the last. */
  get backlog(): Promise<unknown> | undefined {
    return this.#backlog;
  }

  /** Unlike any other of this key's, those of an earlier client included. It is for the room alone. */
  newId(): string {
    return `${this.#options.inbox.slice(-8)}-${++this.#lastId}`;
  }

  /** Gives the way to stop. */
  listen(listener: LineListener): () => void {
    this.#listeners = [...this.#listeners, listener];
    return () => {
      this.#listeners = this.#listeners.filter((other) => other !== listener);
    };
  }

  /** Where numbered inputs go. `ticket` is the `input` of `joined`. */
  inputTopic(ticket: string): string {
    return inputTopic(playerIdOf(this.#options.key), ticket);
  }

  send(topic: string, command: Command): void {
    if (!this.#open) return;
    if (command.type === 'leave') this.#pingTopic = topics.lobbyCommands;
    this.transport.publish(topic, JSON.stringify({ ...command, key: this.#options.key }));
  }

  /** Sends a command that is always answered. A lost connection answers with the code `offline`. */
  ask(topic: string, command: Command): Promise<Answer> {
    if (!this.#open) return Promise.resolve(NO_ANSWER);
    const ref = ++this.#lastRef;
    return new Promise((resolve) => {
      this.#waiting.set(ref, { askedAt: this.#options.now(), resolve });
      this.send(topic, { ...command, ref });
    });
  }

  /** Pings, and notices silence. */
  beat(): void {
    if (!this.#open) return;
    const now = this.#options.now();
    const verdict = this.#heartbeat.beat(now);
    if (verdict === 'lost') this.#lost();
    if (verdict === 'dead') this.#reopen();
    else if (now - (this.#greetingSince ?? now) >= PING_INTERVAL_MS) void this.#greet();
    else if (verdict === 'ping' && this.#greetingSince === undefined) void this.#check();
  }

  close(): void {
    this.transport.close();
    this.#closed();
  }

  async #opened(): Promise<void> {
    const connection = ++this.#connections;
    await this.transport.subscribe(this.#inbox);
    if (connection !== this.#connections) return;
    this.#open = true;
    this.#openedAt = this.#options.now();
    this.#receivedAt = this.#openedAt;
    this.#heartbeat = new Heartbeat(this.#openedAt);
    await this.#greet();
  }

  /**
   * Names the inbox, and again until that is answered, since an outside broker may be there before the room
   * is. Were it named in every ping, two tabs with one key would take turns.
   */
  async #greet(): Promise<void> {
    const { inbox, secret } = this.#options;
    this.#greetingSince = this.#options.now();
    const ref = this.#lastRef + 1;
    const answered = await this.#ping({ type: 'ping', inbox, sole: true, secret });
    if (!answered || this.#greetingSince === undefined) return;
    this.#greetingSince = undefined;
    this.#abandonQuestions(ref);
    for (const listener of this.#listeners) listener.opened?.();
  }

  /** An outside broker keeps the connection while the room is away. A question left behind shows that it was. */
  async #check(): Promise<void> {
    const overdue = this.#options.now() - SILENCE_MS;
    if (!(await this.#ping({ type: 'ping' }))) return;
    if ([...this.#waiting.values()].some(({ askedAt }) => askedAt <= overdue)) this.#reopen();
  }

  #reopen(): void {
    this.#closed();
    this.transport.reopen();
  }

  async #ping(command: Command): Promise<boolean> {
    const sentAt = this.#options.now();
    this.#heartbeat.pinged(sentAt);
    const answer = await this.ask(this.#pingTopic, command);
    if (answer.type === 'pong') this.#roundTrip.value = this.#options.now() - sentAt;
    return answer !== NO_ANSWER;
  }

  /** A connection that had lasted is dialled again at once. Any other waits its turn, so nothing spins. */
  #dropped(): void {
    const lasted = this.#open && this.#options.now() - this.#openedAt >= SILENCE_MS;
    this.#closed();
    if (lasted && this.#state.value === 'offline') this.transport.reopen();
  }

  #closed(): void {
    this.#connections++;
    this.#open = false;
    this.#backlog = undefined;
    this.#pingTopic = topics.lobbyCommands;
    this.#lost();
    this.#abandonQuestions();
  }

  #abandonQuestions(beforeRef = Infinity): void {
    for (const [ref, { resolve }] of this.#waiting) {
      if (ref < beforeRef && this.#waiting.delete(ref)) resolve(NO_ANSWER);
    }
  }

  #lost(): void {
    if (this.#state.value === 'online') this.#state.value = 'offline';
  }

  /** Messages keep their order, so the answer to a ping that is sent now marks the end of the old ones. */
  #markBacklog(): void {
    const backlog = this.ask(this.#pingTopic, { type: 'ping' }).then(() => {
      if (this.#backlog === backlog) this.#backlog = undefined;
    });
    this.#backlog = backlog;
  }

  #received(topic: string, payload: Uint8Array): void {
    const now = this.#options.now();
    if (this.#open && now - this.#receivedAt > STALL_MS) this.#markBacklog();
    this.#receivedAt = now;
    if (topic !== this.#inbox) for (const listener of this.#listeners) listener.received?.(topic, payload);
    else if (isKeyframe(payload)) for (const listener of this.#listeners) listener.keyframe?.(payload);
    else this.#answered(JSON.parse(new TextDecoder().decode(payload)) as Answer);
  }

  #answered(answer: Answer): void {
    this.#heartbeat.answered();
    if (answer.type === 'joined') this.#pingTopic = topics.commands(answer);
    else if (showsNoSeat(answer)) this.#pingTopic = topics.lobbyCommands;
    if (answer.type === 'closing') {
      this.#state.value = 'closed';
    } else if (answer.type === 'replaced') {
      this.#state.value = 'replaced';
      this.close();
    } else {
      this.#state.value = 'online';
      if (answer.type === 'joined') for (const listener of this.#listeners) listener.seated?.(answer);
      const question = this.#waiting.get(answer.ref ?? 0);
      this.#waiting.delete(answer.ref ?? 0);
      if (question) question.resolve(answer);
      else for (const listener of this.#listeners) listener.answered?.(answer);
    }
  }
}
