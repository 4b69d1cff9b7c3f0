// Plays a recording as a spectator's visit with a clock of its own, so a game's scene cannot tell it from
// a live match on a perfect link.

import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals-core';
import type { Recording } from '#common/replay/recording.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import type { Sight, SightTypes } from '../game/contract.ts';
import type { TurnRecord } from '../lockstep/messages.ts';
import { SeatRecording } from '../replay/seat-recording.ts';
import type { Visit } from './visit.ts';

export const SPEEDS: readonly number[] = [0.25, 0.5, 1, 2, 4, 8];

/** Of the round's time in one frame. A slower machine plays slower, and skips no event. */
const MAX_STEP_MS = 400;
/** What a seek adds to the clock: longer than any effect lasts. */
const LEAP_MS = 10_000;
/** A file may list any number of turns for one tick. */
const MAX_SEATS = 16;

export class Playback {
  readonly visit: Visit;
  readonly paused = signal(false);
  readonly speed = signal(1);
  /** The seat whose view is shown, or null for the whole. */
  readonly eyes = signal<number | null>(null);
  readonly tick: ReadonlySignal<number>;
  readonly ended: ReadonlySignal<boolean>;
  /** Of a round in lock-step: what was kept of the turn that is showing, for the seats whose view is. */
  readonly turns: ReadonlySignal<readonly TurnRecord[]>;

  readonly #recording: Recording;
  readonly #tickMs: number;
  readonly #snapshot: Signal<Snapshot>;
  #source: Pick<Recording, 'at'>;
  #time = 0;
  /** When tick 0 was due, had there been no seek since. */
  #origin = 0;

  constructor(recording: Recording) {
    const snapshot = signal(recording.at(0));
    const { game, match } = snapshot.value.table;
    this.#recording = recording;
    this.#source = recording;
    this.#tickMs = 1000 / recording.header.tickRate;
    this.#snapshot = snapshot;
    this.tick = computed(() => snapshot.value.tick);
    this.ended = computed(() => this.tick.value === recording.ticks);
    const { turns = [], ticksPerTurn = 1 } = recording.header;
    const byTick = new Map<number, TurnRecord[]>();
    for (const turn of turns)
      byTick.set(turn.tick, [turn, ...(byTick.get(turn.tick) ?? []).slice(0, MAX_SEATS)]);
    const began = computed(() => this.tick.value - (this.tick.value % ticksPerTurn));
    this.turns = computed(() =>
      (byTick.get(began.value) ?? []).filter(({ seat }) => (this.eyes.value ?? seat) === seat),
    );
    this.visit = {
      address: { game, match },
      seat: null,
      recorded: true,
      eyes: this.eyes,
      notes: computed(() => this.turns.value.flatMap(({ marks = [] }) => marks)),
      snapshot,
      table: computed(() => snapshot.value.table),
      refusal: signal(null),
      send: () => undefined,
      steer: () => undefined,
      roundTrip: signal(null),
    };
  }

  /** Milliseconds. It never goes back. */
  now(): number {
    return this.#time;
  }

  /** Call it every frame, with the real time since the last. After the end, the last effects play out. */
  advance(elapsedMs: number): void {
    const pace = this.paused.peek() ? 0 : this.speed.peek();
    const until = this.#time + Math.min(MAX_STEP_MS, elapsedMs * (this.ended.peek() ? 1 : pace));
    for (let tick = this.tick.peek() + 1; tick <= this.#recording.ticks; tick++) {
      const due = this.#origin + tick * this.#tickMs;
      if (due > until) break;
      // Each tick arrives at its own time. In a bunch they would be taken for a jittery link.
      this.#time = due;
      this.#snapshot.value = { ...this.#source.at(tick), round: this.#snapshot.peek().round };
    }
    this.#time = until;
  }

  /** What lies between makes no event. */
  seek(tick: number): void {
    const found = this.#source.at(tick);
    this.#time += LEAP_MS;
    this.#origin = this.#time - found.tick * this.#tickMs;
    this.#snapshot.value = { ...found, round: this.#snapshot.peek().round + 1, events: [] };
  }

  seeAs(seat: number | null, sight: Sight<SightTypes>): void {
    this.#source = seat === null ? this.#recording : new SeatRecording(this.#recording, sight, seat);
    batch(() => {
      this.eyes.value = seat;
      this.seek(this.tick.peek());
    });
  }

  /** Pauses, and moves by so many ticks. */
  step(ticks: number): void {
    this.paused.value = true;
    this.seek(this.tick.peek() + ticks);
  }

  skip(seconds: number): void {
    this.seek(this.tick.peek() + seconds * this.#recording.header.tickRate);
  }

  /** At the end, it plays again from the start. */
  toggle(): void {
    batch(() => {
      const again = this.ended.peek();
      if (again) this.seek(0);
      this.paused.value = !again && !this.paused.peek();
    });
  }

  /** To the next faster or slower of `SPEEDS`, if there is one. */
  shift(direction: 1 | -1): void {
    this.speed.value = SPEEDS[SPEEDS.indexOf(this.speed.peek()) + direction] ?? this.speed.peek();
  }
}
