// From a file's bytes to its text, in whichever encoding an editor saved it.

import { MAX_MAP_BYTES } from './limits.ts';
import { FILE_START, type Place, UnreadableMap } from './problem.ts';
import { say } from './wording.ts';

/** Bytes 0x80 to 0x9f. Some releases of Node decode Windows-1252 as Latin-1, which lacks them. */
const WINDOWS_1252 = '€\x81‚ƒ„…†‡ˆ‰Š‹Œ\x8dŽ\x8f\x90‘’“”•–—˜™š›œ\x9džŸ';

function fromWindows1252(bytes: Uint8Array): string {
  const wide = new Uint8Array(bytes.length * 2);
  for (const [index, byte] of bytes.entries()) wide[index * 2] = byte;
  const latin1 = new TextDecoder('utf-16le').decode(wide);
  return latin1.replace(/[\x80-\x9f]/g, (byte) => WINDOWS_1252.charAt(byte.charCodeAt(0) - 0x80));
}

/** From the byte-order mark, or else from the zero half of a first character in ASCII. */
function declaredEncoding([first, second, third]: Uint8Array): string | undefined {
  if (first === 0xef && second === 0xbb && third === 0xbf) return 'utf-8';
  if ((first === 0xff && second === 0xfe) || second === 0) return 'utf-16le';
  if ((first === 0xfe && second === 0xff) || first === 0) return 'utf-16be';
  return undefined;
}

function decode(bytes: Uint8Array): string {
  const declared = declaredEncoding(bytes);
  if (declared) return new TextDecoder(declared).decode(bytes);
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return fromWindows1252(bytes);
  }
}

export function placeIn(text: string, offset: number): Place {
  const before = text.slice(0, offset);
  return { line: before.split('\n').length, column: offset - before.lastIndexOf('\n') };
}

/** With `\n` for every line end, and plain spaces for the no-break ones that come with pasting. */
export function decodeText(bytes: Uint8Array): string {
  if (bytes.length > MAX_MAP_BYTES) {
    throw new UnreadableMap(FILE_START, say.file_too_large(MAX_MAP_BYTES / 2 ** 20));
  }
  const text = decode(bytes).replace(/\r\n?/g, '\n').replaceAll('\u00a0', ' ');
  const junk = text.search(/[^\P{Cc}\t\n]|\ufffd/u);
  if (junk < 0) return text;
  throw new UnreadableMap(placeIn(text, junk), say.binary());
}
