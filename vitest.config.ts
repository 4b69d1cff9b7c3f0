import { defineConfig } from 'vitest/config';

/** These start processes and play in real time, and so are left to `npm run test:long`. */
const SLOW = [
  'tests/{cli,examples,outside-broker,package,protocol,sdk}/**',
  'tests/{cluster/processes,room/kill,room/page-client}.test.ts',
];

export default defineConfig({
  test: {
    include: ['{assets,bench,broker,cli,common,player-web,room,sdk,tests}/**/*.test.ts'],
    exclude: ['**/node_modules/**', ...(process.env.QUICK_TESTS ? SLOW : [])],
    globalSetup: 'tests/support/global-setup.ts',
    // Loading the modules anew for each file would take a fifth of the run.
    isolate: false,
    unstubEnvs: true,
    unstubGlobals: true,
    // Generous, since a test waits for a condition and a busy machine must not fail it.
    testTimeout: process.env.LONG_TESTS ? 1_200_000 : 120_000,
    // More than there are cores, since many tests spend their time waiting for a server.
    maxWorkers: '200%',
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
  },
});
