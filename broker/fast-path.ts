// Nearly all traffic is PUBLISH at QoS 0, which needs no state and no answer. This writes that one packet, and
// reads and writes its WebSocket frame, without mqtt-packet and ws, which cost several times what the system call does.
//
//   0x30     the length of the rest: seven bits a byte, lowest first
//   the topic's length: 2 bytes, the topic
//   at MQTT 5: the properties' length, in the first form, and the properties
//   the payload

import type { Socket } from 'node:net';
import type { WebSocket } from 'ws';

const PUBLISH = 0x30;
/** A whole binary WebSocket message. A server's frames are not masked. */
const BINARY_FRAME = 0x82;
const MASKED = 0x80;
/** A client's frame of under 126 bytes: the kind, the size, and four bytes of mask. */
const SHORT_HEADER = 6;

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

/** With `properties`, even empty ones, it is for MQTT 5. */
export function writePublish(topic: string, payload: Uint8Array | string, properties?: Buffer): Outgoing {
  const topicBytes = topic === '' ? 0 : Buffer.byteLength(topic);
  const propertyBytes = properties ? lengthBytesOf(properties.length) + properties.length : 0;
  const rest = 2 + topicBytes + propertyBytes + Buffer.byteLength(payload);
  const outgoing = allocate(1 + lengthBytesOf(rest) + rest);
  const { packets } = outgoing;

  packets[0] = PUBLISH;
  let at = packets.writeUInt16BE(topicBytes, writeLength(packets, rest, 1));
  if (topicBytes > 0) at += packets.write(topic, at);
  if (properties) packets.set(properties, writeLength(packets, properties.length, at));
  if (typeof payload === 'string') packets.write(payload, at + propertyBytes);
  else packets.set(payload, at + propertyBytes);
  return outgoing;
}

export function lengthBytesOf(length: number): number {
  return Math.ceil((32 - Math.clz32(length | 1)) / 7);
}

/** Gives where it ends. */
function writeLength(packet: Buffer, length: number, start: number): number {
  let at = start;
  let rest = length;
  for (; rest >= 0x80; rest >>= 7) packet[at++] = rest | 0x80;
  packet[at] = rest;
  return at + 1;
}

/** For a packet that was written elsewhere. */
export function framed(packet: Buffer): Outgoing {
  const outgoing = allocate(packet.length);
  outgoing.packets.set(packet);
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
