// Gzip for many downloads at once. Node's own stream would keep a compressor for each, and between them take
// every thread that also reads the page's files. Here one piece is compressed at a time, whoever it is for.

import { Readable } from 'node:stream';
import { promisify } from 'node:util';
import { constants, crc32, deflateRaw } from 'node:zlib';
import { SerialQueue } from '#common/serial-queue.ts';

/** RFC 1952: the mark, deflate, no flags, no time, an unknown system. */
const HEADER = Uint8Array.of(0x1f, 0x8b, 8, 0, 0, 0, 0, 0, 0, 0xff);
/** RFC 1951: an empty block that is marked as the last. */
const LAST_BLOCK = Uint8Array.of(3, 0);

const pieces = new SerialQueue();

/** A failure of `content` reaches whoever reads the stream. */
export function gzipped(content: AsyncIterable<Uint8Array>): Readable {
  return Readable.from(compress(content), { objectMode: false });
}

async function* compress(content: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
  let [crc, size] = [0, 0];
  yield HEADER;
  for await (const piece of content) {
    if (piece.length === 0) continue;
    crc = crc32(piece, crc);
    size += piece.length;
    yield await deflateInTurn(piece);
  }
  const trailer = Buffer.alloc(8);
  trailer.writeUInt32LE(crc, 0);
  trailer.writeUInt32LE(size % 2 ** 32, 4);
  yield Buffer.concat([LAST_BLOCK, trailer]);
}

/** Each ends on a whole byte and not as the last block, so the pieces can be laid end to end. */
function deflateInTurn(piece: Uint8Array): Promise<Uint8Array> {
  // With room for what does not shrink, it is one trip to the thread.
  const options = { finishFlush: constants.Z_SYNC_FLUSH, chunkSize: piece.length + 1024 };
  return pieces.run(() => promisify(deflateRaw)(piece, options));
}
