// Puts a brotli and a gzip copy beside each of the page's text files, so that serving one costs the
// matches no CPU.

import { readFile, writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { promisify } from 'node:util';
import { brotliCompress, constants, gzip } from 'node:zlib';
import type { Plugin } from 'vite';

/** Fonts are compressed already, and index.html is a few lines. */
const TEXT = /\.(js|css|svg)$/;
/** A smaller file fits one packet as it is. */
const MIN_BYTES = 1024;
/** The two above it take many times as long. */
const BROTLI_QUALITY = 9;

/** By the ending that the server looks for. */
const COMPRESSORS: Record<string, (bytes: Buffer) => Promise<Buffer>> = {
  '.br': (bytes) =>
    promisify(brotliCompress)(bytes, { params: { [constants.BROTLI_PARAM_QUALITY]: BROTLI_QUALITY } }),
  '.gz': (bytes) => promisify(gzip)(bytes, { level: constants.Z_BEST_COMPRESSION }),
};

async function compress(file: string): Promise<void> {
  const bytes = await readFile(file);
  if (bytes.length < MIN_BYTES) return;
  for (const [ending, pack] of Object.entries(COMPRESSORS)) await writeFile(file + ending, await pack(bytes));
}

export const compressPage: Plugin = {
  name: 'sala:compress',
  apply: 'build',
  async writeBundle({ dir = '' }, bundle): Promise<void> {
    const names = Object.keys(bundle).filter((name) => TEXT.test(name));
    await Promise.all(names.map((name) => compress(join(dir, name))));
  },
};
