import { expect, it } from 'vitest';
import { readPrefix } from './prefix.ts';

it.each([
  ['', ''],
  ['class-7', 'class-7'],
  ['school/class_7/', 'school/class_7'],
])('reads the prefix %j as %j', (given, prefix) => {
  expect(readPrefix(given)).toBe(prefix);
});

it.each(['/', '/a', 'a//b', 'a/#', '+', '$SYS', 'a.b', 'sala', 'a/clients', 'x'.repeat(65)])(
  'refuses %j',
  (given) => {
    expect(readPrefix(given)).toBeUndefined();
  },
);
