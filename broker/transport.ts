// A TCP socket and a WebSocket behind one face, so that every rule and limit holds on both.

import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';

interface TransportEvents {
  data(chunk: Buffer): void;
  fault(reason: string): void;
  /** The transport has written something of its own. */
  wrote(): void;
  closed(): void;
}

export interface Transport {
  readonly address: string;
  listen(events: TransportEvents): void;
  /** One system call. It never blocks: what the system will not take yet joins the backlog. */
  send(bytes: Buffer): void;
  /** In bytes. */
  backlog(): number;
  pause(): void;
  resume(): void;
  /** Closes once the backlog is sent. */
  end(): void;
  destroy(): void;
}

function addressOf(socket: Socket): string {
  return socket.remoteAddress?.replace(/^::ffff:/, '') ?? 'unknown';
}

export function tcpTransport(socket: Socket): Transport {
  socket.setNoDelay(true);
  return {
    address: addressOf(socket),
    listen(events: TransportEvents): void {
      socket.on('data', events.data);
      socket.on('close', events.closed);
      // A reset is how many clients leave, and is no fault of theirs.
      socket.on('error', () => socket.destroy());
    },
    send(bytes: Buffer): void {
      if (socket.writable) socket.write(bytes);
    },
    backlog: () => socket.writableLength,
    pause: () => socket.pause(),
    resume: () => socket.resume(),
    end: () => socket.end(),
    destroy: () => socket.destroy(),
  };
}

/** ws has already turned Nagle's algorithm off on `socket`. */
export function webSocketTransport(webSocket: WebSocket, socket: Socket): Transport {
  return {
    address: addressOf(socket),
    listen(events: TransportEvents): void {
      webSocket.on('message', (data, isBinary) => {
        if (isBinary && Buffer.isBuffer(data)) events.data(data);
        else events.fault('it sent a text frame, and MQTT is binary');
      });
      // ws answers each ping, whether or not the client reads the answers.
      webSocket.on('ping', events.wrote);
      webSocket.on('error', (error) => events.fault(error.message));
      webSocket.on('close', events.closed);
    },
    send(bytes: Buffer): void {
      if (webSocket.readyState === webSocket.OPEN) webSocket.send(bytes);
    },
    backlog: () => webSocket.bufferedAmount,
    pause: () => webSocket.pause(),
    resume: () => webSocket.resume(),
    end: () => webSocket.close(1000),
    destroy: () => webSocket.terminate(),
  };
}
