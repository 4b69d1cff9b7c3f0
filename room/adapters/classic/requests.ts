// Reads the records that a classic client sends. docs/reference/classic.md has their layout.

const INT_BYTES = 4;
const ACTION_BYTES = 2 * INT_BYTES;
const CREATE = 8;
const JOIN = 9;
/** More than any name, title or map id can take in UTF-8. */
export const MAX_TEXT_BYTES = 1024;

export type ClassicRequest =
  | { readonly type: 'hello' }
  | { readonly type: 'action'; readonly action: number }
  | { readonly type: 'join'; readonly title: string; readonly name: string }
  | {
      readonly type: 'create';
      readonly seats: number;
      readonly title: string;
      readonly map: string;
      readonly name: string;
    };

const utf8 = new TextDecoder('utf-8', { fatal: true });

/** Undefined for bytes that are no record. It never throws, and no length in them sizes anything. */
export function parseRequest(record: Uint8Array): ClassicRequest | undefined {
  if (record.length === 0) return { type: 'hello' };
  const fields = new Fields(record);
  const first = fields.int();
  // The size decides first, since the actions of players 8 and 9 begin as Create and Join do.
  if (record.length === ACTION_BYTES) return { type: 'action', action: fields.int() };
  if (first === JOIN) return fields.whole({ type: 'join', title: fields.text(), name: fields.text() });
  if (first !== CREATE) return undefined;
  return fields.whole({
    type: 'create',
    seats: fields.int(),
    title: fields.text(),
    map: fields.text().replace(/\.yaml$/, ''),
    name: fields.text(),
  });
}

/** A field that cannot be read comes out empty, and spoils the record. */
class Fields {
  readonly #view: DataView;
  #at = 0;
  #spoilt = false;

  constructor({ buffer, byteOffset, length }: Uint8Array) {
    this.#view = new DataView(buffer, byteOffset, length);
  }

  int(): number {
    return this.#pass(INT_BYTES) ? this.#view.getInt32(this.#at - INT_BYTES) : 0;
  }

  text(): string {
    const size = this.int();
    if (!this.#pass(size)) return '';
    const { buffer, byteOffset } = this.#view;
    try {
      return utf8.decode(new Uint8Array(buffer, byteOffset + this.#at - size, size));
    } catch {
      this.#spoilt = true;
      return '';
    }
  }

  /** The request, if every field was sound and nothing follows them. */
  whole(request: ClassicRequest): ClassicRequest | undefined {
    return this.#spoilt || this.#at < this.#view.byteLength ? undefined : request;
  }

  #pass(size: number): boolean {
    this.#spoilt ||= size < 0 || size > Math.min(MAX_TEXT_BYTES, this.#view.byteLength - this.#at);
    if (!this.#spoilt) this.#at += size;
    return !this.#spoilt;
  }
}
