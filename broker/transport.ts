// A TCP socket and a WebSocket behind one face, so that every rule and limit holds on both.

import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';
import { type Outgoing, takeShortFrames } from './fast-path.ts';
import { TCP_KEEPALIVE_MS } from './limits.ts';
import type { Bytes } from './traffic.ts';

interface TransportEvents {
  data(chunk: Buffer): void;
  fault(reason: string): void;
  /** The transport has read a message of its own, and may have answered it. */
  chatter(): void;
  closed(): void;
}

export interface Transport {
  readonly address: string;
  listen(events: TransportEvents): void;
  /** One system call. It never blocks: what the system will not take yet joins the backlog. */
  send(outgoing: Outgoing): void;
  /** Likewise one. */
  sendAll(outgoing: readonly Outgoing[]): void;
  /** In bytes. */
  backlog(): number;
  /** So far, with the transport's own framing. */
  bytes(): Bytes;
  pause(): void;
  resume(): void;
  /** Closes once the backlog is sent. */
  end(): void;
  destroy(): void;
}

function addressOf(socket: Socket): string {
  return socket.remoteAddress?.replace(/^::ffff:/, '') ?? 'unknown';
}

function sender(
  socket: Socket,
  form: keyof Outgoing,
  isOpen: () => boolean,
): Pick<Transport, 'send' | 'sendAll' | 'backlog' | 'bytes'> {
  let bytesOut = 0;
  return {
    send(outgoing): void {
      if (isOpen()) socket.write(outgoing[form]);
    },
    sendAll(outgoing): void {
      if (isOpen()) socket.write(Buffer.concat(outgoing.map((one) => one[form])));
    },
    backlog: () => socket.writableLength,
    bytes(): Bytes {
      // The socket's total falls when a backlog is discarded.
      bytesOut = Math.max(bytesOut, socket.bytesWritten);
      return { bytesIn: socket.bytesRead, bytesOut };
    },
  };
}

export function tcpTransport(socket: Socket): Transport {
  socket.setNoDelay(true).setKeepAlive(true, TCP_KEEPALIVE_MS);
  return {
    address: addressOf(socket),
    listen(events: TransportEvents): void {
      socket.on('data', events.data);
      socket.on('close', events.closed);
      // A reset is how many clients leave, and is no fault of theirs.
      socket.on('error', () => socket.destroy());
    },
    ...sender(socket, 'packets', () => socket.writable),
    pause: () => socket.pause(),
    resume: () => socket.resume(),
    end: () => socket.end(),
    destroy: () => socket.destroy(),
  };
}

/** ws has already turned Nagle's algorithm off on `socket`. */
export function webSocketTransport(webSocket: WebSocket, socket: Socket): Transport {
  socket.setKeepAlive(true, TCP_KEEPALIVE_MS);
  return {
    address: addressOf(socket),
    listen(events: TransportEvents): void {
      takeShortFrames(webSocket, socket, events.data);
      webSocket.on('message', (data, isBinary) => {
        if (isBinary && Buffer.isBuffer(data)) events.data(data);
        else events.fault('it sent a text frame, and MQTT is binary');
      });
      // ws answers each ping, whether or not the client reads the answers.
      webSocket.on('ping', events.chatter).on('pong', events.chatter);
      webSocket.on('error', (error) => events.fault(error.message));
      webSocket.on('close', events.closed);
    },
    // Past ws, which would build the frame anew for each reader. Without compression it holds nothing back.
    ...sender(socket, 'frame', () => webSocket.readyState === webSocket.OPEN),
    pause: () => webSocket.pause(),
    resume: () => webSocket.resume(),
    end: () => webSocket.close(1000),
    destroy: () => webSocket.terminate(),
  };
}
