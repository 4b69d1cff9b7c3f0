// One round of Conquista for Mosquitto's clients, Paho and MQTT.js, each at both versions of MQTT.

import { execFile } from 'node:child_process';
import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { promisify } from 'node:util';
import { expect, it, onTestFinished, vi } from 'vitest';
import { findPython } from '../examples/python.ts';
import { runExample } from '../examples/run-example.ts';
import { PATIENCE, Program } from '../support/program.ts';
import { startTestSala } from '../support/start-test-sala.ts';

const PAHO = fileURLToPath(new URL('paho_player.py', import.meta.url));
const MAP = `game: conquista
name: Six
size: [1400, 400]
cities:
${[1, 2, 3, 4, 5, 6].map((at) => `  - { x: ${200 * at}, y: 200, start: true, population: 40 }`).join('\n')}
`;

it('seats all six, obeys an order of each, and tells each the end', async () => {
  const mapsFolder = await mkdtemp(join(tmpdir(), 'sala-maps-'));
  onTestFinished(() => rm(mapsFolder, { recursive: true }));
  await writeFile(join(mapsFolder, 'six.yaml'), MAP);
  const sala = await startTestSala({ mapsFolder });
  onTestFinished(sala.close);

  const [old, modern] = await Promise.all([
    Program.connect(sala.webSocketUrl, { protocolVersion: 4 }),
    Program.connect(sala.webSocketUrl, { protocolVersion: 5 }),
  ]);
  for (const program of [old, modern]) onTestFinished(() => program.close());
  const options = { game: 'conquista', map: 'six', timeLimit: 0.15, start: 'full' };
  const { match } = await old
    .keepAlive()
    .ask('clients/lobby/sala', { type: 'create', name: 'JS 4', feed: true, ...options });
  const topic = `clients/conquista/sala/${match}`;
  await modern.keepAlive().ask(topic, { type: 'join', name: 'JS 5', feed: true });

  const address = (version: string) => ['-h', '127.0.0.1', '-p', `${sala.mqttPort}`, '-V', version];
  const mosquitto = async (tool: string, version: string, command: object, ...flags: string[]) => {
    const message = JSON.stringify({ key: `the-key-of-the-shell-${version}`, ...command });
    return (await promisify(execFile)(tool, [...address(version), '-t', topic, '-m', message, ...flags]))
      .stdout;
  };
  const pub = (command: object) => mosquitto('mosquitto_pub', '311', command, '-q', '1');
  const rr = async (command: object) =>
    JSON.parse(await mosquitto('mosquitto_rr', '5', command, '-e', 'clients/inbox/shell-inbox'));
  const watchers = ['311', '5'].map((version) =>
    runExample(['mosquitto_sub', ...address(version), '-t', `clients/conquista/players/${match}`], {}),
  );
  await pub({ type: 'join', name: 'Shell 4' });
  expect(await rr({ type: 'join', name: 'Shell 5' })).toMatchObject({ type: 'joined', match, seat: 3 });
  const pahos = ['4', '5'].map((version) =>
    runExample([findPython() ?? 'python3', PAHO, `${sala.mqttPort}`, version, match], {}),
  );

  const { state } = await vi.waitUntil(() => old.view?.phase === 'playing' && old.view, PATIENCE);
  const upgrade = (seat: number) => ({
    type: 'upgrade',
    city: state.cities.find(({ owner }) => owner === seat).id,
  });
  old.send(topic, upgrade(0), 1);
  modern.send(topic, upgrade(1), 2);
  await pub(upgrade(2));
  expect(await rr(upgrade(0))).toMatchObject({ type: 'error', code: 'not_your_city' });
  expect(await rr(upgrade(3))).toEqual({ type: 'ok' });

  expect(await Promise.all(pahos.map(({ ended }) => ended))).toEqual([
    { code: 0, stderr: '', stdout: 'joined\n' },
    { code: 0, stderr: '', stdout: expect.stringMatching(/^joined join\n\w+ ready\nok upgrade\n$/) },
  ]);
  for (const program of [old, modern]) await expect.poll(() => program.view.phase).toBe('finished');
  for (const { printed } of watchers) await expect.poll(printed).toContain('"phase":"finished"');
  expect(modern.view.state.cities.map(({ level }) => level)).toEqual(Array(6).fill(2));
});
