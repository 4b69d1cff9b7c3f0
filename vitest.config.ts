import { availableParallelism } from 'node:os';
import { defineConfig } from 'vitest/config';
import { entries, pageByParts } from './vite.entries.ts';

/** These start processes and play in real time, and so are left to `npm run test:long`. */
const SLOW = [
  'tests/{cli,examples,outside-broker,package,protocol,sdk}/**/*.test.ts',
  'tests/{cluster/processes,conformance/mosquitto,games/own-games,room/kill,room/page-client}.test.ts',
];

/** With these too. The rest only try more seeds under LONG_TESTS, which takes half an hour and is no part of CI. */
const WITH_LONG_TESTS = [
  'tests/{cluster/nats,room/containment}.test.ts',
  '{common/replay/hostile,room/match/persistence/recorder}.test.ts',
];
const ALL = ['{assets,bench,broker,cli,common,player-web,room,sdk,tests}/**/*.test.ts'];

export default defineConfig({
  plugins: [entries, pageByParts],
  test: {
    include: process.env.REST_OF_TESTS ? [...SLOW, ...WITH_LONG_TESTS] : ALL,
    exclude: ['**/node_modules/**', ...(process.env.QUICK_TESTS ? SLOW : [])],
    globalSetup: 'tests/support/global-setup.ts',
    // Loading the modules anew for each file would take a fifth of the run.
    isolate: false,
    unstubEnvs: true,
    unstubGlobals: true,
    // Generous, since a test waits for a condition and a busy machine must not fail it.
    testTimeout: process.env.LONG_TESTS ? 1_200_000 : 120_000,
    // The slow ones spend most of their time waiting for a server.
    maxWorkers: process.env.REST_OF_TESTS ? availableParallelism() + 1 : availableParallelism(),
    hookTimeout: 60_000,
    expect: { poll: { timeout: 20_000, interval: 20 } },
  },
});
