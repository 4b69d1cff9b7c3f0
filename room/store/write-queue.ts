// Takes what matches want kept, and writes it behind their backs: many entries to a transaction, in
// order, and again until it works. A match's checkpoint, its replay so far, its result and what that does to a cup
// land together.

import type { Cup } from '#common/cup/record.ts';
import type { Entrant } from '#common/match/conclusion.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { Result } from '#common/protocol/view.ts';
import type { Clock } from '../scheduler.ts';
import type { Checkpoint } from './checkpoints.ts';
import type { Placement } from './placements.ts';
import type { Chunk, RoundOpening } from './rounds.ts';

/** While the disk refuses, replays wait in memory up to this size. Past it they are lost, but results are not. */
const MAX_WAITING_BYTES = 64 * 1024 * 1024;
const MAX_BATCH = 500;
/** A batch is copied to the thread that writes it, so it ends with the entry that takes it past this. */
const MAX_BATCH_BYTES = 8 * 1024 * 1024;

export interface Ending {
  readonly round: string;
  readonly at: number;
  /** Null for a round that was broken off. */
  readonly result: Result | null;
  /** Best first. Empty for a round that is not rated. */
  readonly entrants: readonly Entrant[];
}

export interface Entry {
  readonly address: MatchAddress;
  /** Null forgets the match. */
  checkpoint?: Checkpoint | null;
  readonly opening?: RoundOpening;
  readonly chunk?: Chunk;
  readonly ending?: Ending;
  /** For a match on a worker. Null once it is on none. */
  readonly placement?: Placement | null;
  /** Called once it is on the disk, however long that takes. */
  stored?(): void;
}

/** An entry, a cup, or both. */
export type Write = Partial<Entry> & { readonly cup?: Cup };

/** Stores all or none. */
export type BatchWriter = (batch: readonly Write[]) => Promise<void>;

export class WriteQueue {
  readonly #write: BatchWriter;
  readonly #waiting: Write[] = [];
  /** Each match's waiting checkpoint, which its next one makes pointless. */
  readonly #newest = new Map<string, Write>();
  #waitingBytes = 0;
  #writing: Promise<void> | undefined;
  #failure: { readonly cause: unknown } | undefined;
  #observer: ((entry: Entry) => void) | undefined;
  #cupAfter: ((address: MatchAddress, ending: Ending) => Cup | undefined) | undefined;

  constructor(write: BatchWriter, clock: Clock) {
    this.#write = write;
    clock.every(1, () => void this.flush());
  }

  /** Whether the last attempt to write failed. */
  get failing(): boolean {
    return this.#failure !== undefined;
  }

  /** It hears of each round's end, and gives the cup that this has changed. */
  onEnding(cupAfter: (address: MatchAddress, ending: Ending) => Cup | undefined): void {
    this.#cupAfter = cupAfter;
  }

  observe(observer: (entry: Entry) => void): void {
    this.#observer = observer;
  }

  putCup(cup: Cup): void {
    this.#add({ cup });
  }

  put(wanted: Entry): void {
    this.#observer?.(wanted);
    const cup = wanted.ending && this.#cupAfter?.(wanted.address, wanted.ending);
    const entry = {
      ...wanted,
      cup,
      chunk: this.#waitingBytes < MAX_WAITING_BYTES ? wanted.chunk : undefined,
    };
    const key = topics.commands(entry.address);
    const older = this.#newest.get(key);
    // One that comes with an ending stays, or a crash could leave a stored result and a match still playing.
    if (older?.checkpoint && !older.ending && entry.checkpoint) {
      entry.checkpoint = { ...entry.checkpoint, map: entry.checkpoint.map ?? older.checkpoint.map };
      older.checkpoint = undefined;
    }
    this.#newest.set(key, entry);
    this.#add(entry);
  }

  /** Settles when all is stored, or when an attempt has failed. */
  flush(): Promise<void> {
    this.#writing ??= this.#drain();
    return this.#writing;
  }

  /** The same, but a failure rejects. */
  async store(): Promise<void> {
    await this.flush();
    if (this.#failure) throw this.#failure.cause;
  }

  /** Settles when all that has been put so far is stored, however long that takes. */
  caughtUp(): Promise<void> {
    const last = this.#waiting.at(-1);
    if (!last) return Promise.resolve();
    const { stored } = last;
    return new Promise((resolve) => {
      last.stored = (): void => {
        stored?.();
        resolve();
      };
    });
  }

  #add(write: Write): void {
    this.#waiting.push(write);
    this.#waitingBytes += write.chunk?.frames.length ?? 0;
    if (!this.#failure) void this.flush();
  }

  async #drain(): Promise<void> {
    // What the other matches put in this same tick joins the batch.
    await undefined;
    try {
      while (this.#waiting.length > 0) await this.#writeBatch();
      this.#failure = undefined;
    } catch (cause) {
      // The data folder has told the host.
      this.#failure = { cause };
    }
    this.#writing = undefined;
  }

  async #writeBatch(): Promise<void> {
    const batch: Write[] = [];
    let bytes = 0;
    for (const entry of this.#waiting) {
      batch.push(entry);
      bytes += (entry.checkpoint?.state.length ?? 0) + (entry.chunk?.frames.length ?? 0);
      if (batch.length === MAX_BATCH || bytes > MAX_BATCH_BYTES) break;
    }
    await this.#write(batch);

    this.#waiting.splice(0, batch.length);
    for (const entry of batch) {
      const key = entry.address ? topics.commands(entry.address) : '';
      if (this.#newest.get(key) === entry) this.#newest.delete(key);
      this.#waitingBytes -= entry.chunk?.frames.length ?? 0;
      entry.stored?.();
    }
  }
}
