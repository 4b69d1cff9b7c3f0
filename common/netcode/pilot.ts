// An action game's whole netcode, behind one call a frame. It sends one numbered input a tick at any
// frame rate, predicts the player's own avatar, and interpolates everything else. For a spectator it
// only interpolates.

import type { Visit } from '#common/client/visit.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { linearFields } from './blend.ts';
import { InputPackets } from './input-packet.ts';
import { type Movement, type MovementTypes, Predictor } from './predictor.ts';
import { type Moment, Timeline } from './timeline.ts';

/** After a longer pause between frames, the rest of the time is let go. */
const MAX_FRAME_MS = 250;
/** With this much unanswered the link is down, and the avatar waits where it is. */
const MAX_AHEAD_SECONDS = 1;

export interface Controls<Input> {
  /** What is held now. A press that has been in no input yet counts as held, however short it was. */
  read(): Input;
  /** What `read` gave has gone out in an input. */
  sent(): void;
}

export interface Frame<T extends MovementTypes> extends Moment<T['view'], T['event']> {
  /** The player's own, ahead of `state`. Undefined for a spectator, and while no round is being played. */
  readonly avatar: T['avatar'] | undefined;
  /** The tick, with its fraction, that `avatar` has reached. */
  readonly avatarTick: number;
}

type VisitOf<T extends MovementTypes> = Visit<T['view'], T['event'], T['map']>;
type Numbers = Record<string, number>;

export class Pilot<T extends MovementTypes> {
  /** Stops following the visit. */
  readonly stop: () => void;

  readonly #movement: Movement<T>;
  readonly #visit: VisitOf<T>;
  readonly #now: () => number;
  readonly #packets: InputPackets<T['input']>;
  readonly #timeline: Timeline<T['view'], T['event']>;
  readonly #predictor: Predictor<T> | undefined;
  /** Each axis, summed over the part of the tick that has passed. A tap then moves as far as it lasted. */
  readonly #sums: Map<string, number>;
  /** That part, from 0 to 1. */
  #share = 0;
  #drawnAt: number;
  /** Ticks in a row that the room has played while the avatar was waiting for it. */
  #ignoredTicks = 0;

  constructor(movement: Movement<T>, visit: VisitOf<T>, now: () => number) {
    const first = visit.snapshot.peek();
    this.#movement = movement;
    this.#visit = visit;
    this.#now = now;
    this.#drawnAt = now();
    this.#packets = new InputPackets(movement.fields.input);
    this.#sums = new Map(linearFields(movement.fields.input).map((name) => [name, 0]));
    this.#timeline = new Timeline(movement.fields.view, movement.tickRate, first);
    this.#predictor = visit.seat === null ? undefined : new Predictor(movement, visit.seat, first);
    this.stop = visit.snapshot.subscribe((snapshot) => this.#received(snapshot));
  }

  get corrections(): number {
    return this.#predictor?.corrections ?? 0;
  }

  frame(controls: Controls<T['input']>): Frame<T> {
    const now = this.#now();
    const elapsed = Math.min(now - this.#drawnAt, MAX_FRAME_MS);
    this.#drawnAt = now;
    const moment = this.#timeline.at(now);
    const { table, tick } = this.#visit.snapshot.peek();
    const predictor = this.#predictor;
    if (!predictor || table.phase !== 'playing')
      return { ...moment, avatar: undefined, avatarTick: moment.tick };

    // Read once for the whole frame, or a tap that fell at the very end of a tick would move nothing.
    const held = controls.read();
    for (let ticks = (elapsed * this.#movement.tickRate) / 1000; ticks > 0 && !this.#waiting; ) {
      const part = Math.min(ticks, 1 - this.#share);
      ticks -= part;
      this.#gather(held, part);
      if (this.#share >= 1) this.#send(predictor, controls, moment.tick);
    }
    const avatar = predictor.shown(this.#averaged(controls.read()), this.#share, elapsed);
    return { ...moment, avatar, avatarTick: tick + predictor.unacknowledged + this.#share };
  }

  get #waiting(): boolean {
    return (this.#predictor?.unacknowledged ?? 0) >= MAX_AHEAD_SECONDS * this.#movement.tickRate;
  }

  #received(snapshot: Snapshot<T['view'], T['event'], T['map']>): void {
    this.#timeline.add(snapshot, this.#now());
    this.#predictor?.reconcile(snapshot);
    this.#ignoredTicks = this.#waiting ? this.#ignoredTicks + 1 : 0;
    if (this.#ignoredTicks > this.#movement.tickRate / 2) this.#predictor?.forget();
  }

  #gather(input: T['input'], part: number): void {
    this.#share = part === 1 - this.#share ? 1 : this.#share + part;
    for (const [axis, sum] of this.#sums) this.#sums.set(axis, sum + part * ((input as Numbers)[axis] ?? 0));
  }

  #averaged(input: T['input']): T['input'] {
    if (this.#share === 0) return input;
    const averaged = { ...input } as Numbers;
    for (const [axis, sum] of this.#sums) averaged[axis] = sum / this.#share;
    return averaged;
  }

  #send(predictor: Predictor<T>, controls: Controls<T['input']>, seen: number): void {
    const { round } = this.#visit.snapshot.peek();
    const input = this.#averaged(controls.read());
    const packet = this.#packets.encode({ round, number: predictor.nextNumber, seen, input });
    // Predicted from the packet, so that it is rounded as the room will find it.
    predictor.apply(this.#packets.decode(packet)?.input ?? input);
    this.#visit.steer(packet);
    controls.sent();
    this.#share = 0;
    for (const axis of this.#sums.keys()) this.#sums.set(axis, 0);
  }
}
