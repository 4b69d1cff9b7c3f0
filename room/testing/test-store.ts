// A real store in a folder of its own, which both end with the test.

import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import type { DataFolder } from '../store/data-folder.ts';
import { openStore, type Store } from '../store/store.ts';

export async function scratchData(): Promise<string> {
  const folder = await mkdtemp(join(tmpdir(), 'sala-data-'));
  onTestFinished(() => rm(folder, { recursive: true }));
  return folder;
}

export async function openTestStore(folder: string, log = pino({ level: 'silent' })): Promise<Store> {
  const store = await openStore(folder, log);
  onTestFinished(() => store.data.close());
  return store;
}

/** Every checkpoint with its state, as of one moment. */
export function loadCheckpoints(data: DataFolder): Promise<{ game: string; match: string; state: string }[]> {
  return data.query('SELECT game, match, state FROM checkpoints ORDER BY rowid');
}
