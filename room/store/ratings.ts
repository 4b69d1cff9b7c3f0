// Each game's ratings, by OpenSkill. One belongs to an account, which is the hash of a secret, and not to a name.

import { ordinal, rate, rating } from 'openskill';
import type { Leader } from '#common/protocol/api.ts';
import type { DataFolder } from './data-folder.ts';
import type { Statement } from './sqlite.ts';

/** A newcomer shows as 1000, and the figure is what the player very probably deserves at least. */
const SHOWN = { alpha: 24, target: 1000 };

export interface Entrant {
  readonly account: string;
  readonly name: string;
  readonly bot: boolean;
  readonly place: number;
  readonly won: boolean;
}

interface Row {
  readonly account: string;
  readonly name: string;
  readonly bot: number;
  readonly mu: number;
  readonly sigma: number;
  readonly matches: number;
  readonly wins: number;
}

export class Ratings {
  readonly #data: DataFolder;

  constructor(data: DataFolder) {
    this.#data = data;
  }

  /** What a round changes. It must be written before another round is rated. `ranking` is best first. */
  async after(game: string, ranking: readonly Entrant[]): Promise<Statement[]> {
    // Two tabs of one browser, or two bots of one level, count once, at the better place.
    const entrants = ranking.filter((one) => one === ranking.find(({ account }) => account === one.account));
    if (entrants.length < 2) return [];
    const rows = await this.#data.query<Row>(
      'SELECT * FROM ratings WHERE game = ? AND account IN (SELECT value FROM json_each(?))',
      game,
      JSON.stringify(entrants.map(({ account }) => account)),
    );
    const before = entrants.map(({ account }) => [rating(rows.find((row) => row.account === account))]);
    const rated = rate(before, { rank: entrants.map(({ place }) => place) });
    return entrants.map(({ account, name, bot, won }, index) => {
      const { mu, sigma } = rating(rated[index]?.[0]);
      return {
        sql: `INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6, 1, ?7)
              ON CONFLICT DO UPDATE SET name = ?3, mu = ?5, sigma = ?6, matches = matches + 1, wins = wins + ?7`,
        values: [game, account, name, Number(bot), mu, sigma, Number(won)],
      };
    });
  }

  rename(account: string, name: string): Promise<void> {
    return this.#data.write([
      { sql: 'UPDATE ratings SET name = ? WHERE account = ?', values: [name, account] },
    ]);
  }

  /** Of one game, or of all. Results stay. */
  reset(game?: string): Promise<void> {
    return this.#data.write([
      { sql: 'DELETE FROM ratings WHERE ?1 IS NULL OR game = ?1', values: [game ?? null] },
    ]);
  }

  /** Best first. */
  async leaders(game: string, limit: number, offset: number): Promise<Leader[]> {
    const sql = 'SELECT * FROM ratings WHERE game = ? ORDER BY mu - 3 * sigma DESC, rowid LIMIT ? OFFSET ?';
    const rows = await this.#data.query<Row>(sql, game, limit, offset);
    return rows.map(({ name, bot, mu, sigma, matches, wins }, index) => ({
      place: offset + index + 1,
      name,
      bot: bot === 1,
      rating: Math.round(ordinal({ mu, sigma }, SHOWN)),
      matches,
      wins,
    }));
  }
}
