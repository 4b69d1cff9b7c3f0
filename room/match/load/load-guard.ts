// Decides what more one process can take on while its running rounds keep their rate. A cost is a share of the
// main thread's time. Waiting tables are cheap and can all start at once, so a round is counted from its
// countdown on: at a cautious estimate first, and at its measured cost once it has been played for a while.

import type { Logger } from 'pino';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import type { Clock } from '../../scheduler.ts';
import type { Meter } from './meter.ts';

/** For ticks. The rest is for commands, sockets and rounds that grow dearer. */
const TICK_BUDGET = 0.6;
/** Rounds that are nearly all bots stop here, which leaves room for people. */
const BOT_BUDGET = 0.35;
const BOTS_A_PERSON = 3;
/** The least that a seat is taken to cost before it is measured. A bot's is about twice a hard one's in a shooter. */
const SEAT_COST = { bot: 0.0025, person: 0.0005 };
/** So many seats may always play, since for a class a slow round is better than none. */
const ASSURED_SEATS = 96;
/** Ticks are late once some were dropped in this many seconds running. One stall does not make them so. */
const LATE_SECONDS = 3;
const HEAP_BUDGET = 0.75;
const WARN_EVERY_MS = 60_000;

export const OVERLOADS = ['late', 'ticks', 'memory'] as const;
export type Overload = (typeof OVERLOADS)[number];

const REFUSALS: Readonly<Record<Overload, Refusal>> = {
  late: refuse('server_busy', "the server's ticks are running late"),
  ticks: refuse('server_busy', 'the rounds being played take all the time that the server has for ticks'),
  memory: refuse('server_busy', 'the server is short of memory'),
};

export interface SeatCounts {
  readonly people: number;
  readonly bots: number;
}

/** One match's, which that match keeps up to date. */
export interface MatchCost {
  /** The game and the map. Rounds of one kind predict each other. */
  kind: string;
  /** Seats in a round that is being played or counted down. Otherwise 0. */
  seats: number;
  measured: number;
  /** The estimate that stands until `measured` can be trusted. Otherwise 0. */
  reserved: number;
}

export interface LoadFigures {
  readonly measured: number;
  /** With the estimates for rounds that are starting. */
  readonly committed: number;
  readonly heapShare: number;
  /** Why new tables are being refused. */
  readonly overload: Overload | undefined;
  /** Rounds that wait for room to start. */
  readonly held: number;
}

export class LoadGuard {
  readonly meter: Meter;
  readonly costs = new Set<MatchCost>();
  readonly held = new Set<MatchCost>();
  #lateSeconds = 0;

  constructor(clock: Clock, meter: Meter, log: Logger) {
    this.meter = meter;
    let { skipped } = clock;
    let warnedAt = -Infinity;
    clock.every(1, (now) => {
      this.#lateSeconds = clock.skipped > skipped ? this.#lateSeconds + 1 : 0;
      skipped = clock.skipped;
      const warning = now - warnedAt >= WARN_EVERY_MS && this.#warning();
      if (!warning) return;
      warnedAt = now;
      log.warn(warning);
    });
  }

  get figures(): LoadFigures {
    const { measured, committed } = this.#totals();
    return {
      measured,
      committed,
      heapShare: this.meter.heapShare(),
      overload: this.#overload(),
      held: this.held.size,
    };
  }

  memoryRefusal(): Refusal | undefined {
    return this.meter.heapShare() > HEAP_BUDGET ? REFUSALS.memory : undefined;
  }

  /** Why no table may be made, and no bot be seated at one that is waiting. */
  tableRefusal(): Refusal | undefined {
    const overload = this.#overload();
    return overload && REFUSALS[overload];
  }

  /** Why those seats, costing that much, may not come into play at a table that would then have `table`. */
  playRefusal(more: SeatCounts, cost: number, table: SeatCounts): Refusal | undefined {
    const { seats, committed } = this.#totals();
    if (seats + more.people + more.bots <= ASSURED_SEATS) return undefined;
    if (this.#lateSeconds >= LATE_SECONDS) return REFUSALS.late;
    const budget = table.bots > BOTS_A_PERSON * table.people ? BOT_BUDGET : TICK_BUDGET;
    return committed + cost > budget ? REFUSALS.ticks : undefined;
  }

  /** What rounds of that kind are measured to cost raises it, but never lowers it: a cheap one can be staged. */
  estimate(kind: string, { people, bots }: SeatCounts): number {
    let [cost, seats] = [0, 0];
    for (const other of this.costs) {
      if (other.kind !== kind || other.seats === 0 || other.reserved > 0) continue;
      cost += other.measured;
      seats += other.seats;
    }
    const likeOthers = seats === 0 ? 0 : (cost / seats) * (people + bots);
    return Math.max(likeOthers, people * SEAT_COST.person + bots * SEAT_COST.bot);
  }

  #warning(): string | undefined {
    const refusal = this.tableRefusal();
    if (refusal) return `New tables and bots are being refused: ${refusal.message}.`;
    const { size } = this.held;
    if (size === 0) return undefined;
    return `The server is busy, so ${size === 1 ? 'one round waits' : `${size} rounds wait`} for room to start or resume.`;
  }

  #overload(): Overload | undefined {
    if (this.memoryRefusal()) return 'memory';
    const { seats, measured } = this.#totals();
    if (seats < ASSURED_SEATS) return undefined;
    if (this.#lateSeconds >= LATE_SECONDS) return 'late';
    return measured > TICK_BUDGET ? 'ticks' : undefined;
  }

  #totals(): { seats: number; measured: number; committed: number } {
    const totals = { seats: 0, measured: 0, committed: 0 };
    for (const { seats, measured, reserved } of this.costs) {
      totals.seats += seats;
      totals.measured += measured;
      totals.committed += Math.max(measured, reserved);
    }
    return totals;
  }
}
