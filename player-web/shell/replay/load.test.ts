import { readFileSync } from 'node:fs';
import { gzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { MAX_REPLAY_BYTES } from '#common/replay/file.ts';
import { loadReplay } from './load.ts';

const FILE = readFileSync(new URL('../../../common/replay/fixtures/version-2-noodle.sala', import.meta.url));

test('a file opens', async () => {
  expect(await loadReplay(new Blob([FILE]))).toMatchObject({ recording: { header: { game: 'noodle' } } });
});

test.each([
  ['an empty file', 'foreign', () => ''],
  ['a text', 'foreign', () => 'Dear diary'],
  ['another gzip', 'foreign', () => gzipSync('Dear diary')],
  ['half a file', 'damaged', () => FILE.subarray(0, FILE.length / 2)],
  ['a later version', 'newer', () => gzipSync('SALA-REPLAY\n{"version":99}\n')],
  ['what inflates past the cap', 'huge', () => gzipSync(Buffer.alloc(MAX_REPLAY_BYTES + 1), { level: 1 })],
])('%s is %s', async (_name, problem, bytes) => {
  expect(await loadReplay(new Blob([bytes()]))).toBe(problem);
});
