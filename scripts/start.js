// `npm start`: gets ready, then becomes the server, so that there is one process to stop.

import { buildIfStale } from './build.js';
import { installIfMissing } from './install.js';
import { OFF_TERMINAL } from './run.js';

if (OFF_TERMINAL) process.on('SIGHUP', () => undefined);
await installIfMissing();
await buildIfStale();

// npm moves to the project's root, and the paths in the flags were typed where the host stood.
process.chdir(process.env.INIT_CWD ?? '.');
await import('../bin/sala.js');
