// Makes persons of what version 4 of the database knew: the hashes behind ratings, rulings, seats and maps. Its
// rounds and chat had only names. Each goes to the one person who had that name, and otherwise to a person of its own,
// whom the host can merge.

import type { Named } from '#common/match/renaming.ts';
import { guessTitler } from '#common/match/versions.ts';
import type { Result } from '#common/protocol/view.ts';
import { newPerson, type Person, savePerson } from '../person.ts';
import type { RoundOpening } from '../rounds.ts';
import type { Sqlite, Statement } from '../sqlite.ts';
import { newSalt, saveSwitches } from '../switches.ts';

interface RoundRow {
  readonly id: string;
  readonly game: string;
  readonly position: number | null;
  readonly at: number | null;
  readonly opening: string;
  readonly result: string | null;
}

type RulingRow = Record<'player' | 'name', string> &
  Record<'renamed' | 'muted' | 'removed', number> & { readonly account: string | null };

class Census {
  readonly salt = newSalt();
  readonly everyone: Person[] = [];
  readonly #byLogin = new Map<string, Person>();
  /** By a name, and by a game and a name. */
  readonly #byName = new Map<string, Set<Person>>();

  withLogin(login: string, fields: Partial<Person>, game = ''): Person {
    const person = this.#byLogin.get(login) ?? this.#add({ ...fields, logins: [login] });
    this.#byLogin.set(login, person);
    for (const key of fields.name ? [`/${fields.name}`, `${game}/${fields.name}`] : [])
      this.#byName.set(key, (this.#byName.get(key) ?? new Set<Person>()).add(person));
    return person;
  }

  /** A ruling bound a key as well as its secret. */
  rule({ player, account, name, ...ruled }: RulingRow): void {
    const person = this.withLogin(account ?? player, { name, program: account === null });
    const flags = Object.fromEntries(Object.entries(ruled).map(([flag, value]) => [flag, value === 1]));
    const ofKey = this.#byLogin.get(player);
    for (const one of [person, ofKey ?? person]) Object.assign(one, flags, { name });
    if (!ofKey) this.#byLogin.set(player, Object.assign(person, { logins: [...person.logins, player] }));
  }

  /** Notes that someone of that name was here at that time, and that it was then their name. */
  named(name: string, game: string, at: number | null): string {
    const [sole] = [`${game}/${name}`, `/${name}`].flatMap((key) => {
      const holders = this.#byName.get(key);
      return holders?.size === 1 ? [...holders] : [];
    });
    const [nameless] = this.#byName.get(`unknown ${name}`) ?? [];
    const person = sole ?? nameless ?? this.#add({ name });
    if (!sole) this.#byName.set(`unknown ${name}`, new Set([person]));
    const seenAt = at ?? Date.now();
    if (seenAt > person.seenAt) Object.assign(person, { seenAt }, !person.renamed && { name });
    return person.id;
  }

  #add(fields: Partial<Person>): Person {
    const person = newPerson(this.salt, this.everyone.length, { seenAt: 0, ...fields });
    this.everyone.push(person);
    return person;
  }
}

export async function makePeople(database: Sqlite): Promise<Statement[]> {
  const census = new Census();
  const statements = await claimLogins(database, census);
  const rounds = await database.query<RoundRow>(
    `SELECT id, game, position, ended_at AS at, opening, result FROM rounds
     WHERE json_valid(opening) AND json_valid(coalesce(result, 'null'))`,
  );
  for (const round of rounds) statements.push(...linkNames(round, census));
  const authors = 'SELECT name, max(at) AS at FROM chat GROUP BY name';
  const speakers = (await database.query<{ name: string; at: number }>(authors)).map(({ name, at }) => [
    name,
    census.named(name, '', at),
  ]);
  statements.push({
    sql: 'UPDATE chat SET person = value ->> 1 FROM json_each(?) WHERE name = value ->> 0',
    values: [JSON.stringify(speakers)],
  });
  const people = census.everyone.map((person) =>
    savePerson({ ...person, seenAt: person.seenAt || Date.now() }),
  );
  return statements.concat(people, saveSwitches({ salt: census.salt }));
}

async function claimLogins(database: Sqlite, census: Census): Promise<Statement[]> {
  const statements: Statement[] = [];
  const ratings = await database.query<{ game: string; account: string; name: string; bot: number }>(
    "SELECT game, account, name, bot FROM ratings WHERE account NOT GLOB 'level *' ORDER BY rowid",
  );
  for (const { game, account, name, bot } of ratings) {
    const { id } = census.withLogin(account, { name, program: bot === 1 }, game);
    statements.push({ sql: 'UPDATE ratings SET person = ? WHERE person = ?', values: [id, account] });
  }
  const seated = await database.query<{
    game: string;
    id: string;
    account: string | null;
    name: string | null;
  }>(
    `SELECT game, value ->> 'id' AS id, value ->> 'account' AS account, value ->> 'name' AS name
     FROM checkpoints, json_each(iif(json_valid(people), people, '[]')) WHERE type = 'object'`,
  );
  for (const { game, id, account, name } of seated)
    census.withLogin(account ?? id, { name: name ?? '', program: account === null }, game);
  const rulings = 'SELECT player, account, name, renamed, muted, removed FROM rulings ORDER BY rowid';
  for (const ruling of await database.query<RulingRow>(rulings)) census.rule(ruling);
  // An author's secret was hashed in another way. Each is merged into its person when that secret is next shown.
  for (const { author } of await database.query<{ author: string }>(
    'SELECT DISTINCT author FROM published_maps',
  )) {
    const values = [census.withLogin(author, {}).id, author];
    statements.push({ sql: 'UPDATE published_maps SET author = ? WHERE author = ?', values });
  }
  return statements;
}

function linkNames({ id, game, position, at, ...json }: RoundRow, census: Census): Statement[] {
  const link = <T extends Named>(one: T): T => ({
    ...one,
    person: one.bot ? null : census.named(one.name, game, at),
  });
  const [begun, ended]: [RoundOpening, Result | null] = [
    JSON.parse(json.opening),
    JSON.parse(json.result ?? 'null'),
  ];
  const result = ended && { ...ended, ranking: ended.ranking.map(link) };
  const players = begun.players.map(link);
  const opening = { ...begun, players, titledBy: guessTitler(begun.title, players) };
  const links = (result?.ranking ?? []).flatMap((line) => {
    const values = [line.person, position, game, Number(line.seat === result?.winner)];
    return line.person ? { sql: 'INSERT OR IGNORE INTO round_people VALUES (?, ?, ?, ?, NULL)', values } : [];
  });
  const values = [JSON.stringify(opening), result && JSON.stringify(result), id];
  return [{ sql: 'UPDATE rounds SET opening = ?, result = ? WHERE id = ?', values }, ...links];
}
