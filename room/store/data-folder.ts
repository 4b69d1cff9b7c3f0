// The database in the data folder, whether or not the disk is willing. One that cannot be opened is tried
// again at each use, and the host is told when trouble begins and when it ends.

import { join } from 'node:path';
import type { Logger } from 'pino';
import { RefusalError, refused } from '#common/protocol/refusals.ts';
import { SerialQueue } from '#common/serial-queue.ts';
import { copyDatabase } from './backup/copy.ts';
import { writeWhole } from './backup/scratch.ts';
import { lockFolder } from './lock.ts';
import { createPrivately, makePrivate } from './permissions.ts';
import { MIGRATIONS, migrate, versionOf } from './schema.ts';
import { Sqlite, type Statement, type Value } from './sqlite.ts';

export const BEFORE_UPGRADE = 'before-upgrade.db';

export class DataFolder {
  readonly path: string;
  /** Why nothing can be stored, for as long as that lasts. */
  trouble: string | undefined;

  readonly #log: Logger;
  readonly #database: Sqlite;
  /** A second connection, in a second thread, which starts at the first `read`. */
  #reader: Sqlite | undefined;
  readonly #reads = new SerialQueue();
  #closed = false;
  #opened: Promise<void> | undefined;
  #locked = false;

  private constructor(path: string, log: Logger) {
    this.path = path;
    this.#log = log;
    this.#database = new Sqlite(join(path, 'sala.db'));
  }

  /** Rejects with a `RefusalError` for data that it must not touch, but not for a full or read-only disk. */
  static async open(path: string, log: Logger): Promise<DataFolder> {
    const folder = new DataFolder(path, log);
    try {
      await folder.#ready();
    } catch (error) {
      if (error instanceof RefusalError || /not a database|malformed/.test(causeOf(error))) {
        await folder.close();
        if (error instanceof RefusalError && error.code === 'no_sqlite') throw error;
        throw refused(
          'bad_data',
          `${join(path, 'sala.db')} cannot be used: ${causeOf(error)}. Choose another folder with --data`,
        );
      }
      folder.#note(causeOf(error));
    }
    return folder;
  }

  /** In turn with the writes. It is for the start, and for what a write depends on. */
  async query<Row>(sql: string, ...values: Value[]): Promise<Row[]> {
    await this.#ready();
    return this.#database.query<Row>(sql, ...values);
  }

  /**
   * For whatever a client can ask for. It sees every write that has resolved, and holds up none. Reads go one
   * at a time, so that their rows never reach the main thread in a burst that would delay a tick.
   */
  read<Row>(sql: string, ...values: Value[]): Promise<Row[]> {
    return this.#reads.run(async () => {
      if (!this.#closed) await this.#ready();
      if (this.#closed) throw new Error('the database is closed');
      this.#reader ??= new Sqlite(join(this.path, 'sala.db'));
      return this.#reader.query<Row>(sql, ...values);
    });
  }

  /** All or none, and on the disk by the time that it resolves. */
  async write(statements: readonly Statement[]): Promise<void> {
    try {
      await this.#ready();
      await this.#database.write(statements);
    } catch (error) {
      if (!this.#closed) this.#note(causeOf(error));
      throw error;
    }
    this.#note(undefined);
  }

  async close(): Promise<void> {
    this.#closed = true;
    // The writer goes last, and takes the log into the database as it does.
    await this.#reader?.close();
    // Behind whatever is waiting for the same promise.
    await this.#opened?.catch(() => undefined).then();
    await this.#database.close();
  }

  #ready(): Promise<void> {
    this.#opened ??= this.#open().catch((error: unknown) => {
      this.#opened = undefined;
      if (!this.#locked) this.#database.disconnect();
      throw error;
    });
    return this.#opened;
  }

  async #open(): Promise<void> {
    await createPrivately(this.path, 'sala.db');
    await versionOf(this.#database, MIGRATIONS);
    if (!this.#locked) await lockFolder(this.#database, this.path);
    this.#locked = true;
    await makePrivate(this.path);
    const version = await versionOf(this.#database, MIGRATIONS);
    if (version > 0 && version + 1 in MIGRATIONS) {
      const copy = join(this.path, BEFORE_UPGRADE);
      await writeWhole(copy, (draft) => copyDatabase(join(this.path, 'sala.db'), draft));
      this.#log.info(`Sala is upgrading its database, and keeps the former one as ${copy}.`);
    }
    await migrate(this.#database, MIGRATIONS);
  }

  #note(trouble: string | undefined): void {
    if (trouble !== undefined && this.trouble === undefined) {
      this.#log.warn(
        `Nothing can be saved in ${this.path}: ${trouble}. The games go on, and Sala keeps trying.`,
      );
    } else if (trouble === undefined && this.trouble !== undefined) {
      this.#log.info('Saving works again.');
    }
    this.trouble = trouble;
  }
}

export function causeOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
