// mqtt-packet keeps the bytes of each packet length under 16,384 that it has written. Each is a slice of
// Node's buffer pool, and so holds on to 8 KiB: up to 128 MiB in time. Made in a row, they share a few.

import { PassThrough } from 'node:stream';
import mqttPacket from 'mqtt-packet';

const CACHED_LENGTHS = 16_384;
/** A topic of one letter, behind its length. */
const TOPIC_BYTES = 3;

/** The cache is the process's, so once is enough. */
let filled = false;

export function fillLengthCache(): void {
  if (filled) return;
  filled = true;
  const nowhere = Object.assign(new PassThrough(), { write: () => true, cork: undefined });
  const bytes = Buffer.alloc(CACHED_LENGTHS);
  for (let size = 0; size + TOPIC_BYTES < CACHED_LENGTHS; size++) {
    const payload = bytes.subarray(0, size);
    mqttPacket.writeToStream(
      { cmd: 'publish', topic: 'a', payload, qos: 0, dup: false, retain: false },
      nowhere,
    );
  }
}
