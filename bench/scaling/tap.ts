// A TCP relay that counts what one process and the broker say to each other.

import { once } from 'node:events';
import { type AddressInfo, connect, createServer } from 'node:net';

const LOOPBACK = '127.0.0.1';

export interface Tap {
  readonly url: string;
  /** So far, as the process sees them. */
  readonly bytes: { in: number; out: number };
  close(): void;
}

export async function startTap(brokerPort: number): Promise<Tap> {
  const bytes = { in: 0, out: 0 };
  const server = createServer({ noDelay: true }, (near) => {
    const far = connect({ host: LOOPBACK, port: brokerPort, noDelay: true });
    for (const [from, to, way] of [
      [near, far, 'out'],
      [far, near, 'in'],
    ] as const) {
      from.on('error', () => to.destroy()).pipe(to);
      from.on('data', ({ length }) => {
        bytes[way] += length;
      });
    }
  });
  await once(server.listen(0, LOOPBACK), 'listening');
  const { port } = server.address() as AddressInfo;
  return { url: `mqtt://${LOOPBACK}:${port}`, bytes, close: () => void server.close() };
}
