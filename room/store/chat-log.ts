// Stored chat lines, by the topic that they were published on.

import type { ChatLine } from '#common/protocol/view.ts';
import type { DataFolder } from './data-folder.ts';
import type { People } from './people.ts';
import { presentNames } from './present-names.ts';
import type { Statement } from './sqlite.ts';

/** For each topic. Older lines are deleted, so that a chatty year does not fill a disk. */
const LINES_KEPT = 10_000;
/** Past this many on their way to the disk, a line is refused, so that no checkpoint waits behind more. */
export const MAX_WAITING_LINES = 256;

/** A line with its author, who is not published with it. */
export interface SignedLine extends ChatLine {
  readonly id: string;
  readonly person: string | null;
  /** With `team`: the persons who were on it, and who alone may read it again. */
  readonly audience?: readonly string[];
}

type Row = Omit<SignedLine, 'team' | 'audience'> & { team: number | null; audience: string | null };

export class ChatLog {
  readonly #data: DataFolder;
  readonly #people: People;
  #waiting = 0;

  constructor(data: DataFolder, people: People) {
    this.#people = people;
    this.#data = data;
  }

  async add(topic: string, { id, name, text, at, person, team, audience }: SignedLine): Promise<void> {
    if (this.#waiting >= MAX_WAITING_LINES) throw new Error('too many chat lines are waiting for the disk');
    this.#waiting++;
    const author = this.#people.get(person)?.id ?? person;
    const written = this.#data.write([
      {
        sql: `INSERT INTO chat (id, topic, name, text, at, person, team, audience) VALUES (?, ?, ?, ?, ?, ?, ?, ?)
              ON CONFLICT (id) DO NOTHING`,
        values: [id, topic, name, text, at, author, team ?? null, audience ? JSON.stringify(audience) : null],
      },
      {
        sql: `DELETE FROM chat WHERE topic = ?1 AND position <=
                (SELECT position FROM chat WHERE topic = ?1 ORDER BY position DESC LIMIT 1 OFFSET ?2)`,
        values: [topic, LINES_KEPT],
      },
    ]);
    await written.finally(() => this.#waiting--);
  }

  delete(topic: string, { at, text }: ChatLine): Promise<void> {
    const sql = 'DELETE FROM chat WHERE topic = ? AND at = ? AND text = ?';
    return this.#data.write([{ sql, values: [topic, at, text] }]);
  }

  clear(topic: string): Promise<void> {
    return this.#data.write([forgetChat(topic)]);
  }

  /** Those that have a line. */
  async topics(): Promise<string[]> {
    // From each topic to the next, without reading the lines between.
    const rows = await this.#data.query<{ topic: string }>(
      `WITH RECURSIVE found (topic) AS (
         SELECT min(topic) FROM chat
         UNION ALL SELECT (SELECT min(topic) FROM chat WHERE topic > found.topic) FROM found WHERE topic IS NOT NULL)
       SELECT topic FROM found WHERE topic IS NOT NULL`,
    );
    return rows.map(({ topic }) => topic);
  }

  /** Oldest first, under their authors' present names. */
  async latest(topic: string, count: number): Promise<SignedLine[]> {
    const sql = `SELECT id, name, text, at, person, team, audience FROM chat
                 WHERE topic = ? ORDER BY position DESC LIMIT ?`;
    const lines = (await this.#data.query<Row>(sql, topic, count)).map(({ team, audience, ...line }) =>
      team === null ? line : { ...line, team, audience: JSON.parse(audience ?? '[]') },
    );
    return presentNames(this.#people).chat(lines.reverse());
  }
}

export function forgetChat(topic: string): Statement {
  return { sql: 'DELETE FROM chat WHERE topic = ?', values: [topic] };
}
