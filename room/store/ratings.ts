// Each game's ratings, by OpenSkill. One belongs to a person, or to all the built-in bots of a level.

import { ordinal, type Rating, rating } from 'openskill';
import type { Entrant } from '#common/match/conclusion.ts';
import type { GameRating, Leader } from '#common/protocol/api.ts';
import { ANONYMOUS, levelName } from '#common/protocol/given-names.ts';
import { DEFAULT_BOT_LEVEL } from '#common/protocol/view.ts';
import type { DataFolder } from './data-folder.ts';
import type { People } from './people.ts';
import type { Person } from './person.ts';
import { skillsAfter } from './skill.ts';
import type { Statement } from './sqlite.ts';

/** A newcomer shows as 1000, and the figure is what the player very probably deserves at least. */
const SHOWN = { alpha: 24, target: 1000 };
/** What a level of bot is taken to be worth, until it has a rating. */
const LEVEL_GAP = 150;
/** The points of a profile's chart. */
const HISTORY = 100;

export interface RatedRound {
  readonly round: string;
  readonly game: string;
  /** Best first. */
  readonly entrants: readonly Entrant[];
}

type Figures = Pick<Leader, 'rating' | 'matches' | 'wins'>;

/** What one person has done in one game. `rounds` and `won` count unrated rounds too. */
export interface Tally {
  readonly person: string;
  readonly game: string;
  readonly rounds: number;
  readonly won: number;
  readonly rating: number | null;
}

export class Ratings {
  readonly #data: DataFolder;
  readonly #people: People;

  constructor(data: DataFolder, people: People) {
    this.#data = data;
    this.#people = people;
  }

  /** What these rounds change, one after another. It must be written before any other round is rated. */
  async after(played: readonly RatedRound[]): Promise<Statement[]> {
    const rounds = played.map((round) => ({ ...round, entrants: this.#asOfNow(round.entrants) }));
    const skills = await this.#skillsIn(rounds);
    return rounds.flatMap(({ round, game, entrants }) => {
      const rated = skillsAfter(entrants, (person) => rating(skills.get(`${game}/${person}`)));
      return rated.flatMap(([{ person, won }, skill]) => {
        // They may have been erased since the round began.
        if (!levelOf(person) && !this.#people.isStored(this.#people.get(person))) return [];
        skills.set(`${game}/${person}`, skill);
        const shown = Math.round(ordinal(skill, SHOWN));
        return [
          {
            sql: `INSERT INTO ratings VALUES (?1, ?2, ?3, ?4, 1, ?5, ?6) ON CONFLICT DO UPDATE
                  SET mu = ?3, sigma = ?4, matches = matches + 1, wins = wins + ?5, rating = ?6`,
            values: [game, person, skill.mu, skill.sigma, Number(won), shown],
          },
          {
            sql: `UPDATE round_people SET rating = ?
                  WHERE person = ? AND position = (SELECT position FROM rounds WHERE id = ?)`,
            values: [shown, person, round],
          },
        ];
      });
    });
  }

  /** The figure that is shown for each of those persons or levels. A newcomer's is the one that all start from. */
  async shown(game: string, holders: readonly string[]): Promise<number[]> {
    const rows = await this.#data.read<{ person: string; rating: number }>(
      'SELECT person, rating FROM json_each(?2) CROSS JOIN ratings ON game = ?1 AND person = value',
      ...[game, JSON.stringify(holders)],
    );
    const usual = (holder: string): number =>
      SHOWN.target + LEVEL_GAP * ((levelOf(holder) ?? DEFAULT_BOT_LEVEL) - DEFAULT_BOT_LEVEL);
    return holders.map((holder) => rows.find(({ person }) => person === holder)?.rating ?? usual(holder));
  }

  /** Of one game, or of all. Results stay. */
  reset(game?: string): Promise<void> {
    const sqls = ['DELETE FROM ratings', 'UPDATE round_people SET rating = NULL'];
    return this.#data.write(
      sqls.map((sql) => ({ sql: `${sql} WHERE game = coalesce(?, game)`, values: [game ?? null] })),
    );
  }

  /** Best first. Equal ratings share a place. */
  async leaders(game: string, limit: number, offset: number): Promise<Leader[]> {
    // The page's first rating may be shared with the page before, so `ahead` counts the better ones.
    const rows = await this.#data.read<Figures & { id: string; ahead: number }>(
      `SELECT person AS id, rating, matches, wins,
              (SELECT count(*) FROM ratings WHERE game = ?1 AND rating >
                (SELECT rating FROM ratings WHERE game = ?1 ORDER BY rating DESC LIMIT 1 OFFSET ?3)) AS ahead
       FROM ratings WHERE game = ?1 ORDER BY rating DESC, rowid LIMIT ?2 OFFSET ?3`,
      ...[game, limit, offset],
    );
    return rows.map(({ id, ahead, ...figures }) => {
      const first = rows.findIndex((row) => row.rating === figures.rating);
      return { place: 1 + (first === 0 ? ahead : offset + first), ...this.#holder(id), ...figures };
    });
  }

  async of({ id }: Person): Promise<GameRating[]> {
    const rows = await this.#data.read<Figures & { game: string; place: number }>(
      `SELECT game, 1 + (SELECT count(*) FROM ratings WHERE game = own.game AND rating > own.rating) AS place,
              rating, matches, wins
       FROM ratings own WHERE person = ?`,
      id,
    );
    const historyIn = (game: string): Promise<GameRating['history'][number][]> =>
      this.#data.read(
        `SELECT ended_at AS at, rating FROM round_people CROSS JOIN rounds USING (position)
         WHERE person = ? AND round_people.game = ? AND rating IS NOT NULL ORDER BY position DESC LIMIT ?`,
        ...[id, game, HISTORY],
      );
    return Promise.all(rows.map(async (row) => ({ ...row, history: (await historyIn(row.game)).reverse() })));
  }

  tallies(people: readonly Person[]): Promise<Tally[]> {
    return this.#data.read(
      `SELECT person, game, sum(rounds) AS rounds, sum(won) AS won, max(rating) AS rating FROM (
         SELECT person, game, 1 AS rounds, won, NULL AS rating FROM json_each(?1) CROSS JOIN round_people ON person = value
         UNION ALL SELECT person, game, 0, 0, rating FROM json_each(?1) CROSS JOIN ratings ON person = value)
       GROUP BY person, game`,
      JSON.stringify(people.map(({ id }) => id)),
    );
  }

  #holder(id: string): Pick<Leader, 'name' | 'person' | 'bot' | 'program'> {
    const [level, person] = [levelOf(id), this.#people.get(id)];
    if (level) return { name: levelName(level), person: null, bot: true, program: false };
    const name = person ? this.#people.shownName(person) : ANONYMOUS;
    return { name, person: id, bot: false, program: person?.program === true };
  }

  /** Two of them may have been merged since the round began. */
  #asOfNow(entrants: readonly Entrant[]): Entrant[] {
    return entrants.map((one) => ({ ...one, person: this.#people.get(one.person)?.id ?? one.person }));
  }

  /** By `game/person`. */
  async #skillsIn(rounds: readonly RatedRound[]): Promise<Map<string, Rating>> {
    const wanted = rounds.flatMap(({ game, entrants }) => entrants.map(({ person }) => [game, person]));
    if (wanted.length === 0) return new Map();
    const rows = await this.#data.query<Rating & { game: string; person: string }>(
      `SELECT game, person, mu, sigma FROM json_each(?)
       CROSS JOIN ratings ON game = value ->> 0 AND person = value ->> 1`,
      JSON.stringify(wanted),
    );
    return new Map(rows.map(({ game, person, ...skill }) => [`${game}/${person}`, skill]));
  }
}

/** Undefined for a person. */
function levelOf(id: string): number | undefined {
  return id.startsWith('level ') ? Number(id.slice('level '.length)) : undefined;
}
