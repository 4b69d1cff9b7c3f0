// Nearly all traffic is PUBLISH at QoS 0, which needs no state and no answer. This reads and writes that
// one packet, so that it need not pass through Aedes, which costs several times what the system call does.
//
//   0x30, plus 1 for retain     the length of the rest: seven bits a byte, lowest first
//   the topic's length: 2 bytes, the topic, the payload

const PUBLISH = 0x30;
const RETAIN = 0x01;
/** A whole binary WebSocket message. A server's frames are not masked. */
const BINARY_FRAME = 0x82;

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
function allocate(size: number): Outgoing {
  const sizeBytes = size < 126 ? 0 : size < 2 ** 16 ? 2 : 8;
  const frame = Buffer.allocUnsafe(2 + sizeBytes + size);
  frame[0] = BINARY_FRAME;
  frame[1] = sizeBytes === 0 ? size : sizeBytes === 2 ? 126 : 127;
  if (sizeBytes === 2) frame.writeUInt16BE(size, 2);
  if (sizeBytes === 8) frame.writeBigUInt64BE(BigInt(size), 2);
  return { frame, packets: frame.subarray(2 + sizeBytes) };
}
