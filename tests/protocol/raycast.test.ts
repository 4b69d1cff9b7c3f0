// Fortaleza as an outside program plays it: JSON over MQTT, against a whole server.

import { mkdtemp, rm, writeFile } from 'node:fs/promises';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import mqtt from 'mqtt';
import { expect, it, onTestFinished } from 'vitest';
import { startTestSala } from '../support/start-test-sala.ts';

const MAP = `game: raycast
name: Gallery
grid: |
  XXXXXXXXX
  X@.g.g.@X
  XXXXXXXXX
`;
const PLAYERS = 'clients/raycast/players';
const INBOX = 'inbox-of-ana';

it('lets a JSON client win at Fortaleza, with the public 3 s behind its feed', async () => {
  const mapsFolder = await mkdtemp(join(tmpdir(), 'sala-maps-'));
  onTestFinished(() => rm(mapsFolder, { recursive: true }));
  await writeFile(join(mapsFolder, 'gallery.yaml'), MAP);
  const sala = await startTestSala({ mapsFolder });
  onTestFinished(() => sala.close());
  const client = await mqtt.connectAsync(sala.mqttUrl);
  onTestFinished(() => client.endAsync());

  const feed = [];
  const answers = [];
  /** Each public view, with the latest of the feed when it came. */
  const published = [];
  client.on('message', (topic, payload) => {
    const message = JSON.parse(`${payload}`);
    if (topic === PLAYERS) published.push({ view: message, live: feed.at(-1) });
    else if (message.type !== 'map') (message.type === 'view' ? feed : answers).push(message);
  });
  await client.subscribeAsync([PLAYERS, `clients/inbox/${INBOX}`]);
  const send = (name: string, command: object) =>
    client.publishAsync(
      'clients/raycast/sala',
      JSON.stringify({ key: `a-long-secret-of-${name}`, ...command }),
    );
  /** Repeats a command until Ana's own state shows its effect, which also keeps her connected. */
  const until = (command: object, expected: object) =>
    expect
      .poll(() => send('Ana', command).then(() => feed.at(-1)?.state.players[0]), { interval: 100 })
      .toMatchObject(expected);

  await send('Ana', { type: 'join', name: 'Ana', inbox: INBOX, feed: true });
  await send('Ben', { type: 'join', name: 'Ben' });
  await send('Ana', { type: 'settings', map: 'gallery', lives: 1 });
  for (const name of ['Ana', 'Ben']) await send(name, { type: 'ready' });
  await expect.poll(() => feed.at(-1)?.phase).toBe('playing');

  await send('Ana', { type: 'input', forward: 5 });
  const angle = feed.at(-1).state.players[0].x < 4 ? 0 : 180;
  await until({ type: 'input', forward: 1, angle }, { weapon: 'chain_gun', x: angle === 0 ? 7.75 : 1.25 });
  await until({ type: 'input', weapon: 1 }, { weapon: 'knife' });
  const inPlay = () => published.filter(({ view }) => view.phase === 'playing');
  await expect.poll(() => inPlay().length).toBeGreaterThan(10);
  const lags = inPlay().map(({ view, live }) => live.tick - view.tick);
  await until({ type: 'input', weapon: 'chain_gun', angle: angle + 180, fire: true }, { kills: 1 });
  await expect.poll(() => published.at(-1).view.phase).toBe('finished');

  // Both come every third tick, so the latest of the feed may be that much off 90 ticks ahead.
  expect(lags.filter((lag) => Math.abs(lag - 90) > 3)).toEqual([]);
  expect(answers.slice(0, 2)).toMatchObject([{ type: 'joined', seat: 0 }, { code: 'bad_message' }]);
  expect(published.at(-1).view.result).toMatchObject({
    winner: 0,
    ending: 'survivor',
    ranking: [
      { name: 'Ana', place: 1, kills: 1, treasure: 0, fired: 12 },
      { name: 'Ben', place: 2, kills: 0 },
    ],
  });
});
