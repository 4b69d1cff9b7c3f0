// Finds the WebDriver servers, and the browsers that they start.

import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { findProgram } from '../../support/system.ts';

/** Where `npm run test:long` installs geckodriver, which Debian does not have. */
export const GECKODRIVER_PREFIX = fileURLToPath(
  new URL('../../../node_modules/.cache/geckodriver', import.meta.url),
);

export function findGeckodriver(): string | undefined {
  return findProgram('geckodriver') ?? [join(GECKODRIVER_PREFIX, 'bin/geckodriver')].find(existsSync);
}

export function findFirefox(): string | undefined {
  const onMac = '/Applications/Firefox.app/Contents/MacOS/firefox';
  return findProgram('firefox-esr') ?? findProgram('firefox') ?? [onMac].find(existsSync);
}

/** WebKitGTK's own browser. Debian has it in a folder named for the processor. */
export function findMiniBrowser(): string | undefined {
  return ['/usr/libexec', ...readdirSync('/usr/lib').map((name) => join('/usr/lib', name))]
    .flatMap((folder) => ['webkit2gtk-4.1', 'webkitgtk-6.0'].map((name) => join(folder, name, 'MiniBrowser')))
    .find(existsSync);
}
