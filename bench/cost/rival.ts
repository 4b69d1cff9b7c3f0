// Colyseus is installed in the benchmark's own package, and only when a run needs it.

import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { npm, ROOT, TO_STDERR } from '../../scripts/run.js';

export const RIVAL = join(ROOT, 'bench');

function installedVersion(folder: string): string | undefined {
  const manifest = join(RIVAL, folder, 'package.json');
  return existsSync(manifest) ? JSON.parse(readFileSync(manifest, 'utf8')).version : undefined;
}

export function colyseusVersion(): string | undefined {
  return installedVersion('node_modules/@colyseus/core');
}

export async function installRival(): Promise<void> {
  const lock: { packages: Record<string, { version: string; optional?: boolean }> } = JSON.parse(
    readFileSync(join(RIVAL, 'package-lock.json'), 'utf8'),
  );
  const present = Object.entries(lock.packages).every(
    ([folder, { version, optional }]) => folder === '' || optional || installedVersion(folder) === version,
  );
  if (present) return;
  console.error('Installing Colyseus, for the benchmark alone...');
  const flags = ['--prefix=.', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  if (!(await npm(['ci', ...flags], { ...TO_STDERR, cwd: RIVAL }))) {
    throw new Error('Colyseus could not be installed. This step needs the internet, once.');
  }
}
