import { once } from 'node:events';
import { createServer } from 'node:http';
import { type AddressInfo, connect, type Socket } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { FairQueue } from '#broker/fair-queue.ts';
import { workStopwatch } from '#broker/stopwatch.ts';
import { fairRequests, MAX_WAITING_REQUESTS } from './fair-requests.ts';

/** Each request takes 10 ms, by the queue's clock. */
async function startServer(): Promise<{ served: string[]; pipeline(path: string, count: number): Socket }> {
  const served: string[] = [];
  const now = (): number => performance.now() + 10 * served.length;
  const queue = new FairQueue(workStopwatch(now, now));
  const server = createServer(
    fairRequests(queue, (request, response) => {
      served.push(request.url ?? '');
      response.end();
    }),
  );
  await once(server.listen(0, '127.0.0.1'), 'listening');
  onTestFinished(() => void server.close());
  return {
    served,
    pipeline(path, count) {
      const socket = connect((server.address() as AddressInfo).port, '127.0.0.1').resume();
      socket.on('error', () => socket.destroy());
      socket.write(`GET ${path} HTTP/1.1\r\nHost: localhost\r\n\r\n`.repeat(count));
      onTestFinished(() => void socket.destroy());
      return socket;
    },
  };
}

test('a request does not wait for all that another socket has pipelined', async () => {
  const { served, pipeline } = await startServer();
  await once(pipeline('/many', MAX_WAITING_REQUESTS), 'data');
  pipeline('/one', 1);
  await expect.poll(() => served, { timeout: 10_000 }).toHaveLength(MAX_WAITING_REQUESTS + 1);
  expect(served.at(-1)).toBe('/many');
});

test('a socket with too many requests waiting is closed, and they cost nothing', async () => {
  const { served, pipeline } = await startServer();
  await new Promise((resolve) => pipeline('/many', MAX_WAITING_REQUESTS + 1).on('close', resolve));
  await once(pipeline('/one', 1), 'data');
  expect(served).toEqual(['/one']);
});
