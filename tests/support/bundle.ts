// Builds a server program as Sala itself is built. From source it starts four times as slowly, and runs slower.

import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from '../../scripts/run.js';

export interface Bundle {
  readonly program: string;
  remove(): void;
}

export async function bundleServer(entry: string): Promise<Bundle> {
  // One folder below the root, as room/installation.ts expects.
  const outDir = mkdtempSync(join(ROOT, '.bundle-'));
  const remove = (): void => rmSync(outDir, { recursive: true, force: true });
  process.once('exit', remove);
  await build({
    configFile: join(ROOT, 'vite.server.config.ts'),
    logLevel: 'warn',
    build: { outDir, rolldownOptions: { input: { sala: entry } } },
  });
  return { program: join(outDir, 'sala.js'), remove };
}
