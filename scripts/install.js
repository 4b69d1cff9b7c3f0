// Installs the packages of the lock file, if any is missing or at another version.

import '../bin/check-node.js';
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { fail, npm, ROOT, TO_STDERR } from './run.js';

/**
 * @param {string} folder
 * @returns {string | undefined}
 */
function installedVersion(folder) {
  try {
    return JSON.parse(readFileSync(join(ROOT, folder, 'package.json'), 'utf8')).version;
  } catch {
    return undefined;
  }
}

/** @typedef {{ version: string, optional?: boolean, os?: string[], cpu?: string[] }} Locked */

/** @returns {boolean} */
function isInstalled() {
  /** @type {{ packages: Record<string, Locked> }} */
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  const isThere = (/** @type {string} */ folder) => installedVersion(folder) === packages[folder]?.version;
  return Object.entries(packages).every(([folder, { optional, os, cpu }]) => {
    if (!optional) return folder === '' || isThere(folder);
    // npm leaves out a binary in silence when it dislikes the Node. Linux needs the one for its C library.
    if (!os?.includes(process.platform) || !cpu?.includes(process.arch)) return true;
    const stem = folder.replace(/-(gnu|musl)\w*$/, '');
    return Object.keys(packages).some((twin) => twin.startsWith(stem) && isThere(twin));
  });
}

/** @returns {Promise<void>} */
export async function installIfMissing() {
  if (isInstalled()) return;
  console.error('Installing the packages that Sala needs...');
  // Spelt out, since an outer npm command hands down its own settings, such as --global.
  const here = ['--global=false', '--location=project', '--dry-run=false', '--include=dev'];
  const plain = ['--no-save', '--ignore-scripts', '--no-audit', '--no-fund', '--loglevel=error'];
  if (!(await npm(['install', ...here, ...plain], TO_STDERR))) {
    fail('The packages could not be installed. This step needs the internet, once.');
  }
}
