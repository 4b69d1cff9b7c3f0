// Reads Fortaleza's map files for tests.

import { type MapResult, readMap } from '#common/maps/read.ts';
import type { RaycastMap } from '../map.ts';
import { mapFormat } from '../map-format.ts';

export function readFile(file: string | Uint8Array): MapResult<RaycastMap> {
  const bytes = typeof file === 'string' ? Buffer.from(file) : file;
  return readMap([{ id: 'raycast', maps: { format: mapFormat } }], bytes, 'unnamed');
}

export function loadFile(file: string | Uint8Array): RaycastMap {
  const result = readFile(file);
  if (!result.ok) throw new Error(JSON.stringify(result.errors));
  return result.map;
}

/** Errors, then warnings, each as `line:column: cause`. */
export function problemsOf(file: string | Uint8Array): string[] {
  const { errors, warnings } = readFile(file);
  return [...errors, ...warnings].map(({ line, column, message }) => `${line}:${column}: ${message}`);
}
