// A TCP socket and a WebSocket behind one face, so that every rule and limit holds on both.

import { writeSync } from 'node:fs';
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
  send(outgoing: readonly Outgoing[]): void;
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

/**
 * Gives how many bytes the system took. This passes Node's stream, whose bookkeeping costs half as much again as the
 * system call. It takes none behind a backlog, with TLS, or on Windows, where a socket has no descriptor.
 */
function writeNow(socket: Socket, bytes: Buffer): number {
  const { _handle: handle, encrypted } = socket as { _handle?: { fd?: number } | null; encrypted?: boolean };
  const descriptor = (!encrypted && socket.writableLength === 0 && socket.writable && handle?.fd) || -1;
  if (descriptor < 0) return 0;
  try {
    return writeSync(descriptor, bytes);
  } catch {
    // The stream waits out a full buffer, and reports anything else.
    return 0;
  }
}

function sender(
  socket: Socket,
  form: keyof Outgoing,
  isOpen: () => boolean,
): Pick<Transport, 'send' | 'backlog' | 'bytes'> {
  let [bytesOut, direct] = [0, 0];
  return {
    send(outgoing): void {
      if (!isOpen()) return;
      const only = outgoing.length === 1 && outgoing[0];
      const bytes = only ? only[form] : Buffer.concat(outgoing.map((one) => one[form]));
      const written = writeNow(socket, bytes);
      direct += written;
      if (written < bytes.length) socket.write(bytes.subarray(written));
    },
    backlog: () => socket.writableLength,
    bytes(): Bytes {
      // The socket's total falls when a backlog is discarded.
      bytesOut = Math.max(bytesOut, socket.bytesWritten);
      return { bytesIn: socket.bytesRead, bytesOut: bytesOut + direct };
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
        else events.fault('MQTT goes in binary frames, and this was text');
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
