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

/** @returns {boolean} */
function isInstalled() {
  /** @type {{ packages: Record<string, { version: string, optional?: boolean }> }} */
  const { packages } = JSON.parse(readFileSync(join(ROOT, 'package-lock.json'), 'utf8'));
  return Object.entries(packages).every(
    // The optional ones are mostly binaries for other systems.
    ([folder, { version, optional }]) => folder === '' || optional || installedVersion(folder) === version,
  );
}

/** @returns {Promise<void>} */
export async function installIfMissing() {
  if (isInstalled()) return;
  console.error('Installing the packages that Sala needs...');
  // Spelt out, since an outer npm command hands down its own settings, such as --global.
  const here = ['--global=false', '--location=project', '--dry-run=false', '--include=dev'];
  const plain = ['--no-save', '--ignore-scripts', '--no-audit', '--no-fund'];
  if (!(await npm(['install', ...here, ...plain], TO_STDERR))) {
    fail('The packages could not be installed. This step needs the internet, once.');
  }
}
