// `npm run bench`: installs what is missing, which may be the very tool that runs the benchmark.

import { installIfMissing } from './install.js';
import { attempt } from './run.js';

await installIfMissing();
const args = ['--import', 'tsx', 'bench/cost/main.ts', ...process.argv.slice(2)];
process.exitCode = (await attempt(process.execPath, args)) ? 0 : 1;
