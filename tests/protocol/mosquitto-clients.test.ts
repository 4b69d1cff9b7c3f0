// The protocol as the manual teaches it: with nothing but Mosquitto's command-line clients.

import { execFile, spawn } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { createInterface } from 'node:readline';
import { promisify } from 'node:util';
import { expect, it, onTestFinished } from 'vitest';
import { startTestSala } from '../support/start-test-sala.ts';

const MAP = `game: conquista
name: Sprint
size: [600, 400]
cities:
  - { x: 200, y: 200, start: true, population: 40 }
  - { x: 400, y: 200, start: true, population: 40 }
`;

async function shell() {
  const mapsFolder = await mkdtemp(join(tmpdir(), 'sala-maps-'));
  onTestFinished(() => rm(mapsFolder, { recursive: true }));
  await writeFile(join(mapsFolder, 'sprint.yaml'), MAP);
  const sala = await startTestSala({ mapsFolder });
  onTestFinished(() => sala.close());
  const broker = ['-h', '127.0.0.1', '-p', `${sala.mqttPort}`];

  const views = [];
  const answers = [];
  const sub = spawn('mosquitto_sub', [
    ...broker,
    '-t',
    'clients/conquista/players',
    '-t',
    'clients/inbox/shell-inbox',
  ]);
  onTestFinished(() => void sub.kill());
  createInterface(sub.stdout).on('line', (line) => {
    const message = JSON.parse(line);
    (message.type ? answers : views).push(message);
  });
  const latest = () => views.at(-1);
  const pub = (command: object) => {
    const message = JSON.stringify({ key: 'a-secret-of-the-shell', ...command });
    return promisify(execFile)('mosquitto_pub', [
      ...broker,
      '-q',
      '1',
      '-t',
      'clients/conquista/sala',
      '-m',
      message,
    ]);
  };

  await expect.poll(latest).toMatchObject({ phase: 'waiting', players: [] });
  await pub({ type: 'join', name: 'Shell', inbox: 'shell-inbox' });
  return { pub, latest, views, answers };
}

it('lets a series of mosquitto_pub commands play Conquista against a bot', async () => {
  const { pub, latest, views, answers } = await shell();
  await pub({ type: 'settings', map: 'sprint', timeLimit: 0.15 });
  await pub({ type: 'add_bot', level: 1 });
  await pub({ type: 'ready' });
  await expect.poll(latest).toMatchObject({ phase: 'playing', players: [{ name: 'Shell' }, { bot: true }] });

  const [mine, theirs] = [0, 1].map((seat) => latest().state.cities.find(({ owner }) => owner === seat).id);
  await pub({ type: 'send', from: theirs, to: mine, mode: 3 });
  await pub({ type: 'upgrade', city: mine });
  await pub({ type: 'send', from: mine, to: theirs, mode: 1 });
  await expect.poll(latest, { timeout: 60_000 }).toMatchObject({ phase: 'finished' });

  expect(answers).toMatchObject([{ type: 'joined', match: 'main', seat: 0 }, { code: 'not_your_city' }]);
  expect(latest().state.cities[mine].level).toBeGreaterThanOrEqual(2);
  expect(views.flatMap(({ state }) => state.moves)).toContainEqual(
    expect.objectContaining({ owner: 0, from: mine, to: theirs, troops: 5 }),
  );
  expect(latest().result.ranking.map(({ name }) => name)).toContain('Shell');
});

it('and on a team, where it aids an ally, talks and marks a place', async () => {
  const { pub, latest, answers } = await shell();
  await pub({ type: 'settings', teams: 2, seats: 4, timeLimit: 0.2 });
  await pub({ type: 'team', team: 1 });
  await pub({ type: 'fill', level: 1 });
  await pub({ type: 'ready' });
  await expect.poll(latest).toMatchObject({ phase: 'playing' });

  const [from, to] = latest()
    .players.filter(({ team }) => team === 1)
    .map(({ seat }) => latest().state.cities.find(({ owner }) => owner === seat));
  await pub({ type: 'send', from: from.id, to: to.id, mode: 1 });
  await pub({ type: 'mark', x: to.x, y: to.y });
  await pub({ type: 'chat', text: 'Yours', team: true });
  await expect.poll(latest, { timeout: 60_000 }).toMatchObject({ phase: 'finished' });

  expect(answers.map(({ type }) => type)).toEqual(['joined', 'mark', 'team_chat']);
  expect(latest().result.ranking).toContainEqual(expect.objectContaining({ name: 'Shell', team: 1, aid: 5 }));
});
