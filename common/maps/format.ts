// What a game gives the platform to read and write its map files.

import type { Phrase } from './phrase.ts';
import type { Reading } from './reading.ts';
import type { MapNode } from './tree.ts';
import type { Comment } from './yaml.ts';

export interface MapFacts {
  readonly name: string;
  /** The most players that it holds. */
  readonly seats: number;
  readonly width: number;
  readonly height: number;
  /** Further counts for `sala map check`. */
  readonly counts?: Readonly<Record<string, number>>;
  /** What it has that one of the game's modes needs. */
  readonly features?: readonly string[];
  /** For each mode that it cannot be played in, a sentence that says what is missing. */
  readonly lacks?: readonly string[];
}

export interface MapFormat<M> {
  /** The newest `version` that it reads. A file that names none is version 1. */
  readonly version: number;
  /** Whether a file with no `game` key, and these keys in lower case, is in this format. */
  recognises?(keys: readonly string[]): boolean;
  /** Tells `reading` of every fault. After any error but a reported finding, what it returns is dropped. */
  read(root: MapNode, reading: Reading, comments: readonly Comment[]): M | undefined;
  /** Tidy YAML of the newest version, which reads back as the same map, playable or not. */
  write(map: M): string;
  describe(map: M): MapFacts;
  /** What a playable map holds too much of to be published. */
  excesses?(map: M): readonly Phrase[];
}
