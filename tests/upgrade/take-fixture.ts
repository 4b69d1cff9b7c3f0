// Has a built Sala play tables of every kind, stops it, and keeps its database and what each player last saw.
// Run it on each release:  npx tsx tests/upgrade/take-fixture.ts RELEASE/bin/sala.js VERSION

import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import mqtt from 'mqtt';
import { topics } from '#common/protocol/topics.ts';
import { Sqlite } from '#room/store/sqlite.ts';
import { Child } from '../support/child.ts';

const [program = '', version = ''] = process.argv.slice(2);
const [PORT, MQTT_PORT, TOKEN] = ['28471', '28472', 'the-host-token-of-a-fixture'];
const MAP = 'game: raycast\nversion: 1\nname: Cellar\ngrid: |\n  XXXXXXX\n  X@.a.@X\n  XXXXXXX\n';

const data = await mkdtemp(join(tmpdir(), 'sala-data-'));
const flags = ['--host', '127.0.0.1', '--port', PORT, '--mqtt-port', MQTT_PORT, '--data', data];
const sala = new Child([process.execPath, program, ...flags], { SALA_HOST_TOKEN: TOKEN });
await sala.printed(new RegExp(MQTT_PORT));
const client = await mqtt.connectAsync(`mqtt://127.0.0.1:${MQTT_PORT}`);

const players = [];
client.on('message', (topic, payload) => {
  const answer = JSON.parse(`${payload}`);
  const sender = players.find(({ inbox }) => topic === topics.inbox(inbox));
  if (answer.type === 'view') sender.view = answer;
  if (answer.type === 'error') throw new Error(`${sender.name}: ${answer.message}`);
});
const pulse = setInterval(() => {
  for (const { send } of players) send('ping', {}, topics.lobbyCommands);
}, 500);

async function until(condition) {
  while (!condition()) await sleep(10);
}

async function player(name, type, fields, topic = topics.lobbyCommands) {
  const [key, inbox, secret] = ['key', 'inbox', 'secret'].map((kind) => `${kind}-of-${name}`.padEnd(20, '_'));
  const send = (type, fields = {}, to = topics.commands(one.view)) =>
    client.publish(to, JSON.stringify({ type, key, inbox, secret, name, ...fields }));
  const one = { name, key, inbox, secret, send, view: undefined };
  players.push(one);
  await client.subscribeAsync(topics.inbox(inbox));
  send(type, { ...fields, feed: true }, topic);
  return one;
}

async function table(name, game, options, levels) {
  const owner = await player(name, 'create', { game, ...options });
  await until(() => owner.view);
  for (const level of levels) owner.send('add_bot', { level });
  return owner;
}

async function guest(name, { view }) {
  const one = await player(name, 'join', {}, topics.commands(view));
  await until(() => one.view);
  return one;
}

async function post(path, secret, body) {
  const headers = { Authorization: `Bearer ${secret}` };
  const response = await fetch(`http://127.0.0.1:${PORT}/api/${path}`, { method: 'POST', headers, body });
  if (!response.ok) throw new Error(await response.text());
}
const host = (action) => post('host', TOKEN, JSON.stringify(action));

await post('published', 'the-secret-of-the-author-of-a-map', MAP);
await player('Dealt', 'hello', {});
await sleep(200);
await host({ type: 'deal', game: 'conquista', start: false });
await table('Published', 'raycast', { map: 'cellar' }, [1]);
for (const game of ['conquista', 'raycast', 'noodle']) {
  const owner = await table(`Waiting-${game}`, game, {}, [2]);
  owner.send('chat', { text: 'Back soon' });
  (await table(`Finished-${game}`, game, game === 'noodle' ? {} : { timeLimit: 0.1 }, [2])).send('start');
}
const conquista = await table('Playing-conquista', 'conquista', { timeLimit: 1 }, [1, 2, 3]);
const raycast = await table('Playing-raycast', 'raycast', { timeLimit: 1, lives: 2 }, [1, 2, 3, 3, 3, 3]);
const open = await table('Open-raycast', 'raycast', { timeLimit: 1, lives: 'unlimited' }, [3, 3]);
const paused = await table('Paused', 'conquista', { timeLimit: 1 }, [1]);
const leavers = [await guest('Left-conquista', conquista), await guest('Left-raycast', open)];
for (const owner of [conquista, raycast, open, paused]) owner.send('start');
await until(() => open.view.tick > 450);
await guest('Late-raycast', open);
for (const leaver of leavers) leaver.send('leave');
await host({ type: 'pause', match: { game: 'conquista', match: paused.view.match } });
await until(() => open.view.tick > 900);

// Last, since a runner who stands still is soon caught, and the queue gives only 15 s.
const noodle = await table('Playing-noodle', 'noodle', {}, [3]);
noodle.send('start');
for (const name of ['Matched-1', 'Matched-2']) await player(name, 'queue', { game: 'noodle' });
await until(() => noodle.view.phase === 'playing');
noodle.send('input', { move: 1 });
await until(() => noodle.view.tick > 40);
clearInterval(pulse);
sala.signal('SIGTERM');
await sala.ended;
await client.endAsync(true);

const file = new URL(`fixtures/release-${version}`, import.meta.url).pathname;
await rm(`${file}.db`, { force: true });
const database = new Sqlite(join(data, 'sala.db'));
await database.query('VACUUM INTO ?', `${file}.db`);
await database.close();
const seated = players.filter((one) => !leavers.includes(one));
const seen = seated.map(({ name, key, secret, view }) => {
  const { game, match, title, phase, map, settings, tick, result } = view;
  const names = view.players.map(({ name }) => name);
  return { name, key, secret, game, match, title, phase, map, settings, tick, names, winner: result?.winner };
});
await writeFile(`${file}.json`, `${JSON.stringify(seen, null, 2)}\n`);
await rm(data, { recursive: true });
