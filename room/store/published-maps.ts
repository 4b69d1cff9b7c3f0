// The maps that players have published.

import type { DataFolder } from './data-folder.ts';

export interface StoredMap {
  readonly game: string;
  readonly id: string;
  readonly name: string;
  /** A person's id. */
  readonly author: string;
  readonly yaml: string;
  /** In milliseconds since 1970. */
  readonly updatedAt: number;
}

export class MapStore {
  readonly #data: DataFolder;

  constructor(data: DataFolder) {
    this.#data = data;
  }

  /** In the order in which they were first published. */
  all(): Promise<StoredMap[]> {
    return this.#data.query(
      'SELECT game, id, name, author, yaml, updated_at AS updatedAt FROM published_maps ORDER BY position',
    );
  }

  /** False, with nothing written, if another author has that id. */
  async put({ game, id, name, author, yaml, updatedAt }: StoredMap): Promise<boolean> {
    const sql = `INSERT INTO published_maps (game, id, name, author, yaml, updated_at) VALUES (?, ?, ?, ?, ?, ?)
      ON CONFLICT (game, id) DO UPDATE SET name = excluded.name, yaml = excluded.yaml, updated_at = excluded.updated_at
      WHERE author = excluded.author RETURNING id`;
    return (await this.#data.query(sql, game, id, name, author, yaml, updatedAt)).length > 0;
  }

  remove({ game, id }: StoredMap): Promise<void> {
    const sql = 'DELETE FROM published_maps WHERE game = ? AND id = ?';
    return this.#data.write([{ sql, values: [game, id] }]);
  }
}
