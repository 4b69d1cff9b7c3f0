// Each figure of /metrics, against traffic whose size the test knows.

import { expect, onTestFinished, test, vi } from 'vitest';
import { INBOUND_PACKETS } from '#broker/limits.ts';
import { parseMetrics } from '#cli/load/parse-metrics.ts';
import { Wire } from '#cli/load/wire.ts';
import { games } from '#common/games/index.ts';
import type { Answer } from '#common/protocol/answers.ts';
import { topics } from '#common/protocol/topics.ts';
import { startTestSala, type TestSala } from '../support/start-test-sala.ts';

const PASSWORD = 'otter';
const LOGIN = { username: 'me', password: Buffer.from(PASSWORD) };
const [game] = games;
if (!game) throw new Error('There is no game.');

async function start(maxConnections?: number): Promise<TestSala> {
  const sala = await startTestSala({ password: PASSWORD, maxConnections });
  onTestFinished(sala.close);
  return sala;
}

const ask = (sala: TestSala): Promise<Response> =>
  fetch(`${sala.url}metrics`, { headers: { 'Sala-Password': PASSWORD } });
const scrape = async (sala: TestSala): Promise<Record<string, number>> =>
  Object.fromEntries(parseMetrics(await (await ask(sala)).text()));

test('it is Prometheus text, behind the password', async () => {
  const sala = await start();
  expect((await fetch(`${sala.url}metrics`)).status).toBe(401);
  const response = await ask(sala);
  expect(response.headers.get('content-type')).toContain('text/plain; version=0.0.4');
  expect(await response.text()).toContain('# TYPE sala_refusals_total counter');
});

test('people, matches and refusals are counted for each server, and add no series', async () => {
  const [sala, other] = [await start(), await start()];
  const series = Object.keys(await scrape(sala));
  const wire = await Wire.connect(sala.mqttUrl, LOGIN);
  const send = (name: string, command: object, topic: string = topics.lobbyCommands): void =>
    wire.publish(topic, JSON.stringify({ key: name.padEnd(16, '-'), name, game: game.id, ...command }));
  send('Ana', { type: 'create', title: 'Ours' });
  send('Bea', { type: 'hello' });
  send('Bea', { type: 'made_up' });
  send('Bea', { type: 'ping', ref: 'not a number' });
  send('Bea', { type: 'ready' }, topics.commands({ game: game.id, match: 'main' }));
  wire.publish(topics.lobbyCommands, 'no JSON');

  await expect
    .poll(() => scrape(sala))
    .toMatchObject({
      [`sala_players_seated{game="${game.id}"}`]: 1,
      [`sala_matches{game="${game.id}",phase="waiting"}`]: 2,
      'sala_refusals_total{code="bad_message"}': 3,
      'sala_refusals_total{code="not_seated"}': 1,
      'sala_refusals_total{code="rate_limited"}': 0,
    });
  const online = async (): Promise<number | undefined> => {
    for (const name of ['Ana', 'Bea']) send(name, { type: 'ping' });
    return (await scrape(sala)).sala_players_online;
  };
  await expect.poll(online).toBe(2);
  expect(Object.keys(await scrape(sala))).toEqual(series);
  expect(await scrape(other)).toMatchObject({ sala_players_online: 0, sala_received_bytes_total: 0 });
});

test('bytes and packets are those that a client saw, and outlast its connection', async () => {
  const sala = await start();
  const wire = await Wire.connect(sala.mqttUrl, LOGIN);
  const answers: Answer[] = [];
  wire.onMessage = (_topic, payload) => answers.push(JSON.parse(`${payload}`));
  wire.subscribe(topics.inbox('my-inbox'));
  const ping = JSON.stringify({ type: 'ping', key: 'k'.repeat(16), inbox: 'my-inbox' });
  for (let sent = 0; sent < 5; sent++) wire.publish(topics.lobbyCommands, ping);
  await expect.poll(() => answers.length).toBe(5);

  const totals = {
    sala_received_bytes_total: wire.bytesOut,
    sala_sent_bytes_total: wire.bytesIn,
    sala_received_packets_total: 7,
    sala_sent_packets_total: 7,
  };
  expect(await scrape(sala)).toMatchObject({ ...totals, sala_connections: 1 });
  wire.destroy();
  await expect.poll(() => scrape(sala)).toMatchObject({ ...totals, sala_connections: 0 });
});

test('connections that are refused, slowed and dropped are counted once each', async () => {
  const sala = await start(2);
  const wire = await Wire.connect(sala.mqttUrl, LOGIN);
  await expect(Wire.connect(sala.mqttUrl)).rejects.toThrow('return code 5');
  await expect.poll(() => scrape(sala)).toMatchObject({ sala_connections: 1 });
  const oversized = await Wire.connect(sala.webSocketUrl, LOGIN);
  await expect(Wire.connect(sala.mqttUrl, LOGIN)).rejects.toThrow();
  oversized.write(Buffer.from([0x30, 0xff, 0xff, 0x7f]));
  const flood = (): Promise<Record<string, number>> => {
    for (let sent = 0; sent < INBOUND_PACKETS.burst / 2; sent++) wire.publish(topics.lobbyCommands, '{}');
    return scrape(sala);
  };
  await expect.poll(flood).toMatchObject({
    'sala_connections_refused_total{reason="password"}': 1,
    'sala_connections_refused_total{reason="full"}': 1,
    sala_connections_slowed_total: 1,
    sala_connections_dropped_total: 1,
  });
  expect((await scrape(sala))['sala_refusals_total{code="rate_limited"}']).toBeGreaterThan(0);
  wire.destroy();
});

test('a stall shows as delay, skipped time and busy time, and ticks are timed', async () => {
  const sala = await start();
  const before = await scrape(sala);
  Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 400);
  const least = {
    sala_skipped_seconds_total: 0.1,
    sala_event_loop_delay_seconds_sum: 0.3,
    sala_event_loop_busy_seconds_total: 0.39,
    process_cpu_seconds_total: 0,
    ...Object.fromEntries(
      games.map(({ tickRate }) => [`sala_tick_duration_seconds_sum{rate="${tickRate}"}`, 0]),
    ),
  };
  for (const [series, growth] of Object.entries(least)) {
    await expect
      .poll(async () => (await scrape(sala))[series], { message: series })
      .toBeGreaterThan((before[series] ?? NaN) + growth);
  }
  expect(before.process_resident_memory_bytes).toBeGreaterThan(before.nodejs_heap_size_used_bytes ?? NaN);
  expect(before.process_start_time_seconds).toBeCloseTo(performance.timeOrigin / 1000, -1);
});

test('closing leaves no interval running', async () => {
  const [set, cleared] = [vi.spyOn(globalThis, 'setInterval'), vi.spyOn(globalThis, 'clearInterval')];
  onTestFinished(() => void vi.restoreAllMocks());
  await (await start()).close();
  expect(set).toHaveBeenCalled();
  for (const { value } of set.mock.results) expect(cleared).toHaveBeenCalledWith(value);
});
