// Where Sala's own files are. This module and the bundle made from it both lie one folder below the root.

import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const ROOT = new URL('..', import.meta.url);

export const SHIPPED_MAPS = fileURLToPath(new URL('maps', ROOT));
export const BUILT_PAGE = fileURLToPath(new URL('dist/page', ROOT));
export const VERSION: string = JSON.parse(readFileSync(new URL('package.json', ROOT), 'utf8')).version;
