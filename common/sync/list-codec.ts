// A list's difference from an earlier one, which costs by the items that changed, however long it is.

import { type BitWriter, MAX_PIECE } from './bits.ts';
import { type Codec, differ, itemAt, type Struct } from './codec-terms.ts';

const MAX_LIST_LENGTH = 2 ** 17;
/** An index of a list by key costs about as much as this many searches through it. */
const SEARCHES_BEFORE_INDEX = 8;
/** A power of two, and more than a table has seats. */
const PIECES = 32;

/** The latest change of an item, as it was written. */
interface Piece {
  value: unknown;
  before: unknown;
  bits: number;
  width: number;
}

/**
 * For items of which most change in a tick. Layout: a bit that says whether every item has kept its place. If
 * so, a bit for each that says whether it changed, and then the item if it did. If not, an ordinary list.
 */
export function busyListCodec(item: Codec<unknown>, key: string | undefined): Codec<readonly unknown[]> {
  const ordinary = listCodec(item, key);
  const inPlace = (values: readonly unknown[], old: readonly unknown[]): boolean =>
    values.length === old.length &&
    (key === undefined || values.every((value, at) => (value as Struct)[key] === (old[at] as Struct)[key]));
  const pieces = Array.from(
    { length: PIECES },
    (): Piece => ({ value: null, before: null, bits: 0, width: 0 }),
  );

  /** The replay and every seat that sees an item are sent the same change of it, which is worked out once. */
  function writeChange(out: BitWriter, value: unknown, before: unknown): void {
    const piece = pieces[Number((value as Struct)[key ?? '']) & (PIECES - 1)] as Piece;
    if (piece.value === value && piece.before === before) {
      out.bits(piece.bits, piece.width);
      return;
    }
    const start = out.position;
    const changed = differ(item, value, before);
    out.bit(changed);
    if (changed) item.write(out, value, before);
    const width = out.position - start;
    if (width > MAX_PIECE) return;
    piece.value = value;
    piece.before = before;
    piece.bits = out.last(width);
    piece.width = width;
  }
  return {
    same: ordinary.same,
    write(out, values, old = []) {
      const kept = inPlace(values, old);
      out.bit(kept);
      if (!kept) return ordinary.write(out, values, old);
      for (let at = 0; at < values.length; at++) writeChange(out, values[at], old[at]);
    },
    read(input, old = []) {
      if (!input.bit()) return ordinary.read(input, old);
      input.count(old.length);
      return old.map((before) => (input.bit() ? item.read(input, before) : before));
    },
  };
}

/**
 * Layout: the change in length, then by turns the length of a run of items that carry on unchanged
 * from the old list, and one other item. That item is new, or is written against an old one at some
 * offset from where the run stopped, and the next run carries on after that old one.
 */
export function listCodec(item: Codec<unknown>, key: string | undefined): Codec<readonly unknown[]> {
  return {
    same: (a, b) => a.length === b.length && !a.some((value, at) => differ(item, value, b[at])),
    write(out, values, old = []) {
      out.signed(values.length - old.length);
      const ancestors = new Ancestors(old, key);
      for (let at = 0, cursor = 0; at < values.length; at++) {
        const runStart = at;
        while (at < values.length && cursor < old.length && !differ(item, values[at], old[cursor])) {
          at++;
          cursor++;
        }
        out.unsigned(at - runStart);
        if (at === values.length) break;
        const ancestor = ancestors.find(values, at, cursor);
        out.bit(ancestor >= 0);
        if (ancestor >= 0) {
          out.signed(ancestor - cursor);
          cursor = ancestor + 1;
        }
        item.write(out, values[at], ancestor >= 0 ? old[ancestor] : undefined);
      }
    },
    read(input, old = []) {
      const length = old.length + input.signed();
      if (length < 0 || length > MAX_LIST_LENGTH) throw new RangeError(`a list cannot hold ${length} items`);
      input.count(length);
      const values = new Array<unknown>(length);
      for (let at = 0, cursor = 0; at < length; ) {
        const runEnd = at + input.unsigned();
        if (runEnd > length) throw new RangeError('a list overruns its length');
        while (at < runEnd) values[at++] = itemAt(old, cursor++);
        if (at === length) break;
        if (input.bit()) {
          cursor += input.signed();
          values[at++] = item.read(input, itemAt(old, cursor++));
        } else {
          values[at++] = item.read(input, undefined);
        }
      }
      return values;
    },
  };
}

/** Finds the old item that a new one is written against, in time that grows no faster than the list. */
class Ancestors {
  readonly #old: readonly unknown[];
  readonly #key: string | undefined;
  #steps = 0;
  #index: Map<unknown, number> | undefined;

  constructor(old: readonly unknown[], key: string | undefined) {
    this.#old = old;
    this.#key = key;
  }

  /** Its index, or -1. The search begins at `cursor`. */
  find(values: readonly unknown[], at: number, cursor: number): number {
    const old = this.#old;
    const key = this.#key;
    if (key === undefined) return cursor < old.length ? cursor : -1;
    // The old list carries on just after it, so it was put in.
    if (cursor < old.length && values[at + 1] === old[cursor]) return -1;
    const id = (values[at] as Struct)[key];
    if (this.#steps > SEARCHES_BEFORE_INDEX * old.length) {
      this.#index ??= new Map(old.map((item, index) => [(item as Struct)[key], index]));
      return this.#index.get(id) ?? -1;
    }
    for (let step = 0; step < old.length; step++, this.#steps++) {
      const index = (cursor + step) % old.length;
      if ((old[index] as Struct)[key] === id) return index;
    }
    return -1;
  }
}
