// Turns a round's stored chunks into its replay file, a page at a time and no faster than it is read.

import type { Readable } from 'node:stream';
import { crc32 } from 'node:zlib';
import type { Logger } from 'pino';
import type { Table } from '#common/protocol/view.ts';
import { type ReplayHeader, replayOpening } from '#common/replay/file.ts';
import type { DataFolder } from './data-folder.ts';
import { gzipped } from './gzip.ts';
import { amendChunk } from './present-names.ts';
import { dropReplay } from './replay-budget.ts';
import { setAside } from './set-aside.ts';

/** A page ends with the chunk that takes it past either. */
const PAGE_BYTES = 128 * 1024;
const PAGE_CHUNKS = 128;

export interface StoredReplay {
  readonly header: ReplayHeader;
  readonly lastTick: number;
  /** Gives each table in it as it is to be served. */
  amend(table: Table): Table;
}

interface Page {
  readonly frames: Uint8Array[];
  /** False from the first gap or wrong checksum on. */
  readonly sound: boolean;
}

/** A replay was pruned, or found damaged, after its download had begun. */
export class ReplayGone extends Error {}

export class ReplayFiles {
  readonly #data: DataFolder;
  readonly #log: Logger;
  /** By round. Those who ask at the same time share one check, and so one copy is set aside. */
  readonly #checks = new Map<string, Promise<boolean>>();

  constructor(data: DataFolder, log: Logger) {
    this.#data = data;
    this.#log = log;
  }

  /** The replay is checked whole first, so that a damaged one is refused before any of it is sent. */
  async open(replay: StoredReplay): Promise<Readable | 'gone'> {
    return (await this.#check(replay)) ? gzipped(this.#soundContent(replay)) : 'gone';
  }

  #check(replay: StoredReplay): Promise<boolean> {
    const { id } = replay.header;
    const check = this.#checks.get(id) ?? this.#verify(replay).finally(() => this.#checks.delete(id));
    this.#checks.set(id, check);
    return check;
  }

  async #verify(replay: StoredReplay): Promise<boolean> {
    let sound = true;
    for await (const page of this.#pages(replay)) sound = page.sound;
    if (sound) return true;

    const { id } = replay.header;
    const kept = await this.#data.read('SELECT 1 FROM rounds WHERE id = ? AND replay_bytes > 0', id);
    // Otherwise it was only pruned while it was being read.
    if (kept.length > 0) {
      const path = await setAside(this.#data, `replay-${id}.sala`, gzipped(this.#anyContent(replay)));
      this.#log.warn(`The replay ${id} is damaged, and was set aside as ${path}.`);
      await this.#data.write(dropReplay(id));
    }
    return false;
  }

  async *#soundContent(replay: StoredReplay): AsyncIterable<Uint8Array> {
    yield replayOpening(replay.header);
    for await (const { frames, sound } of this.#pages(replay)) {
      if (!sound) {
        await this.#check(replay);
        throw new ReplayGone(`the replay ${replay.header.id} is no longer whole`);
      }
      yield Buffer.concat(frames.map((chunk) => amendChunk(chunk, replay.amend)));
    }
  }

  async *#anyContent(replay: StoredReplay): AsyncIterable<Uint8Array> {
    yield replayOpening(replay.header);
    for await (const { frames } of this.#pages(replay)) yield Buffer.concat(frames);
  }

  /** Each page is a read of its own, so a slow reader holds nothing of the database. The last is empty. */
  async *#pages({ header, lastTick }: StoredReplay): AsyncIterable<Page> {
    let [from, nextTick, sound] = [0, 0, true];
    for (;;) {
      const chunks = await this.#data.read<{ first: number; last: number; frames: ArrayBuffer; crc: number }>(
        `SELECT first_tick AS first, last_tick AS last, frames, crc FROM replay_chunks
         WHERE round = ?1 AND first_tick BETWEEN ?2 AND (
           SELECT max(first_tick) FROM (
             SELECT first_tick, sum(size) OVER (ORDER BY first_tick) - size AS before FROM (
               SELECT first_tick, length(frames) AS size FROM replay_chunks
               WHERE round = ?1 AND first_tick >= ?2 ORDER BY first_tick LIMIT ${PAGE_CHUNKS}))
           WHERE before < ${PAGE_BYTES})
         ORDER BY first_tick`,
        ...[header.id, from],
      );
      if (chunks.length === 0) break;
      const frames: Uint8Array[] = [];
      for (const chunk of chunks) {
        const bytes = new Uint8Array(chunk.frames);
        sound &&= chunk.first === nextTick && chunk.crc === crc32(bytes);
        [from, nextTick] = [chunk.first + 1, chunk.last + 1];
        frames.push(bytes);
      }
      yield { frames, sound };
    }
    yield { frames: [], sound: sound && nextTick === lastTick + 1 };
  }
}
