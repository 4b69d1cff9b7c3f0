// Records one round as a stream of its own, with exactly one frame for each tick.

import { randomBytes, randomInt } from 'node:crypto';
import type { Game } from '#common/game/contract.ts';
import type { Titled } from '#common/match/renaming.ts';
import { packFrames } from '#common/replay/file.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { StreamEncoder } from '#common/sync/stream.ts';
import type { Chunk, RoundOpening } from '../../store/rounds.ts';

/** Where a recording stands: what a checkpoint needs, to take it up again. */
export interface RecordingMark {
  readonly id: string;
  readonly nextTick: number;
}

export function newRoundId(): string {
  return randomBytes(8).toString('hex');
}

export class Recorder {
  readonly id: string;
  readonly #game: Game;
  readonly #epoch: number;
  #encoder: StreamEncoder | undefined;
  #frames: Uint8Array[] = [];
  #nextTick: number;
  #last: Snapshot | undefined;
  #opening: RoundOpening | undefined;

  /** Each stretch of one recording needs an `epoch` of its own. */
  constructor(game: Game, mark: RecordingMark, epoch = randomInt(2 ** 32)) {
    this.#epoch = epoch;
    this.id = mark.id;
    this.#game = game;
    this.#nextTick = mark.nextTick;
  }

  get mark(): RecordingMark {
    return { id: this.id, nextTick: this.#nextTick };
  }

  record(snapshot: Snapshot, titledBy?: Titled['titledBy']): void {
    const last = this.#last;
    this.#last = snapshot;
    // The ticks that it slept through are all alike.
    while (this.#game.sleep && last && this.#nextTick < snapshot.tick)
      this.#add({ ...last, tick: this.#nextTick, events: [] }, titledBy);
    if (snapshot.tick === this.#nextTick) this.#add(snapshot, titledBy);
  }

  #add(snapshot: Snapshot, titledBy: Titled['titledBy']): void {
    if (this.#nextTick++ === 0) this.#opening = { ...this.#openingOf(snapshot), titledBy };
    // Begun from no map, so that its first frame is a keyframe that has its tick's events.
    this.#encoder ??= new StreamEncoder(this.#game.fields, this.#epoch, {
      ...snapshot,
      map: undefined,
    });
    // The snapshot itself, acks and all, so that the live feed can use the same bits.
    this.#frames.push(this.#encoder.encode(snapshot));
  }

  /** Hands over what it has recorded since it was last asked. */
  take(): { opening?: RoundOpening; chunk?: Chunk } {
    const [opening, frames] = [this.#opening, this.#frames];
    this.#opening = undefined;
    this.#frames = [];
    if (frames.length === 0) return {};
    const [firstTick, lastTick] = [this.#nextTick - frames.length, this.#nextTick - 1];
    return { opening, chunk: { round: this.id, firstTick, lastTick, frames: packFrames(frames) } };
  }

  #openingOf({ table: { game, match, title, map, players } }: Snapshot): RoundOpening {
    const seated = players.map(({ seat, name, person, bot, team }) => ({
      seat,
      name,
      person,
      bot,
      team: team ?? undefined,
    }));
    return { id: this.id, game, match, title, map, players: seated, tickRate: this.#game.tickRate };
  }
}
