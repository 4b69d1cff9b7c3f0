// Real fronts and workers, and players that run the page's own client. All end with the test.

import { join } from 'node:path';
import { gunzipSync } from 'node:zlib';
import mqtt from 'mqtt';
import { expect, onTestFinished } from 'vitest';
import { Client } from '#common/client/client.ts';
import { mqttTransport } from '#common/client/mqtt-transport.ts';
import { signedInbox } from '#common/protocol/proofs.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import { Recording } from '#common/replay/recording.ts';
import { Sqlite } from '#room/store/sqlite.ts';
import { Child, SALA } from '../../support/child.ts';
import { secret } from '../../support/test-room.ts';

type Settings = Readonly<Record<string, string>>;

export const PATIENT = { timeout: 90_000 };

function sala(args: string[], settings: Settings): Child {
  const child = new Child([...SALA, ...args], settings);
  onTestFinished(() => child.kill());
  return child;
}

export async function startFront(data: string, settings: Settings) {
  const child = sala(['--host', '127.0.0.1', '--port', '0', '--data', data], settings);
  const [, url] = await child.printed(/Players open:\s+(\S+)/);

  /** Waits for the round to be stored, once and with every tick. */
  async function expectStored(result): Promise<void> {
    const get = (path: string) => fetch(`${url}api/${path}`);
    await expect
      .poll(async () => (await get('results?all=true')).json(), PATIENT)
      .toMatchObject([{ id: result.id }]);
    const replay = new Recording(gunzipSync(await (await get(`replays/${result.id}`)).arrayBuffer()));
    expect(replay.at(replay.ticks).table.result.ranking).toEqual(result.ranking);
  }
  return Object.assign(child, { url, expectStored });
}

export async function startWorker(settings: Settings) {
  const child = sala(['worker'], settings);
  const [, id] = await child.printed(/Worker (\w+) is working/);
  return Object.assign(child, { id });
}

export async function ownerOf(data: string, { game, match }: MatchAddress): Promise<string> {
  const database = new Sqlite(join(data, 'sala.db'));
  const [row] = await database.query(
    'SELECT worker FROM placements WHERE game = ? AND match = ?',
    game,
    match,
  );
  await database.close();
  return row?.worker ?? 'front';
}

/** Given several addresses, it dials each in turn, as a page behind a load balancer would. */
async function page(name: string, urls: readonly string[]) {
  const key = secret();
  const links = new Set<string>();
  let dials = 0;
  let stream = '';
  const transport = mqttTransport((options) => {
    const connection = mqtt.connect(urls[dials++ % urls.length], { ...options, reconnectPeriod: 0 });
    const redial = () => setTimeout(() => !over && transport.reopen(), 500);
    connection.on('message', (topic) => (stream = topic.startsWith('s/') ? topic : stream));
    const own = dials;
    return connection.on('close', () => own === dials && redial());
  });
  let over = false;
  const client = new Client({
    transport,
    key,
    inbox: signedInbox(key, secret()),
    now: () => performance.now(),
  });
  const timer = setInterval(() => client.beat(), 250);
  onTestFinished(() => {
    over = true;
    clearInterval(timer);
    client.close();
  });
  client.link.subscribe((state) => links.add(state));
  await expect.poll(() => client.link.value, PATIENT).toBe('online');
  expect(await client.hello(name)).toBeUndefined();
  return { client, links, stream: () => stream, snapshot: () => client.visit.value?.snapshot.value };
}

/** Ana and Ben, a second into a round of Conquista that lasts so many seconds. */
export async function startRound(seconds: number, anaUrls: readonly string[], benUrls = anaUrls) {
  const [ana, ben] = await Promise.all([page('Ana', anaUrls), page('Ben', benUrls)]);
  const options = { seats: 2, start: 'full', settings: { timeLimit: seconds / 60 } } as const;
  expect(await ana.client.create('conquista', options)).toBeUndefined();
  const address = ana.client.seatedAt.value;
  expect(await ben.client.join(address)).toBeUndefined();

  /** Waits until both have seen a second more of play, or its end, from the seats that they began in. */
  async function playsOn(): Promise<void> {
    const from = Math.max(...[ana, ben].map(({ snapshot }) => snapshot()?.tick ?? 0));
    for (const [seat, { client, snapshot }] of [ana, ben].entries()) {
      const reached = () => (snapshot()?.table.result ? Infinity : snapshot()?.tick);
      await expect.poll(reached, PATIENT).toBeGreaterThan(from + 30);
      expect(client.visit.value).toMatchObject({ address, seat });
    }
  }
  async function result() {
    await expect.poll(() => ana.snapshot().table.result?.saved, PATIENT).toBe(true);
    return ana.snapshot().table.result;
  }
  await playsOn();
  return { ana, ben, address, playsOn, result };
}
