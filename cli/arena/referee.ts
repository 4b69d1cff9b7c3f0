// The policy of an arena's table in real time. It watches the game, and says how it ended: by the game's own result, or by a program's fault.

import { ReservedPolicy } from '#common/match/policies/reserved.ts';
import type { PolicyTable } from '#common/match/policies/table-policy.ts';
import { SILENCE_MS } from '#common/protocol/limits.ts';
import type { PlayerView, Result } from '#common/protocol/view.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import type { Fault } from '../programs/faults.ts';
import type { Rules } from './rules.ts';
import { lineupOf, type Pairing, type Starter } from './schedule.ts';
import { tooFewLeft, type Verdict, verdictOf } from './verdict.ts';

/** Why a seat's program may have failed to join. */
type Absence = (seat: number) => string | undefined;

const SILENT: Fault = { reason: 'silent', message: `hung: it sent nothing for ${SILENCE_MS / 1000} s` };
const LEFT: Fault = { reason: 'left', message: 'left the match' };

export class Referee extends ReservedPolicy {
  override readonly seed: number;
  override readonly pace: number;

  readonly #rules: Rules;
  readonly #pairing: Pairing;
  readonly #lineup: readonly Starter[];
  readonly #decide: (verdict: Verdict) => void;
  readonly #absence: Absence;
  readonly #joinBy: number;
  readonly #faults = new Map<number, Fault>();
  readonly #joined = new Set<number>();
  #table: PolicyTable | undefined;
  #tick = 0;
  /** Once a seat is dismissed in play, the game has the next tick in which to give its own result. */
  #dismissedAt: number | undefined;
  #over = false;

  constructor(rules: Rules, pairing: Pairing, absence: Absence, decide: (verdict: Verdict) => void) {
    const seats = lineupOf(pairing);
    super(seats);
    this.#lineup = seats;
    this.seed = pairing.seed;
    this.pace = rules.speed;
    this.#pairing = pairing;
    this.#rules = rules;
    this.#absence = absence;
    this.#decide = decide;
    this.#joinBy = performance.now() + rules.clock.start;
  }

  get hasFaults(): boolean {
    return this.#faults.size > 0;
  }

  override open(table: PolicyTable): void {
    super.open(table);
    this.#table = table;
  }

  /** Only a side's first fault counts, and none does once the game is decided. In play, it forfeits at the next tick. */
  blame(seat: number, fault: Fault): void {
    const side = this.#sideOf(seat);
    if (this.#over || this.#table?.progress.name === 'finished' || this.#faults.has(side)) return;
    this.#faults.set(side, fault);
    for (const taken of this.#table?.seating.all ?? [])
      if (this.#sideOf(taken.seat) === side) this.#table?.unseat(taken, 'kicked');
  }

  override ticked({ table: { phase, players, result }, tick }: Snapshot): void {
    if (this.#over) return;
    this.#tick = tick;
    const seated = (seat: number): PlayerView | undefined => players.find((player) => player.seat === seat);
    for (const [seat, { side }] of this.#lineup.entries()) {
      const fault = this.#faults.get(side) ?? this.#faultOf(seat, seated(seat), phase === 'waiting');
      // Leaving can end a round at the next tick, so the snapshot that shows it may have the result too.
      if (fault && result) this.#faults.set(side, fault);
      else if (fault) this.blame(seat, fault);
    }

    if (result) this.#rule(result);
    else if (phase === 'playing' ? !tooFewLeft(this.#pairing, this.#faults) : this.#faults.size === 0)
      this.#mindTheTime(tick);
    else if (phase === 'playing') this.#awaitForfeit(tick);
    // A walkover has to be earned by turning up, so that it does not matter who was quicker to crash.
    else if (this.#lineup.every(({ side }, seat) => this.#faults.has(side) || seated(seat)?.ready))
      this.#rule(null);
  }

  #sideOf(seat: number): number {
    return this.#lineup[seat]?.side ?? seat;
  }

  #faultOf(seat: number, player: PlayerView | undefined, waiting: boolean): Fault | undefined {
    if (player) this.#joined.add(seat);
    else if (this.#joined.has(seat)) return LEFT;
    if (player?.connected === false) return SILENT;
    if (!waiting || player?.ready || performance.now() < this.#joinBy) return undefined;
    const lapse = player ? 'was not ready' : 'did not join';
    const cause = player ? undefined : this.#absence(seat);
    const message = `${lapse} within ${this.#rules.clock.start / 1000} s${cause ? `: ${cause}` : ''}`;
    return { reason: 'never_joined', message };
  }

  #mindTheTime(tick: number): void {
    if (tick >= this.#rules.lastTick) this.#rule(null);
  }

  #awaitForfeit(tick: number): void {
    this.#dismissedAt ??= tick;
    if (tick > this.#dismissedAt) this.#rule(null);
  }

  #rule(result: Result | null): void {
    this.#over = true;
    this.#decide(verdictOf(this.#pairing, this.#faults, result, this.#tick / this.#rules.game.tickRate));
    this.brokenOff = !result;
  }
}
