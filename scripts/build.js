// Builds the page, the server and the client into dist/, if any source is newer than the last build.

import { existsSync, readdirSync, rmSync, statSync, utimesSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { buildDeclarations } from './declarations.js';
import { attempt, fail, ROOT, TO_STDERR } from './run.js';

const PLUGINS = ['scripts/compress-page.ts', 'vite.entries.ts'];
const CONFIGS = ['vite.config.ts', 'vite.viewer.config.ts', 'vite.server.config.ts', 'vite.sdk.config.ts'];
const SOURCES = [
  'assets',
  'broker',
  'common',
  'player-web',
  'room',
  'cli',
  'sdk',
  'package.json',
  'package-lock.json',
];
const OUTPUTS = ['dist/page/index.html', 'dist/sala.js', 'dist/client.js', 'dist/viewer/viewer.js'];
/** Written last, and dated when the build began, so that a broken-off build or an edit during one shows. */
const STAMP = join(ROOT, 'dist/.built');

/**
 * Folders count too: deleting a file changes only its folder.
 * @param {string} path
 * @param {number} time
 * @returns {boolean}
 */
function changedSince(path, time) {
  const stats = statSync(path, { throwIfNoEntry: false });
  if (!stats) return false;
  if (stats.mtimeMs > time) return true;
  return stats.isDirectory() && readdirSync(path).some((name) => changedSince(join(path, name), time));
}

/** @returns {boolean} */
function isFresh() {
  const stamp = statSync(STAMP, { throwIfNoEntry: false });
  if (!stamp || !OUTPUTS.every((output) => existsSync(join(ROOT, output)))) return false;
  return ![...SOURCES, ...CONFIGS, ...PLUGINS].some((source) =>
    changedSince(join(ROOT, source), stamp.mtimeMs),
  );
}

/** @returns {Promise<void>} */
export async function buildIfStale() {
  if (isFresh()) return;
  console.error('Building Sala...');
  const began = new Date();
  rmSync(join(ROOT, 'dist'), { recursive: true, force: true });
  const options = { ...TO_STDERR, env: { ...process.env, NODE_ENV: 'production' } };
  for (const config of CONFIGS) {
    const args = ['node_modules/vite/bin/vite.js', 'build', '--config', config, '--logLevel', 'warn'];
    if (!(await attempt(process.execPath, args, options))) fail('The build failed.');
  }
  await buildDeclarations();
  writeFileSync(STAMP, '');
  utimesSync(STAMP, began, began);
}
