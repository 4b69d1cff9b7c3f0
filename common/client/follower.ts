// Follows one match's stream, across gaps, backlogs, moves of its topic and new connections.

import { computed, type Signal, signal } from '@preact/signals-core';
import type { Refusal } from '#common/protocol/refusals.ts';
import { type MatchAddress, sameMatch, topics } from '#common/protocol/topics.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { StreamDecoder } from '#common/sync/stream.ts';
import type { Line } from './line.ts';
import type { Transport } from './transport.ts';
import type { Visit } from './visit.ts';

const PATIENCE_BEATS = 8;

export class Follower {
  readonly address: MatchAddress;
  readonly seat: number | null;
  readonly refusal = signal<Refusal | null>(null);
  /** Null until the first keyframe. */
  readonly visit = signal<Visit | null>(null);

  readonly #line: Line;
  readonly #transport: Transport;
  readonly #decoder = new StreamDecoder();
  readonly #topics = new Set<string>();
  #snapshot: Signal<Snapshot> | undefined;
  /** Of a backlog, all that will be shown: the last result in it, and its newest frame. */
  #held: { result?: Snapshot; newest: Snapshot } | undefined;
  #inputTopic: string | undefined;
  #awaitingKeyframe = true;
  #beatsWaited = 0;
  #stopped = false;

  constructor(line: Line, transport: Transport, address: MatchAddress, seat: number | null) {
    this.#line = line;
    this.#transport = transport;
    this.address = address;
    this.seat = seat;
  }

  /** Subscribes, and asks for a keyframe to start from. */
  async start(topic = topics.watchStream(this.address), inputTopic?: string): Promise<void> {
    this.#inputTopic = inputTopic;
    this.#awaitingKeyframe = true;
    await this.move(topic);
    this.#askForKeyframe();
  }

  /** The room sends on both topics for a moment, so changing over loses no frame. */
  async move(topic: string): Promise<void> {
    const old = [...this.#topics].filter((other) => other !== topic);
    this.#topics.add(topic);
    await this.#transport.subscribe(topic);
    for (const other of old) this.#drop(other);
  }

  stop(): void {
    this.#stopped = true;
    for (const topic of this.#topics) this.#drop(topic);
  }

  follows(topic: string): boolean {
    return this.#topics.has(topic);
  }

  /** Makes up for a request that was lost or refused. */
  beat(): void {
    if (this.#awaitingKeyframe && ++this.#beatsWaited >= PATIENCE_BEATS) this.#askForKeyframe();
  }

  read(frame: Uint8Array): void {
    const decoded = this.#decoder.decode(frame);
    if (decoded === 'repeat') return;
    if (decoded === 'gap') {
      if (!this.#awaitingKeyframe) this.#askForKeyframe();
      return;
    }
    // The keyframe of a match that was left a moment ago may still have been on its way.
    if (!sameMatch(decoded.table, this.address)) return;
    this.#awaitingKeyframe = false;
    const { backlog } = this.#line;
    if (backlog) {
      this.#hold(decoded, backlog);
    } else {
      this.#release();
      this.#show(decoded);
    }
  }

  /** Shown one by one, old frames would be a fast-forward, and their events a burst of sounds. */
  #hold(snapshot: Snapshot, backlog: Promise<unknown>): void {
    if (!this.#held) void backlog.then(() => this.#release());
    const newest = { ...snapshot, events: [] };
    this.#held = { result: newest.table.phase === 'finished' ? newest : this.#held?.result, newest };
  }

  #release(): void {
    const held = this.#held;
    this.#held = undefined;
    if (!held || this.#stopped) return;
    if (held.result) this.#show(held.result);
    this.#show(held.newest);
  }

  #show(snapshot: Snapshot): void {
    if (this.#snapshot) this.#snapshot.value = snapshot;
    else this.#begin(snapshot);
  }

  #begin(first: Snapshot): void {
    const snapshot = signal(first);
    this.#snapshot = snapshot;
    this.visit.value = {
      address: this.address,
      seat: this.seat,
      snapshot,
      table: computed(() => snapshot.value.table),
      refusal: this.refusal,
      send: (command) => this.#line.send(topics.commands(this.address), command),
      steer: (packet) => this.#inputTopic && this.#transport.publish(this.#inputTopic, packet),
      roundTrip: this.#line.roundTrip,
    };
  }

  #askForKeyframe(): void {
    if (this.#stopped) return;
    this.#beatsWaited = 0;
    this.#awaitingKeyframe = true;
    this.#line.send(topics.commands(this.address), { type: this.seat === null ? 'watch' : 'sync' });
  }

  #drop(topic: string): void {
    if (this.#topics.delete(topic)) this.#transport.unsubscribe(topic);
  }
}
