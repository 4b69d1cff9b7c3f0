// A time in which a page cannot follow its round, and what it may show and play on coming back.

import { expect } from '@playwright/test';
import type { Duel } from './duel.ts';
import { notesOf } from './probe.ts';
import type { Staging } from './staging.ts';

/** Sound works in this page, so that a silence afterwards means something. */
export async function expectAudible(duel: Duel, staging: Staging): Promise<void> {
  const { sounds } = await notesOf(duel.page);
  staging.noisy = true;
  await expect.poll(async () => (await notesOf(duel.page)).sounds).toBeGreaterThan(sounds);
  staging.noisy = false;
}

/** Much happens that would be heard, for so many seconds of the last duel's round. Then all is quiet. */
export async function makeNoise(duels: readonly Duel[], staging: Staging, seconds: number): Promise<void> {
  staging.noisy = true;
  const steered = duels.filter(({ game }) => game === 'noodle');
  // A ninja's jumps and swings are no events. The page reads them off the view.
  for (const { rival } of steered) rival.toTable({ type: 'input', jump: true, attack: true });
  await duels.at(-1)?.playOn(seconds - 2);
  staging.noisy = false;
  for (const { rival } of steered) rival.toTable({ type: 'input' });
  await duels.at(-1)?.playOn(2);
}

/** Takes a page away from its round, and gives the way to bring it back. */
export type Departure = () => Promise<() => unknown>;

/** Returns the way to bring it back, and to check how it arrives. */
export async function sendAway(duel: Duel, depart: Departure): Promise<() => Promise<void>> {
  // The page's own last move has died away by then.
  await duel.playOn(2);
  await duel.expectUpToDate();
  const before = await notesOf(duel.page);
  const comeBack = await depart();
  const left = duel.second;

  return async () => {
    const back = duel.second;
    await comeBack();
    await duel.expectUpToDate();
    const { frames } = await notesOf(duel.page);
    await expect.poll(async () => (await notesOf(duel.page)).frames).toBeGreaterThan(frames + 10);
    const { seconds, sounds } = await notesOf(duel.page);

    // The page's clock and the room's view may be a second apart.
    const missed = seconds.filter((second) => second > left + 1 && second < back - 1);
    expect(missed, `${duel.game}: seconds fast-forwarded`).toEqual([]);
    const jingles = duel.view.phase === 'finished' ? 1 : 0;
    expect(sounds - before.sounds, `${duel.game}: old sounds`).toBeLessThanOrEqual(jingles);
    await duel.expectConnected(true);
    await expect(duel.offline).toHaveCount(0);
  };
}
