// A client's line to the room: its key and inbox, questions and their answers, and the heartbeat.

import { type ReadonlySignal, signal } from '@preact/signals-core';
import type { Answer } from '#common/protocol/answers.ts';
import { PING_INTERVAL_MS, SILENCE_MS } from '#common/protocol/limits.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { topics } from '#common/protocol/topics.ts';
import { isKeyframe } from '#common/sync/stream.ts';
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

export interface LineListener {
  /** The inbox is ready on a new connection, which has no other subscriptions. */
  opened(): void;
  /** Every answer that no `ask` was waiting for. */
  answered(answer: Answer): void;
  keyframe(frame: Uint8Array): void;
  received(topic: string, payload: Uint8Array): void;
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

const NO_ANSWER: Answer = { type: 'error', code: 'offline', message: 'the server is not answering' };

export class Line {
  readonly #state = signal<LinkState>('connecting');
  readonly #roundTrip = signal<number | null>(null);
  readonly state: ReadonlySignal<LinkState> = this.#state;
  /** Milliseconds, from the latest ping. */
  readonly roundTrip: ReadonlySignal<number | null> = this.#roundTrip;

  readonly #options: LineOptions;
  readonly #listener: LineListener;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #connections = 0;
  #open = false;
  #lastRef = 0;
  #pingedAt = 0;
  /** When the oldest ping went out that nothing has followed. A page that slept has sent none. */
  #silentSince: number | undefined;

  constructor(options: LineOptions, listener: LineListener) {
    this.#options = options;
    this.#listener = listener;
    options.transport.open({
      opened: () => void this.#opened(),
      closed: () => this.#closed(),
      received: (topic, payload) => this.#received(topic, payload),
    });
  }

  send(topic: string, command: Command): void {
    if (!this.#open) return;
    this.#options.transport.publish(topic, JSON.stringify({ ...command, key: this.#options.key }));
  }

  /** Sends a command that is always answered. A lost connection answers with the code `offline`. */
  ask(topic: string, command: Command): Promise<Answer> {
    if (!this.#open) return Promise.resolve(NO_ANSWER);
    const ref = ++this.#lastRef;
    return new Promise((resolve) => {
      this.#waiting.set(ref, resolve);
      this.send(topic, { ...command, ref });
    });
  }

  /** Pings, and notices silence. */
  beat(): void {
    if (!this.#open) return;
    const now = this.#options.now();
    const silence = now - (this.#silentSince ?? now);
    if (silence >= 2 * SILENCE_MS) this.#options.transport.reopen();
    else if (silence >= SILENCE_MS - PING_INTERVAL_MS) this.#lost();
    if (this.#open && now - this.#pingedAt >= 0.9 * PING_INTERVAL_MS) void this.#ping({ type: 'ping' });
  }

  close(): void {
    this.#options.transport.close();
    this.#closed();
  }

  async #opened(): Promise<void> {
    const connection = ++this.#connections;
    await this.#options.transport.subscribe(topics.inbox(this.#options.inbox));
    if (connection !== this.#connections) return;
    this.#open = true;
    // The inbox is named once a connection. Named each time, two tabs with one key would take turns.
    const { inbox, secret } = this.#options;
    if (await this.#ping({ type: 'ping', inbox, sole: true, secret })) this.#listener.opened();
  }

  async #ping(command: Command): Promise<boolean> {
    const sentAt = this.#options.now();
    this.#pingedAt = sentAt;
    this.#silentSince ??= sentAt;
    const answer = await this.ask(topics.lobbyCommands, command);
    if (answer.type === 'pong') this.#roundTrip.value = this.#options.now() - sentAt;
    return answer !== NO_ANSWER;
  }

  #closed(): void {
    this.#connections++;
    this.#open = false;
    this.#silentSince = undefined;
    this.#lost();
    for (const resolve of this.#waiting.values()) resolve(NO_ANSWER);
    this.#waiting.clear();
  }

  #lost(): void {
    if (this.#state.value === 'online') this.#state.value = 'offline';
  }

  #received(topic: string, payload: Uint8Array): void {
    if (topic !== topics.inbox(this.#options.inbox)) this.#listener.received(topic, payload);
    else if (isKeyframe(payload)) this.#listener.keyframe(payload);
    else this.#answered(JSON.parse(new TextDecoder().decode(payload)) as Answer);
  }

  #answered(answer: Answer): void {
    this.#silentSince = undefined;
    if (answer.type === 'closing') {
      this.#state.value = 'closed';
    } else if (answer.type === 'replaced') {
      this.#state.value = 'replaced';
      this.close();
    } else {
      this.#state.value = 'online';
      const resolve = this.#waiting.get(answer.ref ?? 0);
      this.#waiting.delete(answer.ref ?? 0);
      if (resolve) resolve(answer);
      else this.#listener.answered(answer);
    }
  }
}
