// Builds the soak's server as Sala itself is built. Run from source, it would pay for a name on every closure.

import { mkdtempSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'vite';
import { ROOT } from '../../scripts/run.js';

export interface Bundle {
  readonly program: string;
  remove(): void;
}

export async function bundleServer(): Promise<Bundle> {
  // One folder below the root, as room/installation.ts expects.
  const outDir = mkdtempSync(join(ROOT, '.soak-'));
  const remove = (): void => rmSync(outDir, { recursive: true, force: true });
  process.once('exit', remove);
  await build({
    configFile: join(ROOT, 'vite.server.config.ts'),
    logLevel: 'warn',
    build: { outDir, rolldownOptions: { input: { sala: 'bench/soak/server.ts' } } },
  });
  return { program: join(outDir, 'sala.js'), remove };
}
