// The real process, killed without warning while every game is being played and chatted about.

import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import mqtt from 'mqtt';
import { expect, it, onTestFinished } from 'vitest';
import { below, createRandom } from '#common/game/random.ts';
import { games } from '#common/games/index.ts';
import { Recording } from '#common/replay/recording.ts';
import { Sqlite } from '#room/store/sqlite.ts';
import { scratchData } from '#room/store/testing/test-store.ts';
import { SALA } from '../support/child.ts';
import { LOOPBACK_FLAGS, launch } from '../support/launch.ts';
import { PROJECT } from '../support/project-copy.ts';
import { secret } from '../support/test-room.ts';

const KILLS = process.env.LONG_TESTS ? 20 : 1;
const LOBBY = 'clients/lobby/sala';
const PATIENT = { timeout: 90_000 };

/** Plays round after round against a bot, and remembers all that it has been shown. */
function playerOf({ id: game, tickRate, settings }) {
  // Rounds of 6 s, so that kills fall on starts and ends too. An idle runner is caught sooner than that.
  const short = 'timeLimit' in settings.parse({}) ? { timeLimit: 0.1 } : {};
  const [key, inbox] = [secret(), secret()];
  const seen = { views: [], results: new Map(), lines: new Map() };
  let match: string;

  async function connect(url: string) {
    const client = await mqtt.connectAsync(url, { reconnectPeriod: 0 });
    onTestFinished(() => void client.end(true));
    const gone = new Promise((resolve) => client.on('close', resolve).on('error', resolve));
    const table = () => `clients/${game}/sala/${match}`;
    const say = (topic, command) =>
      client.publish(topic, JSON.stringify({ key, inbox, name: game, ...command }));
    const answers = [];
    client.on('message', (topic, payload) => {
      const message = JSON.parse(`${payload}`);
      if (!message.type) seen.lines.set(message.text, topic);
      else if (message.type !== 'view') answers.push(message);
      if (message.type !== 'view') return;
      seen.views.push(message);
      if (message.result) seen.results.set(message.result.id, message.result);
      client.publish(table(), JSON.stringify({ key, type: message.result ? 'ready' : 'ping' }));
      if (seen.views.length % 20 === 0)
        say(seen.views.length % 40 ? LOBBY : table(), { type: 'chat', text: secret() });
    });
    await client.subscribeAsync([`clients/inbox/${inbox}`, 'clients/lobby/chat', `clients/${game}/chat/+`]);

    async function ask(topic, command) {
      const ref = answers.length + 1;
      say(topic, { ...command, ref });
      await expect.poll(() => answers.some((answer) => answer.ref === ref)).toBe(true);
      return answers.find((answer) => answer.ref === ref);
    }
    if (!match) {
      ({ match } = await ask(LOBBY, { type: 'create', game, feed: true, ...short }));
      for (const type of ['add_bot', 'ready']) say(table(), { type });
    }
    return { gone, ask, table, match };
  }
  return { game, tickRate, seen, connect };
}

it(`loses nothing that was seen, over ${KILLS} kills`, async () => {
  const data = await scratchData();
  const random = createRandom(6);
  const players = games.map(playerOf);
  let before = [];

  for (let kill = 0; kill <= KILLS; kill++) {
    const command = [...SALA, ...LOOPBACK_FLAGS, '--data', data];
    const host = launch(PROJECT, command);
    const { url, mqttUrl } = await host.running();
    const get = (path: string) => fetch(`${url}api/${path}`);
    const links = await Promise.all(players.map(({ connect }) => connect(mqttUrl)));

    for (const [index, { view, count }] of before.entries()) {
      const [{ game, tickRate, seen }, { ask, table, match }] = [players[index], links[index]];
      const welcome = await ask(LOBBY, { type: 'hello' });
      expect(welcome.seated).toEqual({ game, match });
      await expect.poll(() => seen.views.length).toBeGreaterThan(count);
      const back = seen.views[count];
      expect(back).toMatchObject({
        map: view.map,
        settings: view.settings,
        players: [{ name: game }, { bot: true }],
      });
      if (view.phase === 'playing') expect(back.tick).toBeGreaterThanOrEqual(view.tick - 2 * tickRate);

      const stored = await (await get(`results?game=${game}&limit=200`)).json();
      expect(stored.map(({ result }) => result)).toEqual(expect.arrayContaining([...seen.results.values()]));
      const matchLines = [...seen.lines]
        .filter(([, topic]) => !topic.includes('lobby'))
        .map(([text]) => text);
      const { lines } = await ask(table(), { type: 'chat_history' });
      expect(lines.map(({ text }) => text)).toEqual(expect.arrayContaining(matchLines.slice(-90)));
    }

    const database = new Sqlite(join(data, 'sala.db'));
    const heard = players.flatMap(({ seen }) => [...seen.lines.keys()]);
    expect(await database.query('PRAGMA integrity_check')).toEqual([{ integrity_check: 'ok' }]);
    expect((await database.query('SELECT text FROM chat')).map(({ text }) => text)).toEqual(
      expect.arrayContaining(heard),
    );
    // One statement, so that a round cannot end between the two counts. A rated round rates two players.
    const [counts] = await database.query(
      "SELECT (SELECT total(matches) FROM ratings) AS rated, 2 * total(result ->> 'rated') AS played FROM rounds",
    );
    expect(counts.rated).toBe(counts.played);
    await database.close();

    if (kill === KILLS) {
      await expect.poll(() => players.every(({ seen }) => seen.results.size > 0), PATIENT).toBe(true);
      for (const { id, result } of await (await get('results?all=true&limit=200')).json()) {
        const replay = new Recording(gunzipSync(await (await get(`replays/${id}`)).arrayBuffer()));
        expect(result).not.toBeNull();
        expect(replay.at(replay.ticks).table.result).toEqual(result);
      }
      host.pressCtrlC();
      expect((await host.ended).code).toBe(0);
      break;
    }

    const views = () => players.reduce((sum, { seen }) => sum + seen.views.length, 0);
    const moment = views() + 30 + below(random, 150);
    await expect.poll(views, { ...PATIENT, interval: 5 }).toBeGreaterThanOrEqual(moment);
    host.signal('SIGKILL');
    await Promise.all([host.ended, ...links.map(({ gone }) => gone)]);
    before = players.map(({ seen }) => ({ view: seen.views.at(-1), count: seen.views.length }));
  }
});
