// Where Sala's own files are. This module and the bundle made from it both lie one folder below the root.

import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const ROOT = new URL('..', import.meta.url);

export const SHIPPED_MAPS = fileURLToPath(new URL('maps', ROOT));
export const BUILT_PAGE = fileURLToPath(new URL('dist/page', ROOT));
export const VERSION: string = JSON.parse(readFileSync(new URL('package.json', ROOT), 'utf8')).version;

/**
 * Which checkpoints this Sala can take up. In a build it is the hash of the whole bundle, so that no
 * change to a game's state can be shipped without it changing.
 */
export const STATE_VERSION = `${VERSION} ${hash('sha256', readFileSync(new URL(import.meta.url))).slice(0, 16)}`;
