// Tells of each save in a project.

import { readdirSync, watch } from 'node:fs';
import { join } from 'node:path';
import { BUILD_FOLDER } from '#room/built-games.ts';

/** What is not the author's, and editors' backups. */
const IGNORED = new RegExp(`^(\\.|(node_modules|vendor|saved|${BUILD_FOLDER})$)|~$`);
/** An editor may write a file in several steps. */
const SETTLE_MS = 40;

/** Folder by folder, since a recursive watch would take in all of node_modules. */
export function watchProject(root: string, saved: () => void): void {
  const watched = new Set<string>();
  let timer: NodeJS.Timeout | undefined;

  function changed(_kind: string, name: string | null): void {
    if (IGNORED.test(name ?? '')) return;
    clearTimeout(timer);
    timer = setTimeout(() => {
      follow(root);
      saved();
    }, SETTLE_MS);
  }

  function follow(folder: string): void {
    if (!watched.has(folder)) watch(folder, changed).on('error', () => watched.delete(folder));
    watched.add(folder);
    for (const entry of readdirSync(folder, { withFileTypes: true }))
      if (entry.isDirectory() && !IGNORED.test(entry.name)) follow(join(folder, entry.name));
  }

  follow(root);
}
