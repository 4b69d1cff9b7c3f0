import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';
import { fileURLToPath } from 'node:url';
import { expect, it, onTestFinished } from 'vitest';
import { PacketSplitter } from '#broker/packet-splitter.ts';
import { Program } from '../support/program.ts';
import { startTestSala } from '../support/start-test-sala.ts';
import { findPython } from './python.ts';
import { runExample } from './run-example.ts';

const EXAMPLE = fileURLToPath(new URL('../../examples/small_device.py', import.meta.url));
const BUFFER_BYTES = 256;

/** A way to the broker that drops any longer packet in silence, as a microcontroller's library does. */
async function narrowWay(port: number) {
  const dropped: string[] = [];
  const carry = (from: Socket, to: Socket) => {
    const splitter = new PacketSplitter((packet) =>
      packet.length > BUFFER_BYTES ? dropped.push(`${packet}`) : to.write(packet),
    );
    from
      .on('data', (bytes) => splitter.feed(bytes))
      .on('error', () => undefined)
      .on('close', () => to.end());
  };
  const server = createServer((device) => {
    const broker = connect(port, '127.0.0.1');
    carry(device, broker);
    carry(broker, device);
  });
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return { url: `mqtt://127.0.0.1:${(server.address() as AddressInfo).port}`, dropped };
}

it('joins, gets ready, steers and learns the result, and no packet is over 256 bytes', async () => {
  const sala = await startTestSala();
  onTestFinished(sala.close);
  const { url, dropped } = await narrowWay(sala.mqttPort);
  const run = (name: string) =>
    runExample([findPython() ?? 'python3', '-W', 'error', EXAMPLE], { SALA_BROKER: url, SALA_NAME: name });
  const rival = (await Program.connect(sala.mqttUrl)).keepAlive();
  onTestFinished(() => rival.close());
  await rival.ask('clients/noodle/sala', { type: 'join', name: 'Rival', feed: true });
  rival.send('clients/noodle/sala', { type: 'ready' });

  expect(await run('Rival').ended).toMatchObject({
    code: 1,
    stderr: expect.stringMatching(/^No seat: .*name/),
  });
  const name = '🍜'.repeat(8);
  const ending = await run(name).ended;
  await expect.poll(() => rival.json().some(({ result }) => result)).toBe(true);
  const views = rival.json().filter(({ type }) => type === 'view');
  const { result } = views.find((view) => view.result);
  const { place } = result.ranking.find((line) => line.name === name);
  expect(ending).toEqual({
    code: 0,
    stderr: '',
    stdout: `${name} ${result.winner === 1 ? 'won' : `took place ${place}`}\n`,
  });
  const avatars = views.flatMap(({ phase, state }) => (phase === 'playing' ? state.players[1] : []));
  expect([avatars.some(({ vx }) => vx > 0), avatars.some(({ vy }) => vy < 0)]).toEqual([true, true]);
  expect(dropped).toEqual([]);
});
