// What the host has decided about players and about the games on offer.

import type { DataFolder } from './data-folder.ts';

/** It binds a key, and every key that comes with the same lasting secret. */
export interface Ruling {
  readonly id: string;
  /** The hashes of the two. */
  readonly player: string;
  readonly account: string | undefined;
  /** The one that the host chose if `renamed`, and otherwise the one that they had. */
  readonly name: string;
  readonly renamed: boolean;
  readonly muted: boolean;
  readonly removed: boolean;
}

type Row = Record<'id' | 'player' | 'name', string> &
  Record<'renamed' | 'muted' | 'removed', number> & { account: string | null };

export class RulingStore {
  readonly #data: DataFolder;

  constructor(data: DataFolder) {
    this.#data = data;
  }

  async all(): Promise<Ruling[]> {
    const rows = await this.#data.query<Row>('SELECT * FROM rulings ORDER BY rowid');
    return rows.map((row) => ({
      ...row,
      account: row.account ?? undefined,
      renamed: row.renamed === 1,
      muted: row.muted === 1,
      removed: row.removed === 1,
    }));
  }

  put({ id, player, account, name, renamed, muted, removed }: Ruling): Promise<void> {
    const values = [id, player, account ?? null, name, ...[renamed, muted, removed].map(Number)];
    return this.#data.write([{ sql: 'REPLACE INTO rulings VALUES (?, ?, ?, ?, ?, ?, ?)', values }]);
  }

  delete(id: string): Promise<void> {
    return this.#data.write([{ sql: 'DELETE FROM rulings WHERE id = ?', values: [id] }]);
  }

  /** Those that are off are kept, so that a later release's new game starts on offer. */
  async withdrawnGames(): Promise<string[]> {
    const rows = await this.#data.query<{ game: string }>('SELECT game FROM withdrawn_games');
    return rows.map(({ game }) => game);
  }

  withdraw(games: readonly string[]): Promise<void> {
    return this.#data.write([
      { sql: 'DELETE FROM withdrawn_games' },
      ...games.map((game) => ({ sql: 'INSERT INTO withdrawn_games VALUES (?)', values: [game] })),
    ]);
  }
}
