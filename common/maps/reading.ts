// How a format takes values out of a file. Each method gives undefined for a value that is absent
// or wrong, and notes what is wrong, so that one pass finds every fault.

import { UNPRINTABLE } from '#common/protocol/printable.ts';
import type { MapFinding } from './finding.ts';
import { MAX_MAP_NAME_LENGTH, MAX_PROBLEMS } from './limits.ts';
import { type MapProblem, type Place, quote } from './problem.ts';
import type { MapNode } from './tree.ts';
import { tidyName } from './write.ts';

/** The keys that the platform reads, and that every format must therefore allow. */
export const HEADER_KEYS = ['game', 'version'] as const;

/** `200.0` is 200. `1.000` may be a thousand, so it is not taken for 1. */
const INTEGER = /^[+-]?\d+(\.00?)?$/;

function found(node: MapNode): string {
  if (node.kind !== 'text') return `it is a ${node.kind}`;
  return node.text.trim() === ''
    ? 'it is empty (a # outside quotes begins a comment)'
    : `it is ${quote(node.text)}`;
}

function note(problems: MapProblem[], { line, column }: Place, message: string): void {
  if (problems.length < MAX_PROBLEMS) problems.push({ line, column, message });
  else if (problems.length === MAX_PROBLEMS)
    problems.push({ line, column, message: 'more follow from here' });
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

  error(place: Place, message: string): undefined {
    this.#understood = false;
    note(this.errors, place, message);
    return undefined;
  }

  warn(place: Place, message: string): void {
    note(this.warnings, place, message);
  }

  /** A fault of the map, and not of its file, so the editor can open the map to mend it. */
  report(place: Place, { severity, message }: Pick<MapFinding, 'severity' | 'message'>): void {
    note(severity === 'error' ? this.errors : this.warnings, place, message);
  }

  /** A mapping's values by key. Any other key is an error, since it may be a misspelt one. */
  fields<K extends string>(
    node: MapNode,
    what: string,
    required: readonly K[],
    optional: readonly K[],
  ): Partial<Record<K, MapNode>> {
    const fields: Partial<Record<K, MapNode>> = {};
    if (node.kind !== 'mapping') {
      this.error(node, `${what} must be a mapping with ${required.join(' and ')}, but ${found(node)}`);
      return fields;
    }
    const keys = [...required, ...optional];
    for (const [name, { place, value }] of node.entries) {
      const key = keys.find((known) => known === name);
      if (key) fields[key] = value;
      else if (/:\S/.test(name)) this.error(place, `${quote(name)} needs a space after its colon`);
      else this.error(place, `${what} has the unknown key ${quote(name)}: its keys are ${keys.join(', ')}`);
    }
    for (const key of required) if (!fields[key]) this.error(node, `${what} has no "${key}"`);
    return fields;
  }

  list(node: MapNode | undefined, what: string): readonly MapNode[] | undefined {
    if (node?.kind === 'list') return node.items;
    return node && this.error(node, `${what} must be a list, but ${found(node)}`);
  }

  /** Trimmed, and never empty. */
  text(node: MapNode | undefined, what: string): string | undefined {
    return this.#matching(node, /\S/, `${what} must be text`);
  }

  integer(node: MapNode | undefined, what: string, min: number, max: number): number | undefined {
    const rule = `${what} must be a whole number from ${min} to ${max}`;
    const text = this.#matching(node, INTEGER, rule);
    if (!node || text === undefined) return undefined;
    // Adding 0 turns -0 into 0.
    const value = Number(text) + 0;
    return value >= min && value <= max ? value : this.error(node, `${rule}, but ${found(node)}`);
  }

  flag(node: MapNode | undefined, what: string): boolean | undefined {
    const text = this.#matching(node, /^(true|yes|on|false|no|off)$/i, `${what} must be true or false`);
    return text === undefined ? undefined : /^(true|yes|on)$/i.test(text);
  }

  /** The map's name, which is its file's when it gives none. */
  name(node: MapNode | undefined): string {
    const name = this.text(node, 'name')?.normalize();
    if (!node || name === undefined) return tidyName(this.#defaultName);
    if (UNPRINTABLE.test(name)) this.error(node, 'name must be one line, with no control characters');
    if ([...name].length > MAX_MAP_NAME_LENGTH)
      this.error(node, `name is longer than ${MAX_MAP_NAME_LENGTH} characters`);
    return name;
  }

  #matching(node: MapNode | undefined, pattern: RegExp, rule: string): string | undefined {
    if (node?.kind === 'text' && pattern.test(node.text.trim())) return node.text.trim();
    return node && this.error(node, `${rule}, but ${found(node)}`);
  }
}
