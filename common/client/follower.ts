// Follows one match's stream, across gaps, moves of its topic and new connections.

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
    if (this.#snapshot) this.#snapshot.value = decoded;
    else this.#begin(decoded);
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
