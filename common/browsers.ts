// The oldest browsers that the page works in. The builds aim at them, and tests/compat/ holds the page to them.

/** By the names that MDN's data and the bundlers use. Safari on an iPhone or iPad has the number of its iOS. */
export const OLDEST_BROWSERS = { chrome: '111', firefox: '121', safari: '16.4' } as const;

export const BROWSER_TARGETS = [
  ...Object.entries(OLDEST_BROWSERS).map(([name, version]) => name + version),
  `ios${OLDEST_BROWSERS.safari}`,
];
