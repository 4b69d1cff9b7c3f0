// A data folder with a long history. It has database version 4, which every Sala opens.

import { randomBytes } from 'node:crypto';
import { join } from 'node:path';
import { crc32 } from 'node:zlib';
import Database from 'libsql';
import { MIGRATIONS } from '#room/store/schema.ts';

const VERSION = 4;
const APPLICATION_ID = 0x53414c41;
const TICK_RATE = 30;
export const STORED_ROUNDS = 20_000;
/** The newest round. Sala serves a replay without decoding it, so its frames are random bytes. */
export const LONG_REPLAY = { id: idOf(STORED_ROUNDS), seconds: 3600, bytesASecond: 1700 };

function idOf(position: number): string {
  return position.toString(16).padStart(16, '0');
}

/** All are of Fortaleza, so a search for another game's finds nothing. */
export function writeHistory(dataFolder: string): readonly string[] {
  const database = new Database(join(dataFolder, 'sala.db'));
  database.exec(`PRAGMA application_id = ${APPLICATION_ID}; PRAGMA user_version = ${VERSION}; BEGIN`);
  for (const sql of MIGRATIONS[VERSION] ?? []) if (typeof sql === 'string') database.exec(sql);
  const addRound = database.prepare('INSERT INTO rounds VALUES (?, ?, ?, ?, ?, ?, ?, ?)');
  const addChunk = database.prepare('INSERT INTO replay_chunks VALUES (?, ?, ?, ?, ?)');
  const players = [0, 1, 2, 3].map((seat) => ({ seat, name: `Player ${seat}`, bot: false }));
  const ranking = players.map((one) => ({
    ...one,
    place: one.seat + 1,
    kills: 3 - one.seat,
    deaths: one.seat,
  }));
  const table = { game: 'raycast', match: 'main', title: 'Main table', map: 'keep', tickRate: TICK_RATE };

  for (let position = 1; position <= STORED_ROUNDS; position++) {
    const id = idOf(position);
    const { seconds, bytesASecond } = id === LONG_REPLAY.id ? LONG_REPLAY : { seconds: 1, bytesASecond: 100 };
    for (let second = 0; second < seconds; second++) {
      const frames = randomBytes(bytesASecond);
      addChunk.run([id, second * TICK_RATE, (second + 1) * TICK_RATE - 1, frames, crc32(frames)]);
    }
    const opening = JSON.stringify({ id, ...table, players });
    const result = JSON.stringify({ winner: 0, ranking, ending: 'time', id, saved: true });
    const endedAt = Date.now() - 60_000 * (STORED_ROUNDS - position);
    const [ticks, bytes] = [seconds * TICK_RATE - 1, seconds * bytesASecond];
    addRound.run([id, table.game, opening, position, endedAt, ticks, result, bytes]);
  }
  database.exec('COMMIT');
  database.close();
  return [];
}
