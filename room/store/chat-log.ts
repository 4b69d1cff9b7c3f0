// Stored chat lines, by the topic that they were published on.

import type { ChatLine } from '#common/protocol/view.ts';
import type { DataFolder } from './data-folder.ts';
import type { Statement } from './sqlite.ts';

/** For each topic. Older lines are deleted, so that a chatty year does not fill a disk. */
const LINES_KEPT = 10_000;

export class ChatLog {
  readonly #data: DataFolder;

  constructor(data: DataFolder) {
    this.#data = data;
  }

  add(topic: string, id: string, { name, text, at }: ChatLine): Promise<void> {
    return this.#data.write([
      {
        sql: 'INSERT INTO chat (id, topic, name, text, at) VALUES (?, ?, ?, ?, ?) ON CONFLICT (id) DO NOTHING',
        values: [id, topic, name, text, at],
      },
      {
        sql: `DELETE FROM chat WHERE topic = ?1 AND position <=
                (SELECT position FROM chat WHERE topic = ?1 ORDER BY position DESC LIMIT 1 OFFSET ?2)`,
        values: [topic, LINES_KEPT],
      },
    ]);
  }

  delete(topic: string, name: string, at: number): Promise<void> {
    const sql = 'DELETE FROM chat WHERE topic = ? AND name = ? AND at = ?';
    return this.#data.write([{ sql, values: [topic, name, at] }]);
  }

  clear(topic: string): Promise<void> {
    return this.#data.write([forgetChat(topic)]);
  }

  /** Those that have a line. */
  async topics(): Promise<string[]> {
    const rows = await this.#data.query<{ topic: string }>('SELECT DISTINCT topic FROM chat');
    return rows.map(({ topic }) => topic);
  }

  /** Oldest first. */
  async latest(topic: string, count: number): Promise<ChatLine[]> {
    const sql = 'SELECT name, text, at FROM chat WHERE topic = ? ORDER BY position DESC LIMIT ?';
    return (await this.#data.query<ChatLine>(sql, topic, count)).reverse();
  }
}

export function forgetChat(topic: string): Statement {
  return { sql: 'DELETE FROM chat WHERE topic = ?', values: [topic] };
}
