// `npm run bench:teams`. See docs/reference/built-in-bots.md. It runs the claims as a bundle, as Sala itself is run.

import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';
import { bundleServer } from '../../tests/support/bundle.ts';

const { program } = await bundleServer(fileURLToPath(new URL('claims.ts', import.meta.url)));
process.exitCode =
  spawnSync(process.execPath, [program, ...process.argv.slice(2)], { stdio: 'inherit' }).status ?? 1;
