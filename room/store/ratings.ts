// Each game's ratings, by OpenSkill. One belongs to an account, which is the hash of a secret, and not to a name.

import { ordinal, type Rating, rate, rating } from 'openskill';
import type { Entrant } from '#common/match/conclusion.ts';
import type { Leader } from '#common/protocol/api.ts';
import type { DataFolder } from './data-folder.ts';
import type { Statement } from './sqlite.ts';

/** A newcomer shows as 1000, and the figure is what the player very probably deserves at least. */
const SHOWN = { alpha: 24, target: 1000 };

export interface RatedRound {
  readonly game: string;
  /** Best first. */
  readonly entrants: readonly Entrant[];
}

type LeaderRow = Record<'bot' | 'program' | 'rating' | 'matches' | 'wins' | 'ahead', number> & {
  readonly name: string;
};

export class Ratings {
  readonly #data: DataFolder;

  constructor(data: DataFolder) {
    this.#data = data;
  }

  /** What these rounds change, one after another. It must be written before any other round is rated. */
  async after(rounds: readonly RatedRound[]): Promise<Statement[]> {
    const skills = await this.#skillsIn(rounds);
    return rounds.flatMap(({ game, entrants }) => {
      if (entrants.length === 0) return [];
      const before = entrants.map(({ account }) => [rating(skills.get(`${game}/${account}`))]);
      const rated = rate(before, { rank: entrants.map(({ place }) => place) });
      return entrants.map(({ account, name, program, won }, index) => {
        const skill = rating(rated[index]?.[0]);
        skills.set(`${game}/${account}`, skill);
        const shown = Math.round(ordinal(skill, SHOWN));
        return {
          sql: `INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, ?5, ?6, 1, ?7, ?8) ON CONFLICT DO UPDATE
                SET name = ?3, mu = ?5, sigma = ?6, matches = matches + 1, wins = wins + ?7, rating = ?8`,
          values: [game, account, name, Number(program), skill.mu, skill.sigma, Number(won), shown],
        };
      });
    });
  }

  rename(account: string, name: string): Promise<void> {
    return this.#data.write([
      { sql: 'UPDATE ratings SET name = ? WHERE account = ?', values: [name, account] },
    ]);
  }

  /** Of one game, or of all. Results stay. */
  reset(game?: string): Promise<void> {
    if (game === undefined) return this.#data.write([{ sql: 'DELETE FROM ratings' }]);
    return this.#data.write([{ sql: 'DELETE FROM ratings WHERE game = ?', values: [game] }]);
  }

  /** Best first. Equal ratings share a place. */
  async leaders(game: string, limit: number, offset: number): Promise<Leader[]> {
    // The page's first rating may be shared with the page before, so `ahead` counts the better ones.
    const rows = await this.#data.read<LeaderRow>(
      `SELECT name, account GLOB 'level *' AS bot, program, rating, matches, wins,
              (SELECT count(*) FROM ratings WHERE game = ?1 AND rating >
                (SELECT rating FROM ratings WHERE game = ?1 ORDER BY rating DESC LIMIT 1 OFFSET ?3)) AS ahead
       FROM ratings WHERE game = ?1 ORDER BY rating DESC, rowid LIMIT ?2 OFFSET ?3`,
      ...[game, limit, offset],
    );
    return rows.map(({ name, bot, program, ahead, ...figures }) => {
      const first = rows.findIndex((row) => row.rating === figures.rating);
      const place = 1 + (first === 0 ? ahead : offset + first);
      return { place, name, bot: bot === 1, program: program === 1, ...figures };
    });
  }

  /** By `game/account`. */
  async #skillsIn(rounds: readonly RatedRound[]): Promise<Map<string, Rating>> {
    const wanted = rounds.flatMap(({ game, entrants }) => entrants.map(({ account }) => [game, account]));
    if (wanted.length === 0) return new Map();
    const rows = await this.#data.query<Rating & { game: string; account: string }>(
      `SELECT game, account, mu, sigma FROM json_each(?)
       CROSS JOIN ratings ON game = value ->> 0 AND account = value ->> 1`,
      JSON.stringify(wanted),
    );
    return new Map(rows.map(({ game, account, ...skill }) => [`${game}/${account}`, skill]));
  }
}
