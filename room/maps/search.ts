// Finds the map files below some folders.

import { readdir, realpath, stat } from 'node:fs/promises';
import { join } from 'node:path';
import type { MapProblem } from '#common/maps/problem.ts';
import { diskProblem, MAP_ENDING } from './file.ts';

/**
 * Folder by folder, and by name within each. Links are followed, but no folder is visited twice.
 * Hidden names are passed over: `.github` and macOS's `._map.yaml` hold no maps.
 */
export async function findMapFiles(
  folders: readonly string[],
  report: (path: string, problem: MapProblem) => void,
): Promise<string[]> {
  const files: string[] = [];
  const visited = new Set<string>();

  async function search(folder: string): Promise<void> {
    const real = await realpath(folder);
    if (visited.has(real)) return;
    visited.add(real);
    for (const name of (await readdir(folder)).sort()) {
      const path = join(folder, name);
      if (!name.startsWith('.')) await visit(path).catch((error) => report(path, diskProblem(error)));
    }
  }

  async function visit(path: string): Promise<void> {
    if ((await stat(path)).isDirectory()) await search(path);
    else if (MAP_ENDING.test(path)) files.push(path);
  }

  for (const folder of folders) await search(folder).catch((error) => report(folder, diskProblem(error)));
  return files;
}
