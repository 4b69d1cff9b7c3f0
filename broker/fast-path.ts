// Nearly all traffic is PUBLISH at QoS 0, which needs no state and no answer. This reads and writes that
// one packet and its WebSocket frame, so that they need not pass through Aedes and ws, which cost several
// times what the system call does.
//
//   0x30, plus 1 for retain     the length of the rest: seven bits a byte, lowest first
//   the topic's length: 2 bytes, the topic, the payload

import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';

const PUBLISH = 0x30;
const RETAIN = 0x01;
/** A whole binary WebSocket message. A server's frames are not masked. */
const BINARY_FRAME = 0x82;
const MASKED = 0x80;
/** A client's frame of under 126 bytes: the kind, the size, and four bytes of mask. */
const SHORT_HEADER = 6;

export interface Publish {
  readonly topic: string;
  readonly payload: Buffer;
}

/** Bytes for any number of clients. The two share their memory. */
export interface Outgoing {
  readonly packets: Buffer;
  /** The same, as one WebSocket frame. */
  readonly frame: Buffer;
}

/**
 * Takes each read that is exactly one short binary frame, as an input is, before ws sees it. It does so only
 * while ws has given out all that it was given, so nothing is overtaken, or cut out of a longer frame.
 */
export function takeShortFrames(webSocket: WebSocket, socket: Socket, take: (data: Buffer) => void): void {
  // A message that came in fragments is never paid off in full, and that client stays with ws.
  let lent = socket.readableLength;
  const repay = ({ length }: Buffer): void => {
    lent -= SHORT_HEADER + sizeBytesOf(length) + length;
  };
  webSocket.on('message', repay).on('ping', repay).on('pong', repay);

  const push = socket.push.bind(socket);
  socket.push = (chunk: Buffer | null): boolean => {
    const idle = lent === 0 && socket.readableFlowing && webSocket.readyState === webSocket.OPEN;
    const data = idle && chunk && unmaskShortFrame(chunk);
    if (data) {
      take(data);
      return true;
    }
    lent += chunk?.length ?? 0;
    return push(chunk);
  };
}

function unmaskShortFrame(chunk: Buffer): Buffer | undefined {
  const size = chunk.length - SHORT_HEADER;
  if (size <= 0 || size >= 126 || chunk[0] !== BINARY_FRAME || chunk[1] !== MASKED + size) return undefined;
  const data = Buffer.allocUnsafe(size);
  for (let at = 0; at < size; at++) data[at] = (chunk[SHORT_HEADER + at] ?? 0) ^ (chunk[2 + (at & 3)] ?? 0);
  return data;
}

/** Of one whole packet. Undefined for any other kind, and for a malformed one, which Aedes then judges. */
export function readPublish(packet: Buffer): Publish | undefined {
  if (((packet[0] ?? 0) & ~RETAIN) !== PUBLISH) return undefined;
  let at = 1;
  while ((packet[at++] ?? 0) >= 0x80);
  if (at + 2 > packet.length) return undefined;
  const end = at + 2 + packet.readUInt16BE(at);
  if (end > packet.length) return undefined;
  return { topic: packet.toString('utf8', at + 2, end), payload: packet.subarray(end) };
}

export function writePublish(topic: string, payload: Uint8Array | string): Outgoing {
  const topicBytes = Buffer.byteLength(topic);
  let rest = 2 + topicBytes + Buffer.byteLength(payload);
  const lengthBytes = Math.ceil((32 - Math.clz32(rest)) / 7);
  const outgoing = allocate(1 + lengthBytes + rest);
  const { packets } = outgoing;

  packets[0] = PUBLISH;
  for (let at = 1; at <= lengthBytes; at++, rest >>= 7)
    packets[at] = (rest & 0x7f) | (at < lengthBytes ? 0x80 : 0);
  const topicAt = packets.writeUInt16BE(topicBytes, 1 + lengthBytes);
  packets.write(topic, topicAt);
  if (typeof payload === 'string') packets.write(payload, topicAt + topicBytes);
  else packets.set(payload, topicAt + topicBytes);
  return outgoing;
}

/** For whole packets that were written elsewhere. */
export function framed(pieces: readonly Buffer[]): Outgoing {
  const outgoing = allocate(pieces.reduce((size, { length }) => size + length, 0));
  let at = 0;
  for (const piece of pieces) at += piece.copy(outgoing.packets, at);
  return outgoing;
}

/** A frame's header gives a size below 126 itself, or says 126 or 127 for one in the next 2 or 8 bytes. */
function sizeBytesOf(size: number): number {
  return size < 126 ? 0 : size < 2 ** 16 ? 2 : 8;
}

function allocate(size: number): Outgoing {
  const sizeBytes = sizeBytesOf(size);
  const frame = Buffer.allocUnsafe(2 + sizeBytes + size);
  frame[0] = BINARY_FRAME;
  frame[1] = sizeBytes === 0 ? size : sizeBytes === 2 ? 126 : 127;
  if (sizeBytes === 2) frame.writeUInt16BE(size, 2);
  if (sizeBytes === 8) frame.writeBigUInt64BE(BigInt(size), 2);
  return { frame, packets: frame.subarray(2 + sizeBytes) };
}
