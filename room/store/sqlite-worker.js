// The thread that holds the database, so that a slow disk never stalls a tick. It is JavaScript because
// a worker is loaded as it stands, with no build step between, when Sala runs from its sources.

import { parentPort, receiveMessageOnPort, workerData } from 'node:worker_threads';
import Database from 'libsql';

/** @typedef {import('./sqlite.ts').Job} Job */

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
  // It frees a page at each step, and `run` would take only one.
  if (sql.startsWith('PRAGMA main.incremental_vacuum')) {
    open.exec(sql);
    return [];
  }
  const statement = prepared.get(sql) ?? open.prepare(sql);
  // A pragma does its work as it is prepared.
  if (!sql.startsWith('PRAGMA')) prepared.set(sql, statement);
  const bound = values.map((value) => (value instanceof Uint8Array ? Buffer.from(value) : value));
  if (statement.reader) return statement.all(bound);
  statement.run(bound);
  return [];
}

/** @returns {Database.Database} */
function connect() {
  database ??= new Database(workerData, { timeout: 2000 });
  return database;
}

/**
 * @param {unknown} error
 * @returns {{ failure: string }}
 */
function failure(error) {
  // A statement that has failed keeps its error.
  prepared.clear();
  return { failure: error instanceof Error ? error.message : String(error) };
}

/** @param {Job} job */
function query({ statements }) {
  try {
    parentPort?.postMessage({ rows: statements.flatMap((statement) => run(connect(), statement)) });
  } catch (error) {
    parentPort?.postMessage(failure(error));
  }
}

/**
 * Writes that have waited together share a transaction, so a queue of them costs one sync of the disk.
 * @param {Job[]} writes
 */
function commit(writes) {
  if (writes.length === 0) return;
  /** @type {{ rows: [] } | { failure: string }} */
  let reply = { rows: [] };
  let atStatements = false;
  try {
    const open = connect();
    open.exec('BEGIN IMMEDIATE');
    atStatements = true;
    for (const statement of writes.flatMap(({ statements }) => statements)) run(open, statement);
    atStatements = false;
    open.exec('COMMIT');
  } catch (error) {
    reply = failure(error);
    // A full disk has rolled back already.
    if (database?.inTransaction) database.exec('ROLLBACK');
  }
  if (atStatements && writes.length > 1) {
    // One of them is at fault, and must not take the others with it.
    for (const write of writes) commit([write]);
  } else {
    for (const _ of writes) parentPort?.postMessage(reply);
  }
}

parentPort?.on('message', (/** @type {Job | 'disconnect' | 'exit'} */ first) => {
  /** @type {Job[]} */
  const writes = [];
  /** @type {typeof first | undefined} */
  let job = first;
  while (typeof job === 'object' && job.atomic) {
    writes.push(job);
    job = parentPort ? receiveMessageOnPort(parentPort)?.message : undefined;
  }
  commit(writes);
  if (typeof job === 'object') {
    query(job);
  } else if (job !== undefined) {
    prepared.clear();
    database?.close();
    database = undefined;
    if (job === 'exit') parentPort?.close();
  }
});
