// The tests drive real programs: a browser, servers, MQTT clients and the examples' interpreters. This
// finds them, installs them where it can, and otherwise says what to install.

import { spawnSync } from 'node:child_process';
import { attempt, fail } from './run.js';

/**
 * @typedef {object} Tool
 * @property {string} need What is missing, as it reads after "The tests need".
 * @property {() => boolean} isPresent
 * @property {string} apt Debian's package.
 * @property {() => Promise<unknown>} [fallback] Another way to install it, for when apt has not.
 * @property {Record<string, string>} elsewhere How to install it, by system.
 */

/**
 * @param {string} command
 * @returns {boolean}
 */
function isOnPath(command) {
  return spawnSync(command, ['--help'], { stdio: 'ignore' }).error === undefined;
}

/** @returns {Promise<Tool[]>} */
async function listTools() {
  const { tsImport } = await import('tsx/esm/api');
  /** @type {typeof import('#tests/browser/support/chromium.ts')} */
  const { findChromium } = await tsImport('../tests/browser/support/chromium.ts', import.meta.url);
  /** @type {typeof import('#tests/examples/python.ts')} */
  const { findPython, hasPaho } = await tsImport('../tests/examples/python.ts', import.meta.url);
  /** @type {typeof import('#tests/support/system.ts')} */
  const { findProgram } = await tsImport('../tests/support/system.ts', import.meta.url);

  // Installing something would not mend a wrong choice.
  const { CHROMIUM_PATH, PYTHON } = process.env;
  if (CHROMIUM_PATH && !findChromium()) fail(`CHROMIUM_PATH is ${CHROMIUM_PATH}, and there is no such file.`);
  if (PYTHON && !hasPaho(PYTHON)) fail(`PYTHON is ${PYTHON}, which is not a Python that has paho-mqtt.`);

  const download = ['node_modules/@playwright/test/cli.js', 'install', '--no-shell', 'chromium'];
  return [
    {
      need: 'Chromium or Chrome, in a usual place or named by CHROMIUM_PATH',
      isPresent: () => findChromium() !== undefined,
      apt: 'chromium',
      fallback: () => attempt(process.execPath, download),
      elsewhere: {
        Ubuntu: 'sudo snap install chromium',
        Fedora: 'sudo dnf install chromium',
        macOS: 'brew install --cask google-chrome',
        Windows: 'winget install Google.Chrome',
      },
    },
    {
      need: 'mosquitto_sub and mosquitto_pub on the PATH',
      isPresent: () => isOnPath('mosquitto_sub') && isOnPath('mosquitto_pub'),
      apt: 'mosquitto-clients',
      elsewhere: {
        Fedora: 'sudo dnf install mosquitto',
        macOS: 'brew install mosquitto',
        Windows: 'https://mosquitto.org/download/, then add its folder to the PATH',
      },
    },
    {
      need: 'the Mosquitto broker, on the PATH or in /usr/sbin',
      isPresent: () => findProgram('mosquitto') !== undefined,
      apt: 'mosquitto',
      elsewhere: {
        Fedora: 'sudo dnf install mosquitto',
        macOS: 'brew install mosquitto',
        Windows: 'https://mosquitto.org/download/, then add its folder to the PATH',
      },
    },
    {
      need: 'nats-server, on the PATH or in /usr/sbin',
      isPresent: () => findProgram('nats-server') !== undefined,
      apt: 'nats-server',
      elsewhere: {
        macOS: 'brew install nats-server',
        Others: 'https://nats.io/download/, then add its folder to the PATH',
      },
    },
    {
      need: 'a Python with paho-mqtt, as python3 on the PATH or named by PYTHON',
      isPresent: () => findPython() !== undefined,
      apt: 'python3-paho-mqtt',
      elsewhere: {
        Fedora: 'sudo dnf install python3-paho-mqtt',
        Others: 'pip install paho-mqtt, in a virtual environment',
      },
    },
    {
      need: 'nginx, on the PATH or in /usr/sbin',
      isPresent: () => findProgram('nginx') !== undefined,
      apt: 'nginx',
      elsewhere: {
        Fedora: 'sudo dnf install nginx',
        macOS: 'brew install nginx',
        Windows: 'https://nginx.org/en/download.html, then add its folder to the PATH',
      },
    },
    {
      need: 'openssl on the PATH',
      isPresent: () => isOnPath('openssl'),
      apt: 'openssl',
      elsewhere: {
        Fedora: 'sudo dnf install openssl',
        macOS: 'brew install openssl',
        Windows: 'winget install ShiningLight.OpenSSL.Light',
      },
    },
    {
      need: 'jq on the PATH',
      isPresent: () => isOnPath('jq'),
      apt: 'jq',
      elsewhere: {
        Fedora: 'sudo dnf install jq',
        macOS: 'brew install jq',
        Windows: 'winget install jqlang.jq',
      },
    },
  ];
}

/**
 * Does nothing unless this is root on a system with apt.
 * @param {Tool[]} tools
 * @returns {Promise<void>}
 */
async function aptInstall(tools) {
  if (tools.length === 0 || process.getuid?.() !== 0 || !isOnPath('apt-get')) return;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await attempt('apt-get', ['update'], { env });
  // One at a time, so that a package that this system lacks does not hold back the rest.
  for (const { apt } of tools) {
    await attempt('apt-get', ['install', '--yes', '--no-install-recommends', apt], { env });
  }
}

/**
 * @param {Tool} tool
 * @returns {string}
 */
function advice({ need, apt, elsewhere }) {
  const ways = Object.entries({ Debian: `sudo apt-get install ${apt}`, ...elsewhere });
  return [`The tests need ${need}:`, ...ways.map(([system, way]) => `  ${system.padEnd(8)} ${way}`)].join(
    '\n',
  );
}

/** @returns {Promise<void>} */
export async function installTestTools() {
  const wanted = (await listTools()).filter((tool) => !tool.isPresent());
  await aptInstall(wanted);
  for (const tool of wanted) if (!tool.isPresent()) await tool.fallback?.();
  const missing = wanted.filter((tool) => !tool.isPresent());
  if (missing.length > 0) fail(missing.map(advice).join('\n\n'));
}
