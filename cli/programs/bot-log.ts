// What a program prints, in a file of bounded size: the start, and the end, where a crash explains itself.

import { open } from 'node:fs/promises';

const HEAD_BYTES = 1_000_000;
const TAIL_BYTES = 64_000;

export interface BotLog {
  write(chunk: Buffer): void;
  /** Rejects if any of it could not be written. */
  close(): Promise<void>;
}

export async function openBotLog(path: string): Promise<BotLog> {
  const file = await open(path, 'w');
  let written = Promise.resolve();
  let failure: unknown;
  let total = 0;
  let tail = Buffer.alloc(0);

  function append(data: Buffer | string): void {
    written = written
      .then(() => file.appendFile(data))
      .catch((error: unknown) => {
        failure ??= error;
      });
  }

  return {
    write(chunk): void {
      const room = Math.max(0, HEAD_BYTES - total);
      total += chunk.length;
      if (room > 0) append(chunk.subarray(0, room));
      if (chunk.length > room) tail = Buffer.concat([tail, chunk.subarray(room)]).subarray(-TAIL_BYTES);
    },
    async close(): Promise<void> {
      const dropped = total - HEAD_BYTES - tail.length;
      if (dropped > 0) append(`\n[${dropped} bytes are left out here]\n`);
      append(tail);
      await written;
      await file.close();
      if (failure) throw failure;
    },
  };
}
