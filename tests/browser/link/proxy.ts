// A TCP proxy between a page and the server, for a test to slow or silence. As on a real network,
// nothing is lost: what cannot pass waits, a close included, and then arrives all at once.

import { once } from 'node:events';
import { type AddressInfo, connect, createServer, type Socket } from 'node:net';

const LOOPBACK = '127.0.0.1';

/** `up` is toward the server. */
export type HostOrder = 'up' | 'down';

/** One direction of one connection. */
class Lane {
  readonly #to: Socket;
  readonly #passable: () => boolean;
  /** Null is the close. */
  readonly #queue: { readonly chunk: Buffer | null; readonly dueAt: number }[] = [];
  #timer: NodeJS.Timeout | undefined;

  constructor(from: Socket, to: Socket, passable: () => boolean, delay: () => number) {
    this.#to = to;
    this.#passable = passable;
    const add = (chunk: Buffer | null): void => {
      this.#queue.push({ chunk, dueAt: performance.now() + delay() });
      this.flush();
    };
    from.on('data', add).on('close', () => add(null));
    from.on('error', () => undefined);
  }

  flush(): void {
    clearTimeout(this.#timer);
    for (let next = this.#queue[0]; next && this.#passable(); next = this.#queue[0]) {
      const wait = next.dueAt - performance.now();
      if (wait > 0) {
        this.#timer = setTimeout(() => this.flush(), wait).unref();
        return;
      }
      this.#queue.shift();
      if (next.chunk === null) this.#to.end();
      else if (this.#to.writable) this.#to.write(next.chunk);
    }
  }
}

interface Connection {
  readonly near: Socket;
  readonly far: Socket;
  readonly lanes: Lane[];
  webSocket: boolean;
  stranded: boolean;
}

export class LinkProxy {
  /** Milliseconds, each way. */
  delay = 0;

  readonly #server = createServer({ noDelay: true });
  readonly #connections: Connection[] = [];
  #silent: readonly HostOrder[] = [];

  static async start(port: number): Promise<LinkProxy> {
    const proxy = new LinkProxy();
    proxy.#server.on('connection', (near) => proxy.#join(near, port));
    await once(proxy.#server.listen(0, LOOPBACK), 'listening');
    return proxy;
  }

  get url(): string {
    return `http://${LOOPBACK}:${(this.#server.address() as AddressInfo).port}/`;
  }

  /** How many WebSockets have been dialled through it, and how many of them the server has open. */
  get webSockets(): { dialled: number; open: number } {
    const all = this.#connections.filter(({ webSocket }) => webSocket);
    return { dialled: all.length, open: all.filter(({ far }) => !far.closed).length };
  }

  silence(directions: readonly HostOrder[] = ['up', 'down']): void {
    this.#silent = directions;
    for (const { lanes } of this.#connections) for (const lane of lanes) lane.flush();
  }

  restore(): void {
    this.silence([]);
  }

  /** Today's WebSockets go silent for good, and new ones work, as after a change of Wi-Fi. */
  strand(): void {
    for (const connection of this.#connections) connection.stranded ||= connection.webSocket;
  }

  /** Breaks the WebSockets, as the server does to a reader that has fallen too far behind. */
  cut(): void {
    for (const { near, far, webSocket } of this.#connections) {
      if (webSocket) for (const socket of [near, far]) socket.destroy();
    }
  }

  async close(): Promise<void> {
    for (const { near, far } of this.#connections) for (const socket of [near, far]) socket.destroy();
    await once(this.#server.close(), 'close');
  }

  #join(near: Socket, port: number): void {
    const far = connect({ host: LOOPBACK, port, noDelay: true });
    const connection: Connection = { near, far, lanes: [], webSocket: false, stranded: false };
    const lane = (from: Socket, to: Socket, direction: HostOrder): Lane => {
      const passable = (): boolean => !connection.stranded && !this.#silent.includes(direction);
      return new Lane(from, to, passable, () => this.delay);
    };
    near.once('data', (request) => {
      connection.webSocket = /^upgrade: websocket/im.test(request.toString('latin1'));
    });
    connection.lanes.push(lane(near, far, 'up'), lane(far, near, 'down'));
    this.#connections.push(connection);
  }
}
