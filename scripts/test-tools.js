// The tests drive a real browser and real MQTT clients. This finds them, installs them where it
// can, and otherwise says what to install.

import { spawnSync } from 'node:child_process';
import { attempt, fail } from './run.js';

const CHROMIUM_ADVICE = `The browser tests need Chromium or Chrome. Install one, or set CHROMIUM_PATH to its program:
  Debian   sudo apt-get install chromium
  Ubuntu   sudo snap install chromium
  Fedora   sudo dnf install chromium
  macOS    brew install --cask google-chrome
  Windows  winget install Google.Chrome`;

const MOSQUITTO_ADVICE = `The tests need mosquitto_sub and mosquitto_pub on the PATH. Install them:
  Debian, Ubuntu  sudo apt-get install mosquitto-clients
  Fedora          sudo dnf install mosquitto
  macOS           brew install mosquitto
  Windows         https://mosquitto.org/download/, then add its folder to the PATH`;

/**
 * @param {string} command
 * @returns {boolean}
 */
function isOnPath(command) {
  return spawnSync(command, ['--help'], { stdio: 'ignore' }).error === undefined;
}

/**
 * Does nothing unless this is root on a system with apt.
 * @param {string} name
 * @returns {Promise<void>}
 */
async function aptInstall(name) {
  if (process.getuid?.() !== 0 || !isOnPath('apt-get')) return;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await attempt('apt-get', ['update'], { env });
  await attempt('apt-get', ['install', '--yes', '--no-install-recommends', name], { env });
}

/** @returns {Promise<void>} */
export async function installTestTools() {
  const { tsImport } = await import('tsx/esm/api');
  /** @type {typeof import('../e2e/support/chromium.ts')} */
  const { findChromium } = await tsImport('../e2e/support/chromium.ts', import.meta.url);
  const hasMosquitto = () => isOnPath('mosquitto_sub') && isOnPath('mosquitto_pub');

  if (!hasMosquitto()) await aptInstall('mosquitto-clients');
  const chosen = process.env.CHROMIUM_PATH;
  if (chosen && !findChromium()) fail(`CHROMIUM_PATH is ${chosen}, and there is no such file.`);
  if (!findChromium()) await aptInstall('chromium');
  const download = ['node_modules/@playwright/test/cli.js', 'install', '--no-shell', 'chromium'];
  if (!findChromium()) await attempt(process.execPath, download);

  const advice = [
    ...(findChromium() ? [] : [CHROMIUM_ADVICE]),
    ...(hasMosquitto() ? [] : [MOSQUITTO_ADVICE]),
  ];
  if (advice.length > 0) fail(advice.join('\n\n'));
}
