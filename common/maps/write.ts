// What every map file begins with, written so that reading gives the same name back.

import { UNPRINTABLE } from '#common/protocol/printable.ts';
import { MAX_MAP_NAME_LENGTH } from './limits.ts';

/** Words that no YAML reader, of any version, takes for anything but text. */
const PLAIN = /^(?!(?:y|n|yes|no|on|off|true|false|null|e-?\d+)$)\p{L}[\p{L}\p{M}\p{N} '_.-]*$/iu;
/** Reading would change these, or refuse them, if they stood as they are. */
const FRAGILE = /[\u00a0\ufeff\ufffd-\uffff]/g;

/** The nearest name that a file can hold. It is empty if nothing is left. */
export function tidyName(text: string): string {
  const shown = [...text].map((character) => (UNPRINTABLE.test(character) ? ' ' : character));
  return [...shown.join('').normalize().trim()].slice(0, MAX_MAP_NAME_LENGTH).join('').trimEnd();
}

function writeText(text: string): string {
  if (PLAIN.test(text)) return text;
  return JSON.stringify(text).replace(
    FRAGILE,
    (character) => `\\u${character.charCodeAt(0).toString(16).padStart(4, '0')}`,
  );
}

/** A map with no name gets no `name` line, and so takes its file's. */
export function writeMapFile(game: string, version: number, name: string, lines: readonly string[]): string {
  const tidy = tidyName(name);
  const header = [`game: ${game}`, `version: ${version}`, ...(tidy ? [`name: ${writeText(tidy)}`] : [])];
  return `${[...header, ...lines].join('\n')}\n`;
}
