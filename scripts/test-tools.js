// The tests drive real programs: a browser, servers, MQTT clients and the examples' interpreters. This
// finds them, installs them where it can, and otherwise says what to install.

import { existsSync } from 'node:fs';
import { attempt, fail } from './run.js';

/**
 * @typedef {object} Tool
 * @property {string} need What is missing, as it reads after "The tests need".
 * @property {() => boolean} isPresent
 * @property {string} [apt] Debian's package.
 * @property {() => Promise<unknown>} [fallback] Another way to install it, for when apt has not.
 */

/**
 * @param {string} prefix
 * @param {string[]} packages
 * @returns {Promise<boolean>}
 */
function condaInstall(prefix, packages) {
  return attempt('micromamba', [
    'create',
    '--yes',
    '--quiet',
    '--prefix',
    prefix,
    '--channel',
    'conda-forge',
    ...packages,
  ]);
}

/** @returns {Promise<Tool[]>} */
async function listTools() {
  const { tsImport } = await import('tsx/esm/api');
  /** @type {typeof import('#tests/browser/support/chromium.ts')} */
  const { findChromium } = await tsImport('../tests/browser/support/chromium.ts', import.meta.url);
  /** @type {typeof import('#tests/examples/python.ts')} */
  const { findGymnasium, findPython, GYMNASIUM_PREFIX, hasPaho } = await tsImport(
    '../tests/examples/python.ts',
    import.meta.url,
  );
  /** @type {typeof import('#tests/support/system.ts')} */
  const { findProgram } = await tsImport('../tests/support/system.ts', import.meta.url);
  /** @type {typeof import('#tests/browser/webdriver/programs.ts')} */
  const { findFirefox, findGeckodriver, GECKODRIVER_PREFIX } = await tsImport(
    '../tests/browser/webdriver/programs.ts',
    import.meta.url,
  );

  // Installing something would not mend a wrong choice.
  const { CHROMIUM_PATH, PYTHON } = process.env;
  if (CHROMIUM_PATH && !findChromium()) fail(`CHROMIUM_PATH is ${CHROMIUM_PATH}, and there is no such file.`);
  if (PYTHON && !hasPaho(PYTHON)) fail(`PYTHON is ${PYTHON}, which is not a Python that has paho-mqtt.`);

  const download = ['node_modules/@playwright/test/cli.js', 'install', '--no-shell', 'chromium'];
  const long = Boolean(process.env.LONG_TESTS);
  const linux = process.platform === 'linux';
  const programs = {
    mosquitto_sub: 'mosquitto-clients',
    mosquitto: 'mosquitto',
    'nats-server': 'nats-server',
    nginx: 'nginx',
    openssl: 'openssl',
    jq: 'jq',
    ...(linux && { bwrap: 'bubblewrap' }),
    ...(process.platform === 'linux' && process.env.LONG_TESTS && { 'systemd-analyze': 'systemd' }),
    ...(long && { chromedriver: 'chromium-driver' }),
    ...(long && linux && { WebKitWebDriver: 'webkit2gtk-driver', Xvfb: 'xvfb' }),
  };
  const gymnasium = {
    need: 'a Python with Gymnasium: run `pip install gymnasium`, or put micromamba on the PATH',
    isPresent: () => findGymnasium() !== undefined,
    fallback: () => condaInstall(GYMNASIUM_PREFIX, ['python=3.12', 'gymnasium']),
  };
  const firefox = {
    need: 'Firefox, on the PATH',
    isPresent: () => findFirefox() !== undefined,
    apt: 'firefox-esr',
  };
  const geckodriver = {
    need: 'geckodriver: put it or micromamba on the PATH',
    isPresent: () => findGeckodriver() !== undefined,
    fallback: () => condaInstall(GECKODRIVER_PREFIX, ['geckodriver']),
  };
  return [
    {
      need: 'Chromium or Chrome, in a usual place or named by CHROMIUM_PATH',
      isPresent: () => findChromium() !== undefined,
      apt: 'chromium',
      fallback: () => attempt(process.execPath, download),
    },
    {
      need: 'a Python with paho-mqtt, as python3 on the PATH or named by PYTHON',
      isPresent: () => findPython() !== undefined,
      apt: 'python3-paho-mqtt',
    },
    ...(long ? [gymnasium, firefox, geckodriver] : []),
    ...Object.entries(programs).map(([program, apt]) => ({
      need: `${program}, on the PATH or in /usr/sbin`,
      isPresent: () => findProgram(program) !== undefined,
      apt,
    })),
  ];
}

/**
 * Does nothing unless this is root on a system with apt.
 * @param {Tool[]} tools
 * @returns {Promise<void>}
 */
async function aptInstall(tools) {
  const packages = tools.flatMap(({ apt }) => apt ?? []);
  if (packages.length === 0 || process.getuid?.() !== 0 || !existsSync('/usr/bin/apt-get')) return;
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  await attempt('apt-get', ['update'], { env });
  // One at a time, so that a package that this system lacks does not hold back the rest.
  for (const apt of packages) {
    await attempt('apt-get', ['install', '--yes', '--no-install-recommends', apt], { env });
  }
}

/** @returns {Promise<void>} */
export async function installTestTools() {
  const wanted = (await listTools()).filter((tool) => !tool.isPresent());
  await aptInstall(wanted);
  for (const tool of wanted) if (!tool.isPresent()) await tool.fallback?.();
  const missing = wanted.filter((tool) => !tool.isPresent());
  const advice = missing.map(
    ({ need, apt }) => `The tests need ${need}.${apt ? ` On Debian: sudo apt-get install ${apt}` : ''}`,
  );
  if (missing.length > 0)
    fail(`${advice.join('\n')}\ndocs/contributing/testing.md has the packages of other systems.`);
}
