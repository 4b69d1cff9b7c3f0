// The stored cups. Each is one row, which is written whole.

import type { Cup } from '#common/cup/record.ts';
import { cupView, type Identify, leagueView } from '#common/cup/view.ts';
import type { CupView, League } from '#common/protocol/cups.ts';
import { ANONYMOUS } from '#common/protocol/given-names.ts';
import { refused } from '#common/protocol/refusals.ts';
import type { DataFolder } from './data-folder.ts';
import type { People } from './people.ts';
import type { Reader } from './present-names.ts';
import type { Statement, Value } from './sqlite.ts';

export function saveCup(cup: Cup): Statement {
  return {
    sql: `INSERT INTO cups (id, league, ended_at, record) VALUES (?1, ?2, ?3, ?4)
          ON CONFLICT (id) DO UPDATE SET league = ?2, ended_at = ?3, record = ?4`,
    values: [cup.id, cup.league, cup.endedAt, JSON.stringify(cup)],
  };
}

export class CupStore {
  readonly #data: DataFolder;
  readonly #people: People;

  constructor(data: DataFolder, people: People) {
    this.#data = data;
    this.#people = people;
  }

  /** Newest first. `before` is the id of the last cup of the page before. */
  list(limit: number, before?: string): Promise<Cup[]> {
    const from =
      before === undefined ? 'position > 0' : 'position < (SELECT position FROM cups WHERE id = ?1)';
    return this.#read(
      `SELECT record FROM cups WHERE ${from} ORDER BY position DESC LIMIT ?2`,
      before ?? null,
      limit,
    );
  }

  /** For the start. */
  async latest(): Promise<Cup | undefined> {
    const sql = 'SELECT record FROM cups WHERE position > 0 ORDER BY position DESC LIMIT 1';
    const [row] = await this.#data.query<{ record: string }>(sql);
    return row && JSON.parse(row.record);
  }

  async get(id: string): Promise<Cup> {
    const [cup] = await this.#read('SELECT record FROM cups WHERE id = ?', id);
    if (cup) return cup;
    throw refused('no_such_cup', 'There is no such cup. api/cups lists them.');
  }

  /** Their names, in alphabetical order. */
  async leagues(): Promise<string[]> {
    const sql = 'SELECT DISTINCT league FROM cups WHERE league IS NOT NULL ORDER BY league';
    return (await this.#data.read<{ league: string }>(sql)).map(({ league }) => league);
  }

  async league(name: string, reader?: Reader): Promise<League> {
    const cups = await this.#read('SELECT record FROM cups WHERE league = ? ORDER BY position', name);
    if (!cups[0]?.league) throw refused('no_such_cup', 'There is no such league. api/leagues lists them.');
    const counted = cups.filter(({ endedAt, rounds }) => endedAt !== null && rounds.length > 0);
    return leagueView(cups[0].league, counted, this.identify(reader));
  }

  view(cup: Cup, reader?: Reader): CupView {
    return cupView(cup, this.identify(reader));
  }

  /** A cup holds no name, so one who has been forgotten has none. */
  identify(reader: Reader = 'public'): Identify {
    return (id) => {
      const person = this.#people.get(id);
      if (!person) return { person: id, name: ANONYMOUS };
      const name = reader === 'host' ? this.#people.recordedName(person) : this.#people.shownName(person);
      return { person: person.id, name };
    };
  }

  async #read(sql: string, ...values: Value[]): Promise<Cup[]> {
    return (await this.#data.read<{ record: string }>(sql, ...values)).map(({ record }) =>
      JSON.parse(record),
    );
  }
}
