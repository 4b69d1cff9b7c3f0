import { expect, it } from 'vitest';
import { MAX_TEXT_BYTES, parseRequest } from '#room/adapters/classic/requests.ts';
import { bytes } from './classic-room.ts';

const CREATE = `00000008 00000004
  00000004 4475656c            # Duel
  00000009 6b6565702e79616d6c  # keep.yaml
  00000004 5a6fc3ab            # Zoë`;
const JOIN = '00000009 00000004 4475656c 00000003 42656e';

it.each([
  ['', { type: 'hello' }],
  [CREATE, { type: 'create', seats: 4, title: 'Duel', map: 'keep', name: 'Zoë' }],
  [JOIN, { type: 'join', title: 'Duel', name: 'Ben' }],
  ['00000001 00000003', { type: 'action', action: 3 }],
  ['00000008 00000002', { type: 'action', action: 2 }],
  ['00000009 00000000', { type: 'action', action: 0 }],
  ['ffffffff ffffffff', { type: 'action', action: -1 }],
])('reads %j', (vector, request) => {
  expect(parseRequest(bytes(vector))).toEqual(request);
});

it.each([CREATE, JOIN])('refuses every cut of a record but those that are Hello and Action', (vector) => {
  // In the middle of a larger buffer, as a packet's payload is.
  const whole = bytes(`ff ${vector}`).subarray(1);
  const read = [...whole.keys()].filter((length) => parseRequest(whole.subarray(0, length)));
  expect(read).toEqual([0, 8]);
  expect(parseRequest(whole)).toBeDefined();
});

it.each([
  ['a negative length', '00000009 ffffffff 00000000'],
  ['a length that points back at itself', '00000009 00000000 fffffffc'],
  ['the least length', '00000009 80000000 00000001 41'],
  ['the greatest length', '00000009 7fffffff 00000001 41'],
  ['a length one past the end', '00000009 00000001 41 00000002 41'],
  ['text longer than any name', `00000009 00000401 ${'41'.repeat(MAX_TEXT_BYTES + 1)} 00000001 41`],
  ['text that is not UTF-8', '00000009 00000001 ff 00000001 41'],
  ['a byte too many', `${JOIN} 00`],
  ['an unknown type', '00000005 00000001 41 00000001 41'],
])('refuses %s', (_fault, vector) => {
  expect(parseRequest(bytes(vector))).toBeUndefined();
});
