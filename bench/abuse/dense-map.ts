// A Fortaleza map of the largest size, with as many bullets on its floor as Sala takes.

import { request } from 'node:http';
import type { Rig } from './row.ts';
import { HOST } from './server.ts';

const SIDE = 256;
const SPAWNS = 16;
export const DENSE_MAP = 'dense';
export const MOST_BULLETS = SIDE * SIDE - SPAWNS;

export function denseMap(bullets: number): string {
  const cells = `${'@'.repeat(SPAWNS)}${'a'.repeat(bullets)}`.padEnd(SIDE * SIDE, '.');
  const rows = Array.from({ length: SIDE }, (_, row) => `  ${cells.slice(row * SIDE, (row + 1) * SIDE)}\n`);
  return `game: raycast\nversion: 1\nname: ${DENSE_MAP}\ngrid: |\n${rows.join('')}`;
}

/** Gives the status. */
export function publish({ port, signal }: Rig, body: string): Promise<number> {
  const headers = { Authorization: `Bearer ${'an-author-'.repeat(4)}` };
  const target = { host: HOST, port, path: '/api/published', method: 'POST', headers, agent: false, signal };
  return new Promise((resolve, reject) => {
    request(target, (answer) => resolve(answer.resume().statusCode ?? 0))
      .on('error', reject)
      .end(body);
  });
}

/** Searches by halves. Each map that is accepted replaces the last. Gives the bullets of the one that stays. */
export async function publishDensest(rig: Rig): Promise<number> {
  let [accepted, refused] = [0, MOST_BULLETS + 1];
  for (let bullets = MOST_BULLETS; bullets > accepted; bullets = Math.floor((accepted + refused) / 2)) {
    const status = await publish(rig, denseMap(bullets));
    if (status < 300) accepted = bullets;
    else if (status === 413) refused = bullets;
    else throw new Error(`publishing answered ${status}`);
  }
  return accepted;
}
