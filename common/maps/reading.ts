// How a format takes values out of a file. Each method gives undefined for a value that is absent
// or wrong, and notes what is wrong, so that one pass finds every fault.

import { UNPRINTABLE } from '#common/protocol/printable.ts';
import type { MapFinding } from './finding.ts';
import { MAX_MAP_NAME_LENGTH, MAX_PROBLEMS } from './limits.ts';
import type { Phrase } from './phrase.ts';
import { type MapProblem, type Place, quote } from './problem.ts';
import type { MapNode } from './tree.ts';
import { say } from './wording.ts';
import { tidyName } from './write.ts';

/** The keys that the platform reads, and that every format must therefore allow. */
export const HEADER_KEYS = ['game', 'version'] as const;

/** `200.0` is 200. `1.000` may be a thousand, so it is not taken for 1. */
const INTEGER = /^[+-]?\d+(\.00?)?$/;

/** What a value is called in a message: its key, or a phrase such as "row 3". */
type Subject = string | Phrase;

function found(node: MapNode): Phrase {
  if (node.kind !== 'text') return say.is_collection(node.kind);
  return node.text.trim() === '' ? say.is_empty() : say.is_text(quote(node.text));
}

function matching(node: MapNode, pattern: RegExp): string | undefined {
  return node.kind === 'text' && pattern.test(node.text.trim()) ? node.text.trim() : undefined;
}

function note(problems: MapProblem[], { line, column }: Place, said: Omit<MapProblem, keyof Place>): void {
  if (problems.length > MAX_PROBLEMS) return;
  problems.push({ line, column, ...(problems.length < MAX_PROBLEMS ? said : say.more()) });
}

export class Reading {
  readonly errors: MapProblem[] = [];
  readonly warnings: MapProblem[] = [];
  readonly #defaultName: string;
  #understood = true;

  constructor(defaultName: string) {
    this.#defaultName = defaultName;
  }

  /** Whether the file was read as it was meant, even if its map cannot be played. */
  get understood(): boolean {
    return this.#understood;
  }

  error(place: Place, phrase: Phrase): undefined {
    this.#understood = false;
    note(this.errors, place, phrase);
    return undefined;
  }

  warn(place: Place, phrase: Phrase): void {
    note(this.warnings, place, phrase);
  }

  /** A fault of the map, and not of its file, so the editor can open the map to mend it. */
  report(place: Place, { severity, message }: Pick<MapFinding, 'severity' | 'message'>): void {
    note(severity === 'error' ? this.errors : this.warnings, place, { message });
  }

  /** A mapping's values by key. Any other key is an error, since it may be a misspelt one. */
  fields<K extends string>(
    node: MapNode,
    what: Subject,
    required: readonly K[],
    optional: readonly K[],
  ): Partial<Record<K, MapNode>> {
    const fields: Partial<Record<K, MapNode>> = {};
    if (node.kind !== 'mapping') {
      this.error(node, say.not_mapping(what, required, found(node)));
      return fields;
    }
    const keys = [...required, ...optional];
    for (const [name, { place, value }] of node.entries) {
      const key = keys.find((known) => known === name);
      if (key) fields[key] = value;
      else if (/:\S/.test(name)) this.error(place, say.no_space(quote(name)));
      else this.error(place, say.unknown_key(what, quote(name), keys));
    }
    for (const key of required) if (!fields[key]) this.error(node, say.missing_key(what, key));
    return fields;
  }

  list(node: MapNode | undefined, what: Subject): readonly MapNode[] | undefined {
    if (node?.kind === 'list') return node.items;
    return node && this.error(node, say.not_list(what, found(node)));
  }

  /** Trimmed, and never empty. */
  text(node: MapNode | undefined, what: Subject): string | undefined {
    return node && (matching(node, /\S/) ?? this.error(node, say.not_text(what, found(node))));
  }

  integer(node: MapNode | undefined, what: Subject, min: number, max: number): number | undefined {
    if (!node) return undefined;
    // Adding 0 turns -0 into 0. What does not match is NaN, which is within no bounds.
    const value = Number(matching(node, INTEGER)) + 0;
    return value >= min && value <= max
      ? value
      : this.error(node, say.not_integer(what, min, max, found(node)));
  }

  flag(node: MapNode | undefined, what: Subject): boolean | undefined {
    if (!node) return undefined;
    if (matching(node, /^(true|yes|on)$/i)) return true;
    return matching(node, /^(false|no|off)$/i) ? false : this.error(node, say.not_flag(what, found(node)));
  }

  /** The map's name, which is its file's when it gives none. */
  name(node: MapNode | undefined): string {
    const name = this.text(node, 'name')?.normalize();
    if (!node || name === undefined) return tidyName(this.#defaultName);
    if (UNPRINTABLE.test(name)) this.error(node, say.name_unprintable());
    if ([...name].length > MAX_MAP_NAME_LENGTH) this.error(node, say.name_too_long(MAX_MAP_NAME_LENGTH));
    return name;
  }
}
