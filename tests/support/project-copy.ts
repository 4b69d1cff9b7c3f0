// Copies of the project in a temporary folder, so that a test can install and build without touching this one.

import { cp, mkdtemp, realpath } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join, relative } from 'node:path';
import { fileURLToPath } from 'node:url';

export const PROJECT = fileURLToPath(new URL('../..', import.meta.url));

const NOT_SOURCES = ['.git', 'node_modules', 'dist', 'test-results'];

/** The space in its name catches a path that is not quoted. */
export async function scratchFolder(): Promise<string> {
  return realpath(await mkdtemp(join(tmpdir(), 'sala test-')));
}

export function copySources(to: string): Promise<void> {
  return cp(PROJECT, to, {
    recursive: true,
    filter: (path) => !NOT_SOURCES.includes(relative(PROJECT, path)),
  });
}
