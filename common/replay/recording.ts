// A replay that can be read at any tick. It is decoded once from end to end, which checks it and leaves
// a bookmark every few seconds to seek from.

import type { Snapshot } from '#common/sync/snapshot.ts';
import { StreamDecoder } from '#common/sync/stream.ts';
import { weigh } from '#common/sync/weigh.ts';
import { intact, type ReplayHeader, unpackReplay } from './file.ts';

const BOOKMARK_EVERY = 128;
// A short file can stand for a great many values. These bound the memory and the time that it may ask for.
/** Past it no more bookmarks are left, so seeking is slower. */
const MAX_BOOKMARKED_VALUES = 2 ** 22;
const MAX_EVENT_VALUES = 2 ** 22;
const MAX_BUILT_VALUES = 2 ** 28;

interface Cursor {
  readonly decoder: StreamDecoder;
  /** Of the frame that the decoder has just read. */
  readonly index: number;
  readonly snapshot: Snapshot;
}

export class Recording {
  readonly header: ReplayHeader;
  /** The last tick. The first is 0. */
  readonly ticks: number;
  readonly events: { readonly tick: number; readonly event: unknown }[] = [];

  readonly #frames: readonly Uint8Array[];
  readonly #bookmarks: Cursor[] = [];
  #cursor: Cursor;

  /** Takes a file's bytes once they are inflated, and throws a `ReplayError` if they will not do. */
  constructor(bytes: Uint8Array) {
    const { header, frames } = unpackReplay(bytes);
    this.header = header;
    this.#frames = frames;
    this.ticks = frames.length - 1;
    this.#cursor = intact(() => this.#readThrough());
  }

  /** Reading on from the tick before costs one frame. */
  at(tick: number): Snapshot {
    const wanted = Math.max(0, Math.min(this.ticks, Math.floor(tick)));
    const bookmark = this.#bookmarks[Math.floor(wanted / BOOKMARK_EVERY)] ?? this.#bookmarks.at(-1);
    const ahead = wanted - this.#cursor.index;
    if (bookmark && (ahead < 0 || (ahead > BOOKMARK_EVERY && bookmark.index > this.#cursor.index))) {
      this.#cursor = { ...bookmark, decoder: bookmark.decoder.copy() };
    }
    while (this.#cursor.index < wanted)
      this.#cursor = this.#read(this.#cursor.decoder, this.#cursor.index + 1);
    return this.#cursor.snapshot;
  }

  #readThrough(): Cursor {
    let [bookmarked, inEvents] = [0, 0];
    for (let cursor = this.#read(new StreamDecoder(), 0); ; ) {
      const { index, snapshot, decoder } = cursor;
      if (index % BOOKMARK_EVERY === 0 && bookmarked < MAX_BOOKMARKED_VALUES) {
        bookmarked += weigh([snapshot.state, snapshot.acks], MAX_BOOKMARKED_VALUES);
        this.#bookmarks.push({ ...cursor, decoder: decoder.copy() });
      }
      // Each is kept in an entry of two fields.
      inEvents += weigh(snapshot.events, MAX_EVENT_VALUES) + 2 * snapshot.events.length;
      if (inEvents > MAX_EVENT_VALUES) throw new RangeError('it has too many events');
      if (decoder.built > MAX_BUILT_VALUES) throw new RangeError('it would take too long to read');
      for (const event of snapshot.events) this.events.push({ tick: index, event });
      if (index === this.ticks) return cursor;
      cursor = this.#read(decoder, index + 1);
    }
  }

  #read(decoder: StreamDecoder, index: number): Cursor {
    const snapshot = decoder.decode(this.#frames[index] ?? new Uint8Array());
    if (typeof snapshot === 'string' || snapshot.tick !== index)
      throw new RangeError(`tick ${index} is missing`);
    // A recovery deals the round a new number, and its keyframe repeats the map. To a viewer both are one.
    const { round, map } = this.#bookmarks[0]?.snapshot ?? snapshot;
    return { decoder, index, snapshot: { ...snapshot, round, map } };
  }
}
