// Follows one match for one client, in a seat or watching: its stream across gaps and changes of topic, and what
// the room says about it. The page, the typed client, the classic adapter and the load tool all follow with this.

import type { Answer, Joined } from '../protocol/answers.ts';
import { type MatchAddress, sameMatch, topics } from '../protocol/topics.ts';
import type { Command, Line } from './line.ts';

const PATIENCE_BEATS = 8;

/** `gap` asks for a keyframe. `skipped` is for a frame that was read already, or is another match's. */
export type FrameOutcome = 'read' | 'gap' | 'skipped';

export interface FollowerListener {
  /** Without it no stream is followed, as by a program that reads the JSON feed. */
  frame?(frame: Uint8Array): FrameOutcome;
  /** Any other answer about this match: the feed's views and maps, and errors. */
  answered?(answer: Answer): void;
  /** With an `UnseatReason`, or `no_such_match` when the stream ends. */
  ended(reason: string): void;
}

export class Follower {
  readonly address: MatchAddress;
  /** Null for a spectator. */
  readonly seat: number | null;

  readonly #line: Line;
  readonly #listener: FollowerListener;
  readonly #topics = new Set<string>();
  /** Gone once it has stopped. */
  #stopListening: (() => void) | undefined;
  #inputTopic: string | undefined;
  #awaitingKeyframe = false;
  #beatsWaited = 0;

  constructor(line: Line, { game, match }: MatchAddress, seat: number | null, listener: FollowerListener) {
    this.#line = line;
    this.#listener = listener;
    this.address = { game, match };
    this.seat = seat;
    this.#stopListening = line.listen({
      answered: (answer) => this.#answered(answer),
      keyframe: (frame) => this.#read(frame),
      received: (topic, payload) => this.#topics.has(topic) && this.#read(payload),
    });
  }

  /** Whether that answer only gives this seat again, as after a new connection. */
  holds(joined: Joined): boolean {
    return joined.seat === this.seat && sameMatch(joined, this.address);
  }

  /** Subscribes to the topics of `joined`, or else to the spectators' stream, and asks for a keyframe. */
  async start(joined?: Joined): Promise<void> {
    this.#inputTopic = joined?.input && this.#line.inputTopic(joined.input);
    this.#awaitingKeyframe = true;
    await this.#move(joined?.stream ?? topics.watchStream(this.address));
    this.askForKeyframe();
  }

  stop(): void {
    this.#stopListening?.();
    this.#stopListening = undefined;
    for (const topic of this.#topics) this.#drop(topic);
  }

  get stopped(): boolean {
    return !this.#stopListening;
  }

  /** A command of the match, or of its game. */
  send(command: Command): void {
    this.#line.send(topics.commands(this.address), command);
  }

  /** A numbered input, in its wire form. */
  steer(packet: Uint8Array): void {
    if (this.#inputTopic) this.#line.transport.publish(this.#inputTopic, packet);
  }

  /** Makes up for a request that was lost or refused. */
  beat(): void {
    if (this.#awaitingKeyframe && ++this.#beatsWaited >= PATIENCE_BEATS) this.askForKeyframe();
  }

  askForKeyframe(): void {
    if (this.stopped) return;
    this.#beatsWaited = 0;
    this.#awaitingKeyframe = true;
    this.send({ type: this.seat === null ? 'watch' : 'sync' });
  }

  #answered(answer: Answer): void {
    if (this.stopped || !('match' in answer) || !sameMatch(answer, this.address)) return;
    if (answer.type === 'stream')
      void this.#move(answer.stream).then(() => answer.sync && this.askForKeyframe());
    else if (answer.type === 'unseated') this.#listener.ended(answer.reason);
    else this.#listener.answered?.(answer);
  }

  #read(frame: Uint8Array): void {
    // An empty frame is the last: the match has been removed.
    if (frame.length === 0) {
      this.#listener.ended('no_such_match');
      return;
    }
    const outcome = this.#listener.frame?.(frame);
    if (outcome === 'read') this.#awaitingKeyframe = false;
    else if (outcome === 'gap' && !this.#awaitingKeyframe) this.askForKeyframe();
  }

  /** The room sends on both topics for a moment, so changing over loses no frame. */
  async #move(topic: string): Promise<void> {
    const old = [...this.#topics].filter((other) => other !== topic);
    this.#topics.add(topic);
    await this.#line.transport.subscribe(topic);
    for (const other of old) this.#drop(other);
  }

  #drop(topic: string): void {
    if (this.#topics.delete(topic)) this.#line.transport.unsubscribe(topic);
  }
}
