// One match before the load guard: it times the match's ticks, and holds the countdown of a round that the
// process cannot afford. Every way into play leads through a countdown, so none gets past it.

import type { Game } from '#common/game/contract.ts';
import type { MatchTable } from '#common/match/match-table.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { LoadGuard, MatchCost, SeatCounts } from './load-guard.ts';

/** A cost is the mean of about this much play, and is trusted after as much. */
const MEASURED_SECONDS = 2;
const ASK_EVERY_MS = 500;
/** The first wait is often only for other rounds to be measured, and is not worth a word. */
const TELL_AFTER_MS = 1000;
const TELL_EVERY_MS = 5000;

const NOBODY: SeatCounts = { people: 0, bots: 0 };

export class Admission {
  readonly #guard: LoadGuard;
  readonly #game: Game;
  readonly #table: MatchTable;
  readonly #tell: (refusal: Refusal) => void;
  readonly #cost: MatchCost = { kind: '', seats: 0, measured: 0, reserved: 0 };
  /** What the guard has let into play. */
  #admitted: (SeatCounts & { readonly map: unknown }) | undefined;
  /** Ticks of play since the latest reservation. */
  #played = 0;
  #wait: { askAt: number; tellAt: number } | undefined;

  /** `tell` reaches everyone who is seated. */
  constructor(guard: LoadGuard, game: Game, table: MatchTable, tell: (refusal: Refusal) => void) {
    this.#guard = guard;
    this.#game = game;
    this.#table = table;
    this.#tell = tell;
    guard.costs.add(this.#cost);
  }

  /** Runs one tick of the match, and times it. */
  tick(now: number, work: () => void): void {
    const { phase, paused } = this.#table.view;
    if (paused || phase === 'waiting' || phase === 'finished') this.#release();
    else if (phase === 'countdown' && !this.#isCovered()) this.#ask(now);
    this.#table.holdCountdown(this.#wait !== undefined);

    const { meter } = this.#guard;
    const began = meter.time();
    work();
    this.#note(meter.time() - began, phase === 'playing' && !paused);
  }

  /** For one more seat. In play it counts from now, since many can be asked for between two ticks. */
  admitSeat(kind: keyof SeatCounts): Refusal | undefined {
    const refusal = kind === 'bots' ? this.#guard.tableRefusal() : undefined;
    if (refusal || !this.#table.running) return refusal;
    const [more, table] = [{ ...NOBODY, [kind]: 1 }, this.#seats()];
    const cost = this.#guard.estimate(this.#cost.kind, more);
    const busy = this.#guard.playRefusal(more, cost, { ...table, [kind]: table[kind] + 1 });
    if (busy) return busy;
    this.#reserve(this.#table.seats.length + 1, Math.max(this.#cost.measured, this.#cost.reserved) + cost);
    return undefined;
  }

  close(): void {
    this.#guard.costs.delete(this.#cost);
    this.#guard.held.delete(this.#cost);
  }

  #seats(): SeatCounts {
    const { seats } = this.#table;
    const bots = seats.filter(({ player }) => player === undefined).length;
    return { people: seats.length - bots, bots };
  }

  /** The table may change during its countdown. */
  #isCovered(): boolean {
    const [admitted, { people, bots }] = [this.#admitted, this.#seats()];
    return admitted?.map === this.#table.options.map && people <= admitted.people && bots <= admitted.bots;
  }

  #ask(now: number): void {
    const wait = this.#wait ?? { askAt: now, tellAt: now + TELL_AFTER_MS };
    if (now < wait.askAt) return;
    this.#release();
    const { map, mapId } = this.#table.options;
    const seats = this.#seats();
    this.#cost.kind = `${this.#game.id}/${mapId}`;
    const cost = this.#guard.estimate(this.#cost.kind, seats);
    const refusal = this.#guard.playRefusal(seats, cost, seats);
    if (!refusal) {
      this.#admitted = { ...seats, map };
      this.#reserve(seats.people + seats.bots, cost);
      return;
    }
    const due = now >= wait.tellAt;
    this.#wait = { askAt: now + ASK_EVERY_MS, tellAt: due ? now + TELL_EVERY_MS : wait.tellAt };
    this.#guard.held.add(this.#cost);
    if (due)
      this.#tell({ ...refusal, message: `${refusal.message}: this round will start when there is room` });
  }

  #reserve(seats: number, cost: number): void {
    this.#cost.seats = seats;
    this.#cost.reserved = cost;
    this.#played = 0;
  }

  #release(): void {
    if (this.#wait) this.#guard.held.delete(this.#cost);
    this.#wait = undefined;
    this.#admitted = undefined;
    this.#reserve(0, 0);
  }

  #note(ms: number, playing: boolean): void {
    const { tickRate } = this.#game;
    const ticks = MEASURED_SECONDS * tickRate;
    const cost = this.#cost;
    // A stall that falls within a tick is not the match's doing.
    const share = Math.min(1, (ms * tickRate) / 1000);
    // A plain mean at first, so that the cheap ticks before play do not weigh in it.
    const weight = playing ? Math.min(++this.#played, ticks) : ticks;
    cost.measured += (share - cost.measured) / weight;
    if (this.#played < ticks) return;
    cost.reserved = 0;
    cost.seats = this.#table.seats.length;
  }
}
