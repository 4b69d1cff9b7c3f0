// What Sala keeps in its data folder. Writing the same thing twice is the same as writing it once.

import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import type { ChatLine } from '#common/protocol/view.ts';
import { type MapStore, mapStore } from './published-maps.ts';
import { MIGRATIONS, migrate } from './schema.ts';
import { Sqlite } from './sqlite.ts';

/** Older lines are deleted, so that a chatty year does not fill a disk. */
const CHAT_LINES_KEPT = 10_000;

export interface Store {
  readonly maps: MapStore;
  addChatLine(id: string, line: ChatLine): Promise<void>;
  /** Oldest first. */
  latestChat(count: number): Promise<ChatLine[]>;
  close(): Promise<void>;
}

/** Its message names the file and the cause. */
export class StoreError extends Error {}

export async function openStore(folder: string): Promise<Store> {
  const file = join(folder, 'sala.db');
  const database = new Sqlite(file);
  try {
    await mkdir(folder, { recursive: true });
    await migrate(database, MIGRATIONS);
  } catch (error) {
    await database.close();
    throw new StoreError(`${file} cannot be used: ${error instanceof Error ? error.message : error}`);
  }

  return {
    maps: mapStore(database),
    addChatLine: (id, { name, text, at }) =>
      database.write([
        {
          sql: 'INSERT INTO lobby_chat (id, name, text, at) VALUES (?, ?, ?, ?) ON CONFLICT (id) DO NOTHING',
          values: [id, name, text, at],
        },
        {
          sql: 'DELETE FROM lobby_chat WHERE position <= (SELECT max(position) FROM lobby_chat) - ?',
          values: [CHAT_LINES_KEPT],
        },
      ]),
    async latestChat(count) {
      const sql = 'SELECT name, text, at FROM lobby_chat ORDER BY position DESC LIMIT ?';
      return (await database.query<ChatLine>(sql, count)).reverse();
    },
    close: () => database.close(),
  };
}
