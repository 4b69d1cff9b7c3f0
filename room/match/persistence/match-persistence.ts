// Ticks a match so that nothing of it is lost: it records each round, checkpoints the match, and holds a
// result back until it is stored.

import type { Game } from '#common/game/contract.ts';
import type { EndedRound, Match } from '#common/match/match.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { type Checkpoint, checkpointMap } from '../../store/checkpoints.ts';
import type { Ending, Entry } from '../../store/write-queue.ts';
import type { MatchServices } from '../services.ts';
import { type MatchCheckpoint, stateVersionOf } from './checkpoint.ts';
import { newRoundId, Recorder } from './recorder.ts';

/** A result that the disk has not taken by then is shown as unsaved. */
const PATIENCE_SECONDS = 2;

export interface PersistenceParts {
  readonly services: MatchServices;
  readonly game: Game;
  readonly match: Match;
  readonly address: MatchAddress;
  feeds(): Pick<MatchCheckpoint, 'feeds' | 'briefs'>;
}

export class MatchPersistence {
  readonly #parts: PersistenceParts;
  #recorder: Recorder | undefined;
  /** What the store has. Undefined while it has nothing of this match. */
  #kept: Snapshot | undefined;
  /** Of the room's clock, at the latest tick. */
  #second = 0;
  /** The last tick of a round, and the ticks for which it has waited to be stored. */
  #held: { readonly snapshot: Snapshot; waited: number; stored: boolean } | undefined;

  constructor(parts: PersistenceParts, recovered?: MatchCheckpoint) {
    this.#parts = parts;
    this.#recorder = recovered?.recording && new Recorder(parts.game, recovered.recording);
    this.#kept = recovered && parts.match.snapshot;
  }

  /** The snapshot to publish, or nothing while a result waits for the disk. */
  tick(now: number): Snapshot | undefined {
    if (this.#held) return this.#release();
    const { match, game } = this.#parts;
    const { table } = match;
    if (table.view.roundId === undefined && (table.playing || table.view.phase === 'countdown'))
      table.nameRound((table.playing && this.#recorder?.id) || newRoundId());
    const snapshot = match.tick(now);
    const { phase, resuming } = snapshot.table;
    this.#keepEnded();
    if (this.#held) return undefined;

    if (phase === 'playing') {
      this.#recorder ??= new Recorder(game, { id: snapshot.table.roundId ?? newRoundId(), nextTick: 0 });
      this.#recorder.record(snapshot, table.options.titledBy);
    } else if (this.#recorder && !resuming) {
      this.#breakOff();
    }
    // By the room's seconds and not the round's, so that all matches share one write and one sync of the disk.
    // Rounded, since a tick's time is a sum of fractions, and may fall a hair short of the second.
    const second = Math.floor(Math.round(now) / 1000);
    const due = second !== this.#second && snapshot !== this.#kept;
    this.#second = second;
    if (due || snapshot.table !== this.#kept?.table) this.checkpoint();
    return snapshot;
  }

  checkpoint(): void {
    this.#keepEnded();
    const { seats, kept } = this.#parts.match.table;
    if (seats.length === 0 && !kept) this.forget();
    else this.#put({ checkpoint: this.#save(), ...this.#recorder?.take() });
  }

  /** For a match that is over. A round that was being played keeps its replay. */
  forget(): void {
    try {
      this.#keepEnded();
      this.#breakOff();
    } finally {
      if (this.#kept) this.#put({ checkpoint: null });
      this.#kept = undefined;
    }
  }

  #breakOff(): void {
    const recorder = this.#recorder;
    this.#recorder = undefined;
    if (!recorder) return;
    const ending: Ending = { round: recorder.id, at: Date.now(), result: null, entrants: [] };
    // The checkpoint goes with it, or a crash could bring back a round that has ended.
    this.#put({ checkpoint: null, ...recorder.take(), ending });
    this.#kept = undefined;
  }

  #keepEnded(): void {
    const [ended, recorder] = [this.#parts.match.takeEnded(), this.#recorder];
    if (!ended || !recorder) return;
    this.#recorder = undefined;
    this.#conclude(recorder, ended);
  }

  #conclude(recorder: Recorder, { last, result: outcome, entrants }: EndedRound): void {
    const { table } = this.#parts.match;
    const result = { ...outcome, id: recorder.id, saved: true };
    const ending = { round: recorder.id, at: Date.now(), result, entrants };
    const snapshot = { ...last, table: { ...last.table, result } };
    recorder.record(snapshot);
    if (table.view.result !== outcome) {
      // It was abandoned, so nobody waits to be shown it.
      this.#put({ checkpoint: null, ...recorder.take(), ending });
      this.#kept = undefined;
      return;
    }
    table.amendResult(result);
    const held = { snapshot, waited: 0, stored: false };
    this.#held = held;
    this.#put({
      checkpoint: this.#save(),
      ...recorder.take(),
      ending,
      stored: () => {
        held.stored = true;
        const shown = table.view.result;
        if (shown?.id === result.id) table.amendResult({ ...shown, saved: true });
      },
    });
  }

  #release(): Snapshot | undefined {
    const { services, game, match } = this.#parts;
    const held = this.#held;
    if (
      !held ||
      !(held.stored || services.writeQueue.failing || ++held.waited > PATIENCE_SECONDS * game.tickRate)
    ) {
      return undefined;
    }
    this.#held = undefined;
    const { table } = held.snapshot;
    if (held.stored || !table.result) return held.snapshot;
    const shown = match.table.view.result;
    if (shown) match.table.amendResult({ ...shown, saved: false });
    return { ...held.snapshot, table: { ...table, result: { ...table.result, saved: false } } };
  }

  #save(): Checkpoint {
    const { services, game, match, address, feeds } = this.#parts;
    const state: MatchCheckpoint = { match: match.save(), recording: this.#recorder?.mark, ...feeds() };
    const { map } = match.snapshot;
    const checkpoint = {
      ...address,
      stateVersion: stateVersionOf(game),
      people: JSON.stringify(
        match.table.seats.flatMap(({ player }) => (player && services.describe(player)) || []),
      ),
      state: JSON.stringify(state),
      map: map === this.#kept?.map ? undefined : checkpointMap(map),
    };
    this.#kept = match.snapshot;
    return checkpoint;
  }

  #put(entry: Omit<Entry, 'address'>): void {
    this.#parts.services.writeQueue.put({ address: this.#parts.address, ...entry });
  }
}
