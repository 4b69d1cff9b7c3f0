// What is wrong with a map file, and where.

import { printable } from '#common/protocol/printable.ts';
import type { Phrase } from './phrase.ts';

export interface Place {
  /** Both count from 1. */
  readonly line: number;
  readonly column: number;
}

/** One that the page never shows, such as a file that is not there, has no code. */
export interface MapProblem extends Place, Partial<Phrase> {
  readonly message: string;
}

export const FILE_START: Place = { line: 1, column: 1 };

/** A fault after which nothing more of the file can be trusted. `readMap` turns it into a problem. */
export class UnreadableMap extends Error {
  readonly place: Place;
  readonly phrase: Phrase;

  constructor(place: Place, phrase: Phrase) {
    super(phrase.message);
    this.place = place;
    this.phrase = phrase;
  }
}

/** Some of the file's own text, for a message. */
export function quote(text: string): string {
  return `"${text.length > 40 ? `${text.slice(0, 40)}…` : text}"`;
}

/** One line that is safe in a terminal, in the form that editors jump to. */
export function formatProblem(file: string, { line, column, message }: MapProblem): string {
  return printable(`${file}:${line}:${column}: ${message}`);
}
