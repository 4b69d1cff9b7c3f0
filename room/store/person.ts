// A person, and their row in the database.

import { randomBytes } from 'node:crypto';
import type { DataFolder } from './data-folder.ts';
import type { Statement } from './sqlite.ts';

export interface Person {
  /** Public. It is random, and says nothing of a key or secret. */
  readonly id: string;
  /** Their place in the order of arrival, which gives them their generated name. */
  readonly number: number;
  /** Empty for someone who has only published a map. */
  readonly name: string;
  /** Hashes of the keys and lasting secrets that are this person, oldest first. */
  readonly logins: readonly string[];
  /** Of those who were merged into them. Older records still have these. */
  readonly formerIds: readonly string[];
  /** The hash of their code, and when that was made. */
  readonly code: { readonly hash: string; readonly at: number } | null;
  /** Milliseconds since 1970: when they were last here, or else when they were put on the class list. */
  readonly seenAt: number;
  /** They have shown no lasting secret. */
  readonly program?: boolean;
  /** On the class list. */
  readonly listed?: boolean;
  /** On it, and has never come. */
  readonly awaited?: boolean;
  /** The host chose the name. */
  readonly renamed?: boolean;
  readonly muted?: boolean;
  readonly removed?: boolean;
  /** Their erasure has begun. The row goes last, so that a restart can finish it. */
  readonly erasing?: boolean;
}

/** The part of an id that all the persons of one data folder share. The letter keeps it text in a spreadsheet. */
export function idPrefix(salt: string): string {
  return `p${salt.slice(0, 4)}`;
}

export function newPerson(salt: string, number: number, fields: Partial<Person>): Person {
  const id = idPrefix(salt) + randomBytes(6).toString('hex');
  return { id, number, name: '', logins: [], formerIds: [], code: null, seenAt: Date.now(), ...fields };
}

export function savePerson({ id, ...record }: Person): Statement {
  return { sql: 'REPLACE INTO people VALUES (?, ?)', values: [id, JSON.stringify(record)] };
}

export async function loadPeople(data: DataFolder): Promise<Person[]> {
  const rows = await data.query<{ id: string; record: string }>('SELECT id, record FROM people');
  return rows.map(({ id, record }) => ({ id, ...JSON.parse(record) }));
}

/** Their row, and all that is theirs alone. */
export function deletePerson(id: string): Statement[] {
  return [
    'DELETE FROM ratings WHERE person = ?',
    'DELETE FROM round_people WHERE person = ?',
    'DELETE FROM chat WHERE person = ?',
    'DELETE FROM published_maps WHERE author = ?',
    'DELETE FROM people WHERE id = ?',
  ].map((sql) => ({ sql, values: [id] }));
}

/** Where both have a rating, the one that rests on more rounds stays, and the rounds and wins are added up. */
export function mergePerson(from: string, into: string): Statement[] {
  const moves = [
    `UPDATE round_people SET rating = NULL WHERE (person, game) IN (
       SELECT iif(a.matches > b.matches, ?2, ?1), game FROM ratings a JOIN ratings b USING (game)
       WHERE a.person = ?1 AND b.person = ?2)`,
    `INSERT INTO ratings (game, person, mu, sigma, matches, wins, rating)
     SELECT game, ?2, mu, sigma, matches, wins, rating FROM ratings WHERE person = ?1
     ON CONFLICT DO UPDATE SET matches = matches + excluded.matches, wins = wins + excluded.wins,
       mu = iif(excluded.matches > matches, excluded.mu, mu),
       sigma = iif(excluded.matches > matches, excluded.sigma, sigma),
       rating = iif(excluded.matches > matches, excluded.rating, rating)`,
    'UPDATE OR IGNORE round_people SET person = ?2 WHERE person = ?1',
    'UPDATE chat SET person = ?2 WHERE person = ?1',
    'UPDATE published_maps SET author = ?2 WHERE author = ?1',
  ];
  return [...moves.map((sql) => ({ sql, values: [from, into] })), ...deletePerson(from)];
}
