// The thread that holds the database, so that a slow disk never stalls a tick. It is JavaScript because
// a worker is loaded as it stands, with no build step between, when Sala runs from its sources.

import { parentPort, workerData } from 'node:worker_threads';
import Database from 'libsql';

/** @type {Database.Database | undefined} */
let database;

/** Few, since they are the program's own. @type {Map<string, Database.Statement>} */
const prepared = new Map();

/**
 * @param {Database.Database} open
 * @param {import('./sqlite.ts').Statement} statement
 * @returns {unknown[]}
 */
function run(open, { sql, values = [] }) {
  const statement = prepared.get(sql) ?? open.prepare(sql);
  // A pragma does its work as it is prepared.
  if (!sql.startsWith('PRAGMA')) prepared.set(sql, statement);
  const bound = values.map((value) => (value instanceof Uint8Array ? Buffer.from(value) : value));
  if (statement.reader) return statement.all(bound);
  statement.run(bound);
  return [];
}

/**
 * @param {import('./sqlite.ts').Job} job
 * @returns {unknown[]}
 */
function work({ statements, atomic }) {
  database ??= new Database(workerData, { timeout: 2000 });
  const open = database;
  if (!atomic) return statements.flatMap((statement) => run(open, statement));
  open.exec('BEGIN IMMEDIATE');
  try {
    for (const statement of statements) run(open, statement);
    open.exec('COMMIT');
    return [];
  } catch (error) {
    // A statement that has failed keeps its error, and a full disk has rolled back already.
    prepared.clear();
    if (open.inTransaction) open.exec('ROLLBACK');
    throw error;
  }
}

parentPort?.on('message', (/** @type {import('./sqlite.ts').Job | 'disconnect' | 'exit'} */ job) => {
  if (typeof job === 'string') {
    prepared.clear();
    database?.close();
    database = undefined;
    if (job === 'exit') parentPort?.close();
    return;
  }
  try {
    parentPort?.postMessage({ rows: work(job) });
  } catch (error) {
    parentPort?.postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
});
