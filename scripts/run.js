// Runs another program from the project's root. These scripts are plain JavaScript, since they
// start before anything is installed.

import { spawn } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const ROOT = fileURLToPath(new URL('..', import.meta.url));

/** @typedef {import('node:child_process').SpawnOptions} SpawnOptions */

/** As under `nohup`, whose order to ignore a hang-up every Node process forgets. */
export const OFF_TERMINAL = process.platform !== 'win32' && !process.stdout.isTTY && !process.stderr.isTTY;

/** For steps on the way to something else, whose own output may be read by a program. @type {SpawnOptions} */
export const TO_STDERR = { stdio: ['ignore', process.stderr, process.stderr], detached: OFF_TERMINAL };

/**
 * Resolves to whether it succeeded. A signal to stop is passed on, and then ends this process too.
 * @param {string} command
 * @param {string[]} args
 * @param {SpawnOptions} [options]
 * @returns {Promise<boolean>}
 */
export async function attempt(command, args, options) {
  const child = spawn(command, args, { cwd: ROOT, stdio: 'inherit', ...options });
  let stopped = false;
  /** @param {NodeJS.Signals} signal */
  const stop = (signal) => {
    stopped = true;
    // On Windows the console has already sent Ctrl+C to the child, and `kill` would cut it short.
    if (process.platform !== 'win32') child.kill(signal);
  };
  process.on('SIGINT', stop).on('SIGTERM', stop);
  const succeeded = await new Promise((resolve) => {
    child.on('error', () => resolve(false)).on('exit', (code) => resolve(code === 0));
  });
  process.off('SIGINT', stop).off('SIGTERM', stop);
  if (stopped) process.exit(succeeded ? 0 : 1);
  return succeeded;
}

/**
 * @param {string[]} args Free of spaces and quotes: on Windows, npm is a batch file and needs a shell.
 * @param {SpawnOptions} [options]
 * @returns {Promise<boolean>}
 */
export function npm(args, options) {
  if (process.platform !== 'win32') return attempt('npm', args, options);
  return attempt(['npm', ...args].join(' '), [], { ...options, shell: true });
}

/**
 * @param {string} message
 * @returns {never}
 */
export function fail(message) {
  console.error(message);
  process.exit(1);
}
