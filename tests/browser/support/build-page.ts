// Playwright's global set-up: builds the page and a server to kill, into folders that no other run touches.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { build } from 'vite';
import { bundleServer } from '../../support/bundle.ts';

export default async function buildPage(): Promise<() => Promise<void>> {
  const outDir = await mkdtemp(join(tmpdir(), 'sala-page-'));
  const configFile = fileURLToPath(new URL('../../../vite.config.ts', import.meta.url));
  await build({ configFile, logLevel: 'warn', build: { outDir } });
  process.env.E2E_PAGE_FOLDER = outDir;
  const server = await bundleServer('tests/browser/support/sala-main.ts');
  process.env.E2E_PROGRAM = server.program;
  return () => {
    server.remove();
    return rm(outDir, { recursive: true, force: true });
  };
}
