// The thread that holds the database, so that a slow disk never stalls a tick. It is JavaScript because
// a worker is loaded as it stands, with no build step between, when Sala runs from its sources.

import { parentPort, workerData } from 'node:worker_threads';
import Database from 'libsql';

/** @type {Database.Database | undefined} */
let database;

/**
 * @param {import('./sqlite.ts').Job} job
 * @returns {unknown[]} The rows of the last statement.
 */
function work({ statements, atomic }) {
  database ??= new Database(workerData, { timeout: 2000 });
  const open = database;
  const run = () =>
    statements.reduce(
      (_rows, { sql, values = [] }) => {
        const statement = open.prepare(sql);
        if (statement.reader) return statement.all([...values]);
        statement.run([...values]);
        return [];
      },
      /** @type {unknown[]} */ ([]),
    );
  return atomic ? open.transaction(run).immediate() : run();
}

parentPort?.on('message', (/** @type {import('./sqlite.ts').Job | null} */ job) => {
  if (job === null) {
    database?.close();
    parentPort?.close();
    return;
  }
  try {
    parentPort?.postMessage({ rows: work(job) });
  } catch (error) {
    parentPort?.postMessage({ failure: error instanceof Error ? error.message : String(error) });
  }
});
