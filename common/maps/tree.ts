// A map file as texts, lists and mappings that know their place. Formats read this, and never
// meet YAML's aliases, merges or tags.

import { isAlias, isScalar, isSeq, type ParsedNode, type Scalar, type YAMLMap } from 'yaml';
import { MAX_VALUES } from './limits.ts';
import { type Place, quote, UnreadableMap } from './problem.ts';
import { TOO_MANY_VALUES, type YamlDocument } from './yaml.ts';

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

class TreeBuilder {
  readonly #document: YamlDocument;
  /** With how many values each stands for. An anchor is entered once complete, so none holds itself. */
  readonly #anchors = new Map<string, { readonly node: MapNode; readonly values: number }>();
  #values = 0;

  constructor(document: YamlDocument) {
    this.#document = document;
  }

  build(source: ParsedNode): MapNode {
    const place = this.#document.placeOf(source.range[0]);
    if (isAlias(source)) {
      const anchor = this.#anchors.get(source.source);
      if (!anchor)
        throw new UnreadableMap(place, `the alias ${quote(source.source)} has no finished anchor above it`);
      this.#count(anchor.values, place);
      return { ...anchor.node, ...place };
    }
    if (source.tag && !ORDINARY_TAG.test(source.tag)) {
      throw new UnreadableMap(place, `the tag ${quote(source.tag)} means nothing in a map`);
    }
    const before = this.#values;
    this.#count(1, place);
    if (source.anchor) this.#anchors.delete(source.anchor);
    let node: MapNode;
    if (isScalar(source))
      node = { kind: 'text', text: source.source, ...place, ...this.#verbatim(source, place) };
    else if (isSeq(source))
      node = { kind: 'list', items: source.items.map((item) => this.build(item)), ...place };
    else node = { kind: 'mapping', entries: this.#entries(source), ...place };
    if (source.anchor) this.#anchors.set(source.anchor, { node, values: this.#values - before });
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

  #count(values: number, place: Place): void {
    this.#values += values;
    if (this.#values > MAX_VALUES) throw new UnreadableMap(place, TOO_MANY_VALUES);
  }

  #entries(source: YAMLMap.Parsed): Map<string, Entry> {
    const entries = new Map<string, Entry>();
    for (const pair of source.items) {
      const key = this.build(pair.key);
      if (key.kind !== 'text')
        throw new UnreadableMap(key, `a key must be a word, and this is a ${key.kind}`);
      const name = key.text.trim().toLowerCase();
      const earlier = entries.get(name);
      if (earlier)
        throw new UnreadableMap(key, `${quote(name)} is given twice, first on line ${earlier.place.line}`);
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
    if (lender.kind !== 'mapping') throw new UnreadableMap(lender, 'only a mapping can be merged with "<<"');
    for (const [key, entry] of lender.entries) if (!entries.has(key)) entries.set(key, entry);
  }
  return entries;
}

export function buildTree(document: YamlDocument): MapNode {
  return new TreeBuilder(document).build(document.root);
}
