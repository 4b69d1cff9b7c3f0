// People for the tests of the room: browsers with a secret, and rounds between them.

import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { gunzipSync } from 'node:zlib';
import { peopleCsv } from '#room/http/people-csv.ts';
import { resultsCsv } from '#room/http/results-csv.ts';
import { LOBBY, MAIN, secret, startTestRoom } from './test-room.ts';

export async function startClass(parts = {}) {
  const test = await startTestRoom(parts);

  /** A tab that has said hello. With `of`, it is another tab of that browser. */
  async function tab(name: string, of = { secret: secret() }) {
    const page = await test.program();
    const welcome = await page.send(LOBBY, 'hello', { name, secret: of.secret, sole: true });
    return { ...page, name, secret: of.secret, welcome, person: welcome.person };
  }

  /** A rated round at a table of the winner's, which is left showing its result. Gives the table's topic. */
  async function play(winner, loser, options = {}): Promise<string> {
    const { match } = await winner.ask(LOBBY, 'create', { name: winner.name, game: 'tally', ...options });
    const table = `${MAIN}/${match}`;
    await loser.ask(table, 'join', { name: loser.name });
    await winner.send(table, 'start');
    await test.pass(3.2, winner, loser);
    await winner.send(table, 'score', { points: 10 });
    await test.pass(0.3, winner, loser);
    return table;
  }

  /** All that HTTP and the lobby would now give anyone, the host included, as one text. */
  async function served(): Promise<string> {
    const { store, room, program, pass, spectator } = test;
    // The lobby first has to say which name has left.
    await pass(0.5);
    spectator.heard.length = 0;
    await pass(1.1);
    const rounds = await store.rounds.list({ limit: 200, all: true });
    const replays = await Promise.all(rounds.map(({ id }) => store.rounds.replay(id)));
    const { removed: _removed, ...overview } = room.overview();
    return [
      JSON.stringify([rounds, await store.ratings.leaders('tally', 200, 0), overview]),
      JSON.stringify(await (await program()).ask(LOBBY, 'chat_history')),
      ...replays.map((file) => gunzipSync(file)),
      await text(await resultsCsv(store.rounds)),
      await text(peopleCsv(store, ['tally'])),
      ...spectator.heard.map(({ payload }) => payload),
    ].join('\n');
  }

  return { ...test, tab, play, served };
}

/** The files of that folder in which those bytes stand, in any letter case. */
export async function filesWith(folder: string, needle: string): Promise<string[]> {
  const found: string[] = [];
  for (const entry of await readdir(folder, { recursive: true, withFileTypes: true })) {
    const bytes = entry.isFile() ? await readFile(join(entry.parentPath, entry.name)) : '';
    if (`${bytes}`.toLowerCase().includes(needle.toLowerCase())) found.push(entry.name);
  }
  return found;
}
