// Where Sala's own files are. This module and the bundle made from it both lie one folder below the root.

import { hash } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { fileURLToPath } from 'node:url';

const ROOT = new URL('..', import.meta.url);

export const SHIPPED_MAPS = fileURLToPath(new URL('maps', ROOT));
export const BUILT_PAGE = fileURLToPath(new URL('dist/page', ROOT));
/** The player of replays that goes with a contest's page. */
export const BUILT_VIEWER = fileURLToPath(new URL('dist/viewer', ROOT));
export const TEMPLATES = fileURLToPath(new URL('templates', ROOT));
export const ROOT_FOLDER = fileURLToPath(ROOT);
export const MANIFEST: {
  readonly version: string;
  readonly files: readonly string[];
  readonly devDependencies: Readonly<Record<string, string>>;
} = JSON.parse(readFileSync(new URL('package.json', ROOT), 'utf8'));
export const VERSION = MANIFEST.version;

/** A worker must have the same as its front. In a build it has the hash of the whole bundle. */
export const BUILD = `${VERSION} ${hash('sha256', readFileSync(new URL(import.meta.url))).slice(0, 16)}`;
