import { pino } from 'pino';
import { expect, it } from 'vitest';
import { Health } from './health.ts';
import { Scheduler } from './scheduler.ts';

const DAY_MS = 24 * 3600_000;

it('warns while something is wrong, logs it once, and stops when it is put right', async () => {
  const [clock, logged] = [new Scheduler(), []];
  const state = { free: 5e9, saving: true, playing: false, expiry: Date.now() + 15 * DAY_MS };
  const health = new Health(
    clock,
    {
      freeBytes: async () => state.free,
      isSaving: () => state.saving,
      isPlaying: () => state.playing,
      certificateExpiry: () => state.expiry,
    },
    pino({}, { write: (line) => logged.push(JSON.parse(line).msg) }),
  );
  async function after(seconds: number, skipped = 0) {
    clock.skipped += skipped;
    for (let second = 0; second < seconds; second++) await clock.advance(1000);
    return health.warnings;
  }
  // A laptop that slept while nobody played.
  expect(await after(20, 60_000)).toEqual([]);
  state.playing = true;
  clock.held += 60_000;
  expect(await after(20, 60_000)).toEqual([]);

  Object.assign(state, { free: 420e6, saving: false, expiry: state.expiry - 2 * DAY_MS });
  expect(await after(20, 1200)).toEqual([
    { type: 'not_saving' },
    { type: 'disk', freeMegabytes: 420 },
    { type: 'late', seconds: 1.2 },
    { type: 'certificate', expiresAt: state.expiry },
  ]);
  Object.assign(state, { free: 5e9, saving: true, expiry: undefined });
  expect(await after(45)).toEqual([]);
  expect(logged.sort()).toEqual([
    expect.stringContaining('certificate expires'),
    expect.stringContaining('420 MB'),
    expect.stringContaining('1.2 s'),
  ]);
});
