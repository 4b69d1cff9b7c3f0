import { createServer } from 'node:net';
import mqtt from 'mqtt';
import { expect, it, onTestFinished } from 'vitest';
import { closeServer, listen } from '#room/http/listen.ts';
import { SALA } from '../support/child.ts';
import { launch } from '../support/launch.ts';
import { PROJECT } from '../support/project-copy.ts';
import { startTestSala } from '../support/start-test-sala.ts';
import { secret } from '../support/test-room.ts';

const watch = (...args: string[]) => launch(PROJECT, [...SALA, 'watch', ...args]);

it('finds the match that is being played, follows it to its result, and says when the server goes', async () => {
  const sala = await startTestSala();
  onTestFinished(() => sala.close());
  const watcher = watch('--broker', sala.mqttUrl);
  const client = await mqtt.connectAsync(sala.mqttUrl, { reconnectPeriod: 0 });
  onTestFinished(() => void client.end(true));
  const [ana, ben] = [secret(), secret()];
  const say = (key, command) => client.publish('clients/conquista/sala', JSON.stringify({ key, ...command }));
  say(ana, { type: 'join', name: 'Ana' });
  say(ben, { type: 'join', name: '<b>本</b>' });
  say(ana, { type: 'start' });

  await watcher.printed(/conquista\/main {2}Main table {2}0:\d\d\n[\s\S]*\[A\d+\][\s\S]* <b>本<\/b>/);
  say(ben, { type: 'leave' });
  await watcher.printed(/Ana won at 0:\d\d/);
  const once = watch('conquista', 'main', '--once', '--broker', sala.webSocketUrl);
  expect(await once.ended).toMatchObject({ code: 0, stdout: expect.stringContaining('Ana won') });

  await sala.close();
  await watcher.printed(/Waiting: the connection to mqtt:\/\/127.0.0.1:\d+ is lost/);
  watcher.pressCtrlC();
  const { code, stdout } = await watcher.ended;
  expect(code).toBe(0);
  expect(stdout).not.toContain('\u001b');
});

it('says that there is no such match, or no Sala', async () => {
  const sala = await startTestSala();
  onTestFinished(() => sala.close());
  const rude = createServer((socket) => socket.destroy());
  const port = await listen(rude, { listener: 'mqtt', host: '127.0.0.1', port: 0 });
  onTestFinished(() => closeServer(rude));

  const [noMatch, noSala] = await Promise.all([
    watch('noodle', 'k7qd', '--once', '--broker', sala.mqttUrl).ended,
    watch('--broker', `mqtt://user:hush@127.0.0.1:${port}`).ended,
  ]);
  expect(noMatch).toMatchObject({ code: 1, stderr: expect.stringContaining('clients/noodle/players/K7QD') });
  expect(noSala).toMatchObject({ code: 1, stderr: expect.stringContaining(`at mqtt://127.0.0.1:${port} `) });
});
