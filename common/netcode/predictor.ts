// Runs a player's own avatar ahead of the room, with the rules' own movement function. When the room's
// word comes, the inputs that it has not seen yet are replayed on top, and any error is faded out.

import type { Field } from '#common/sync/fields.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { blend, isCut, linearFields } from './blend.ts';

/** An error shrinks to about a third in this time. */
const FADE_MS = 90;

export interface MovementTypes {
  map: unknown;
  view: unknown;
  event: unknown;
  input: object;
  avatar: object;
}

/** The little of a game's rules that its page runs too. */
export interface Movement<T extends MovementTypes> {
  readonly tickRate: number;
  readonly fields: {
    readonly view: Field<T['view']>;
    /** Its `linear` fields are axes, which are averaged over the tick. */
    readonly input: Field<T['input']>;
    /** Errors in its `linear` fields are faded out. */
    readonly avatar: Field<T['avatar']>;
  };
  /** Undefined for a seat that has none. */
  avatarOf(view: T['view'], seat: number): T['avatar'] | undefined;
  /** One input's effect, at wire precision, exactly as the room will work it out. It changes nothing. */
  move(avatar: T['avatar'], input: T['input'], world: World<T>): T['avatar'];
}

export interface World<T extends MovementTypes> {
  readonly map: T['map'];
  /** The latest that the room has sent. */
  readonly view: T['view'];
  /** The tick in which the room is expected to apply the input. */
  readonly tick: number;
}

type SnapshotOf<T extends MovementTypes> = Snapshot<T['view'], T['event'], T['map']>;
type Numbers = Record<string, number>;

export class Predictor<T extends MovementTypes> {
  /** How often the room has disagreed with what was predicted. */
  corrections = 0;

  readonly #movement: Movement<T>;
  readonly #seat: number;
  readonly #errors: Map<string, number>;
  #snapshot: SnapshotOf<T>;
  #lastNumber = 0;
  /** The inputs up to `#lastNumber` that the room has not acknowledged. */
  #pending: T['input'][] = [];
  #avatar: T['avatar'] | undefined;

  constructor(movement: Movement<T>, seat: number, first: SnapshotOf<T>) {
    this.#movement = movement;
    this.#seat = seat;
    this.#errors = new Map(linearFields(movement.fields.avatar).map((name) => [name, 0]));
    this.#snapshot = first;
    this.reconcile(first);
  }

  get unacknowledged(): number {
    return this.#pending.length;
  }

  /** The number that the next input must have. */
  get nextNumber(): number {
    return this.#lastNumber + 1;
  }

  apply(input: T['input']): void {
    this.#avatar = this.#moved(this.#avatar, input, this.#pending.length);
    this.#pending.push(input);
    this.#lastNumber++;
  }

  /** Gives up inputs that were lost with a connection, and so will never be acknowledged. */
  forget(): void {
    this.#pending = [];
    this.reconcile(this.#snapshot);
  }

  reconcile(snapshot: SnapshotOf<T>): void {
    const sameRound = snapshot.round === this.#snapshot.round;
    const acknowledged = snapshot.acks.find(({ seat }) => seat === this.#seat)?.input ?? 0;
    this.#snapshot = snapshot;
    this.#lastNumber = sameRound ? Math.max(this.#lastNumber, acknowledged) : acknowledged;
    this.#pending.splice(0, this.#pending.length - (this.#lastNumber - acknowledged));

    const believed = sameRound ? this.#avatar : undefined;
    this.#avatar = this.#pending.reduce<T['avatar'] | undefined>(
      (avatar, input, index) => this.#moved(avatar, input, index),
      this.#movement.avatarOf(snapshot.state, this.#seat),
    );
    this.#noteError(believed, this.#avatar);
  }

  /** The avatar to draw: `share` of a tick into an input that is still being made. */
  shown(input: T['input'], share: number, elapsedMs: number): T['avatar'] | undefined {
    const next = this.#moved(this.#avatar, input, this.#pending.length);
    if (!next || !this.#avatar) return undefined;
    // Blended from the far end, so that what does not glide, such as a shot, shows at once.
    const shown = { ...blend(this.#movement.fields.avatar, next, this.#avatar, 1 - share) } as Numbers;
    for (const [name, error] of this.#errors) {
      const faded = error * Math.exp(-elapsedMs / FADE_MS);
      this.#errors.set(name, faded);
      shown[name] = (shown[name] ?? 0) + faded;
    }
    return shown;
  }

  #moved(avatar: T['avatar'] | undefined, input: T['input'], ahead: number): T['avatar'] | undefined {
    const { map, state: view, tick } = this.#snapshot;
    return avatar && this.#movement.move(avatar, input, { map, view, tick: tick + ahead + 1 });
  }

  #noteError(believed: T['avatar'] | undefined, actual: T['avatar'] | undefined): void {
    const glides = believed && actual && !isCut(this.#movement.fields.avatar, believed, actual);
    let corrected = false;
    for (const [name, error] of this.#errors) {
      const miss = glides ? ((believed as Numbers)[name] ?? 0) - ((actual as Numbers)[name] ?? 0) : 0;
      this.#errors.set(name, glides ? error + miss : 0);
      corrected ||= miss !== 0;
    }
    if (corrected) this.corrections++;
  }
}
