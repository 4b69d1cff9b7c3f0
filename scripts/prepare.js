// `npm run build`. npm also runs it before it packs Sala, or installs it from a git URL.

import { buildIfStale } from './build.js';
import { installIfMissing } from './install.js';

await installIfMissing();
await buildIfStale();
