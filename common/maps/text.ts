// From a file's bytes to its text: UTF-8, unless a byte-order mark says UTF-16.

import { legacyHookDecode } from '@exodus/bytes/encoding-lite.js';
import { MAX_MAP_BYTES } from './limits.ts';
import { FILE_START, type Place, UnreadableMap } from './problem.ts';
import { say } from './wording.ts';

export function placeIn(text: string, offset: number): Place {
  const before = text.slice(0, offset);
  return { line: before.split('\n').length, column: offset - before.lastIndexOf('\n') };
}

/** With `\n` for every line end, and plain spaces for the no-break ones that come with pasting. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > MAX_MAP_BYTES) {
    throw new UnreadableMap(FILE_START, say.file_too_large(MAX_MAP_BYTES / 2 ** 20));
  }
  const text = legacyHookDecode(bytes).replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  const junk = text.search(/[^\P{Cc}\t\n]/u);
  if (junk < 0) return text;
  throw new UnreadableMap(placeIn(text, junk), say.binary());
}
