// A map file as texts, lists and mappings that know their place. Formats read this, and never
// meet YAML's aliases, merges or tags.

import { isAlias, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import { MAX_MAP_BYTES } from './limits.ts';
import { type Place, quote, UnreadableMap } from './problem.ts';
import { say } from './wording.ts';
import type { YamlDocument } from './yaml.ts';

export interface Entry {
  /** Of the key. */
  readonly place: Place;
  readonly value: MapNode;
}

export type MapNode = Place &
  (
    | {
        readonly kind: 'text';
        readonly text: string;
        /** Where the text begins, if it stands in the file as it reads: not folded, and with no escapes. */
        readonly verbatim?: Place;
      }
    | { readonly kind: 'list'; readonly items: readonly MapNode[] }
    /** Keys are in lower case. */
    | { readonly kind: 'mapping'; readonly entries: ReadonlyMap<string, Entry> }
  );

const ORDINARY_TAG = /^tag:yaml\.org,2002:(str|int|float|bool|null|seq|map|merge)$/;

/** Of the first line that is not blank. */
function indentOf(text: string): number {
  return /^( *)[^ \n]/m.exec(text)?.[1]?.length ?? 0;
}

/** What a value stands for, once its aliases are spelt out. */
interface Weight {
  readonly values: number;
  readonly characters: number;
}

class TreeBuilder {
  readonly #maxValues: number;
  readonly #document: YamlDocument;
  /** An anchor is entered once complete, so none holds itself. */
  readonly #anchors = new Map<string, Weight & { readonly node: MapNode }>();
  #values = 0;
  #characters = 0;

  constructor(document: YamlDocument, maxValues: number) {
    this.#maxValues = maxValues;
    this.#document = document;
  }

  build(source: ParsedNode): MapNode {
    const place = this.#document.placeOf(source.range[0]);
    if (isAlias(source)) {
      const anchor = this.#anchors.get(source.source);
      if (!anchor) throw new UnreadableMap(place, say.no_anchor(quote(source.source)));
      this.#count(anchor, place);
      return { ...anchor.node, ...place };
    }
    if (source.tag && !ORDINARY_TAG.test(source.tag)) {
      throw new UnreadableMap(place, say.unknown_tag(quote(source.tag)));
    }
    const [values, characters] = [this.#values, this.#characters];
    this.#count({ values: 1, characters: isScalar(source) ? source.source.length : 0 }, place);
    if (source.anchor) this.#anchors.delete(source.anchor);
    let node: MapNode;
    if (isScalar(source))
      node = { kind: 'text', text: source.source, ...place, ...this.#verbatim(source, place) };
    else if (isSeq(source))
      node = { kind: 'list', items: source.items.map((item) => this.build(item)), ...place };
    else node = { kind: 'mapping', entries: this.#entries(source), ...place };
    if (source.anchor) {
      const weight = { values: this.#values - values, characters: this.#characters - characters };
      this.#anchors.set(source.anchor, { node, ...weight });
    }
    return node;
  }

  #verbatim({ type, source, range }: Scalar.Parsed, place: Place): { verbatim?: Place } {
    const written = this.#document.text.slice(range[0], range[1]);
    if (type === 'BLOCK_LITERAL') {
      const indent = indentOf(written.slice(written.indexOf('\n'))) - indentOf(source);
      return { verbatim: { line: place.line + 1, column: indent + 1 } };
    }
    if (written === source) return { verbatim: place };
    return written.slice(1, -1) === source ? { verbatim: { ...place, column: place.column + 1 } } : {};
  }

  #count({ values, characters }: Weight, place: Place): void {
    this.#values += values;
    this.#characters += characters;
    if (this.#values > this.#maxValues) throw new UnreadableMap(place, say.too_many_values(this.#maxValues));
    if (this.#characters > MAX_MAP_BYTES) {
      throw new UnreadableMap(place, say.aliases_too_large(MAX_MAP_BYTES / 2 ** 20));
    }
  }

  #entries(source: YAMLMap.Parsed): Map<string, Entry> {
    const entries = new Map<string, Entry>();
    for (const pair of source.items) {
      const key = this.build(pair.key);
      if (key.kind !== 'text') throw new UnreadableMap(key, say.key_not_word(key.kind));
      const name = key.text.trim().toLowerCase();
      const earlier = entries.get(name);
      if (earlier) throw new UnreadableMap(key, say.key_twice(quote(name), earlier.place.line));
      entries.set(name, {
        place: key,
        value: pair.value
          ? this.build(pair.value)
          : { kind: 'text', text: '', line: key.line, column: key.column },
      });
    }
    return merge(entries);
  }
}

/** `<<` lends a mapping the keys that it lacks. */
function merge(entries: Map<string, Entry>): Map<string, Entry> {
  const lent = entries.get('<<')?.value;
  if (!lent) return entries;
  entries.delete('<<');
  for (const lender of lent.kind === 'list' ? lent.items : [lent]) {
    if (lender.kind !== 'mapping') throw new UnreadableMap(lender, say.bad_merge());
    for (const [key, entry] of lender.entries) if (!entries.has(key)) entries.set(key, entry);
  }
  return entries;
}

export function buildTree(document: YamlDocument, maxValues: number): MapNode {
  return new TreeBuilder(document, maxValues).build(document.root);
}
