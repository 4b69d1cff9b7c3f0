// Watches one game, and says how it ended: by the game's own result, or by a program's fault.

import { SILENCE_MS } from '#common/protocol/limits.ts';
import type { PlayerView, Result } from '#common/protocol/view.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import type { MatchRunner } from '#room/match/runner.ts';
import type { Fault } from './faults.ts';
import type { Rules } from './rules.ts';

export interface Verdict {
  /** A seat. */
  readonly winner: number | null;
  /** The game's own word, `forfeit` or `time`. */
  readonly ending: string;
  /** By seat. */
  readonly faults: ReadonlyMap<number, Fault>;
  /** Of play, by the game's clock. */
  readonly seconds: number;
  readonly result: Result | null;
}

type Refereed = Pick<MatchRunner, 'dismiss' | 'breakOff' | 'listing'>;

/** Why a seat's program may have failed to join. */
type Absence = (seat: number) => string | undefined;

const SEATS = [0, 1];
const SILENT: Fault = { reason: 'silent', message: `hung: it sent nothing for ${SILENCE_MS / 1000} s` };
const LEFT: Fault = { reason: 'left', message: 'left the match' };

export class Referee {
  readonly #rules: Rules;
  readonly #match: Refereed;
  readonly #decide: (verdict: Verdict) => void;
  readonly #absence: Absence;
  readonly #joinBy: number;
  readonly #faults = new Map<number, Fault>();
  readonly #joined = new Set<number>();
  #tick = 0;
  /** Once a seat is dismissed in play, the game has the next tick in which to give its own result. */
  #dismissedAt: number | undefined;
  #over = false;

  constructor(rules: Rules, match: Refereed, absence: Absence, decide: (verdict: Verdict) => void) {
    this.#rules = rules;
    this.#match = match;
    this.#absence = absence;
    this.#decide = decide;
    this.#joinBy = performance.now() + rules.joinWithinMs;
  }

  /** Only a seat's first fault counts, and none does once the game is decided. */
  blame(seat: number, fault: Fault): void {
    if (this.#over || this.#match.listing.phase === 'finished' || this.#faults.has(seat)) return;
    this.#faults.set(seat, fault);
    this.#match.dismiss(seat);
  }

  watch({ table: { phase, players, result }, tick }: Snapshot): void {
    if (this.#over) return;
    this.#tick = tick;
    const seated = (seat: number): PlayerView | undefined => players.find((player) => player.seat === seat);
    for (const seat of SEATS) {
      const fault = this.#faults.get(seat) ?? this.#faultOf(seat, seated(seat), phase === 'waiting');
      // Leaving can end a round at the next tick, so the snapshot that shows it may have the result too.
      if (fault && result) this.#faults.set(seat, fault);
      else if (fault) this.blame(seat, fault);
    }

    if (result) this.#rule(result);
    else if (this.#faults.size === 0) this.#mindTheTime(tick);
    else if (phase === 'playing') this.#awaitForfeit(tick);
    // A walkover has to be earned by turning up, so that it does not matter who was quicker to crash.
    else if (SEATS.every((seat) => this.#faults.has(seat) || seated(seat)?.ready)) this.#rule(null);
  }

  #faultOf(seat: number, player: PlayerView | undefined, waiting: boolean): Fault | undefined {
    if (player) this.#joined.add(seat);
    else if (this.#joined.has(seat)) return LEFT;
    if (player?.connected === false) return SILENT;
    if (!waiting || player?.ready || performance.now() < this.#joinBy) return undefined;
    const lapse = player ? 'was not ready' : 'did not join';
    const cause = player ? undefined : this.#absence(seat);
    const message = `${lapse} within ${this.#rules.joinWithinMs / 1000} s${cause ? `: ${cause}` : ''}`;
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
    const faults = this.#faults;
    const outcome =
      faults.size > 0
        ? { winner: SEATS.find((seat) => !faults.has(seat)) ?? null, ending: 'forfeit' }
        : { winner: result?.winner ?? null, ending: result?.ending ?? 'time' };
    this.#decide({ ...outcome, faults, result, seconds: Math.round(this.#tick / this.#rules.game.tickRate) });
    if (!result) this.#match.breakOff();
  }
}
