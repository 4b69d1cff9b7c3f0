// A real store in a folder of its own, which both end with the test.

import { randomBytes } from 'node:crypto';
import { mkdtemp, rm } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import { pino } from 'pino';
import { onTestFinished } from 'vitest';
import type { DataFolder } from '../data-folder.ts';
import { openStore, type Store } from '../store.ts';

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

/** Ended rounds `r1` to `rN`, oldest first, each with a replay of one random chunk repeated. */
export async function fillStore(
  data: Pick<DataFolder, 'write'>,
  { rounds = 1, chunks = 1, chunkBytes = 100, game = 'tally' },
) {
  const frames = randomBytes(chunkBytes);
  const opening = { game, match: 'main', title: '', map: 'plain', players: [], tickRate: 30 };
  const result = { winner: 0, ending: 'goal', ranking: [{ seat: 0, name: 'Ana', bot: false, place: 1 }] };
  const upTo = (count: number) =>
    `WITH RECURSIVE numbers (n) AS (SELECT 1 UNION ALL SELECT n + 1 FROM numbers WHERE n < ${count})`;
  await data.write([
    {
      sql: `${upTo(rounds)} INSERT INTO rounds
            SELECT 'r' || n, ?1, json_set(?2, '$.id', 'r' || n), n, n, ${30 * chunks - 1}, ?3, ${chunks * chunkBytes}
            FROM numbers`,
      values: [game, JSON.stringify(opening), JSON.stringify(result)],
    },
    {
      sql: `${upTo(chunks)} INSERT INTO replay_chunks
            SELECT id, 30 * n - 30, 30 * n - 1, ?, ? FROM rounds CROSS JOIN numbers`,
      values: [frames, crc32(frames)],
    },
  ]);
  return { frames };
}
