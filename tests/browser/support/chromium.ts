// Finds a Chromium or Chrome on this machine, and says how to launch it.

import { existsSync } from 'node:fs';
import { homedir } from 'node:os';
import { delimiter, join } from 'node:path';
import { chromium, type LaunchOptions } from '@playwright/test';

const COMMANDS = ['chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable', 'chrome.exe'];
const MAC_APPS = ['Google Chrome', 'Chromium'];
const WINDOWS_APPS = ['Google/Chrome/Application/chrome.exe', 'Chromium/Application/chrome.exe'];

function usualPlaces(): string[] {
  const { PATH = '', PROGRAMFILES, LOCALAPPDATA } = process.env;
  const windowsFolders = [PROGRAMFILES, process.env['PROGRAMFILES(X86)'], LOCALAPPDATA];
  return [
    ...COMMANDS.flatMap((command) => PATH.split(delimiter).map((folder) => join(folder, command))),
    ...['/', homedir()].flatMap((folder) =>
      MAC_APPS.map((app) => join(folder, 'Applications', `${app}.app`, 'Contents/MacOS', app)),
    ),
    ...windowsFolders.flatMap((folder) => (folder ? WINDOWS_APPS.map((app) => join(folder, app)) : [])),
    chromium.executablePath(),
  ];
}

/** `CHROMIUM_PATH` if it is set, and otherwise the first that is installed. Undefined if there is no such file. */
export function findChromium(): string | undefined {
  const chosen = process.env.CHROMIUM_PATH;
  return (chosen ? [chosen] : usualPlaces()).find((path) => existsSync(path));
}

export function chromiumLaunchOptions(): LaunchOptions {
  return {
    executablePath: findChromium(),
    args: [
      // The tests need no network, so the browser makes no calls of its own.
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-quic',
      '--no-first-run',
      // Each new context would spend a second of CPU on an address bar that nobody sees. This flag
      // replaces Playwright's own, so it repeats the two features of that list that matter here.
      '--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,HttpsUpgrades,PaintHolding',
      // WebGL without a graphics card.
      '--enable-unsafe-swiftshader',
      // A name for loopback that browsers treat as they treat a LAN address: as an insecure origin.
      '--host-resolver-rules=MAP game.test 127.0.0.1',
    ],
  };
}
