// The maps that players have published. Every write names the author, so none can touch another's row.

import type { DataFolder } from './data-folder.ts';

export interface StoredMap {
  readonly game: string;
  readonly id: string;
  readonly name: string;
  /** A hash of the author's secret. */
  readonly author: string;
  readonly yaml: string;
  /** In milliseconds since 1970. */
  readonly updatedAt: number;
}

export interface MapStore {
  /** In the order in which they were first published. */
  all(): Promise<StoredMap[]>;
  /** False, with nothing written, if another author has that id. */
  put(map: StoredMap): Promise<boolean>;
  remove(map: StoredMap): Promise<void>;
}

export function mapStore(database: DataFolder): MapStore {
  return {
    all: () =>
      database.query<StoredMap>(
        'SELECT game, id, name, author, yaml, updated_at AS updatedAt FROM published_maps ORDER BY position',
      ),
    async put({ game, id, name, author, yaml, updatedAt }) {
      const sql = `INSERT INTO published_maps (game, id, name, author, yaml, updated_at) VALUES (?, ?, ?, ?, ?, ?)
        ON CONFLICT (game, id) DO UPDATE SET name = excluded.name, yaml = excluded.yaml, updated_at = excluded.updated_at
        WHERE author = excluded.author RETURNING id`;
      return (await database.query(sql, game, id, name, author, yaml, updatedAt)).length > 0;
    },
    remove: ({ game, id, author }) =>
      database.write([
        {
          sql: 'DELETE FROM published_maps WHERE game = ? AND id = ? AND author = ?',
          values: [game, id, author],
        },
      ]),
  };
}
