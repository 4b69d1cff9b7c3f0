import { expect, it } from 'vitest';
import { MAX_JSON_DEPTH, parseCommand } from './command-text.ts';

const KEY = 'a-key-of-sixteen-or-more';
const nested = (levels: number) => `${'['.repeat(levels)}${']'.repeat(levels)}`;
const parse = (extra: string) => parseCommand(Buffer.from(`{"type":"ping","key":"${KEY}","extra":${extra}}`));

it('takes a command at the depth limit, and tells the sender of a deeper one', () => {
  expect(parse(nested(MAX_JSON_DEPTH - 1)).fault).toBeUndefined();
  for (const levels of [MAX_JSON_DEPTH, 30_000]) {
    expect(parse(nested(levels))).toMatchObject({
      fields: { key: KEY },
      fault: { code: 'bad_message', message: 'a command may nest 16 levels deep' },
    });
  }
});

it('counts neither brackets in text nor those side by side', () => {
  expect(parse(JSON.stringify(`\\"${'[{'.repeat(100)}`)).fault).toBeUndefined();
  expect(parse(JSON.stringify(Array(100).fill([]))).fault).toBeUndefined();
  expect(parse(`["\\\\", ${nested(MAX_JSON_DEPTH)}]`).fault).toBeDefined();
});
