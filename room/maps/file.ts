// Reads one map from disk. Whatever goes wrong comes back as a problem, and is never thrown.

import { createReadStream } from 'node:fs';
import { stat } from 'node:fs/promises';
import { basename } from 'node:path';
import { buffer } from 'node:stream/consumers';
import type { Game } from '#common/game/contract.ts';
import { MAX_MAP_BYTES } from '#common/maps/limits.ts';
import { FILE_START, type MapProblem } from '#common/maps/problem.ts';
import { type MapResult, readMap } from '#common/maps/read.ts';
import { printable } from '#common/protocol/printable.ts';

export const MAP_ENDING = /\.ya?ml$/i;

const CAUSES: Readonly<Record<string, string>> = {
  ENOENT: 'there is no such file or folder',
  EACCES: 'permission is denied',
  ELOOP: 'its symbolic links form a loop',
  ENOTDIR: 'a file stands where a folder should be',
};

export function diskProblem(error: unknown): MapProblem {
  const { code = '', message } = error as NodeJS.ErrnoException;
  return { ...FILE_START, message: `cannot be read: ${CAUSES[code] ?? message}` };
}

/** With accents composed, as people type them, though macOS may store them apart. */
export function mapId(file: string): string {
  return printable(basename(file).replace(MAP_ENDING, '').normalize());
}

async function readBytes(file: string): Promise<Uint8Array> {
  // Opening a named pipe would wait for ever.
  if (!(await stat(file)).isFile()) throw new Error('it is not a file');
  // One byte past the limit is enough for the reader to refuse it.
  return buffer(createReadStream(file, { end: MAX_MAP_BYTES }));
}

export function readMapFile(games: readonly Game[], file: string): Promise<MapResult<unknown>> {
  return readBytes(file).then(
    (bytes) => readMap(games, bytes, mapId(file)),
    (error) => ({ ok: false, game: null, errors: [diskProblem(error)], warnings: [] }),
  );
}
