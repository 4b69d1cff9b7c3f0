import { expect, test } from 'vitest';
import { shareableBase, typedAddress } from './addresses.ts';

const LAN = 'http://192.168.1.20:8080/';

test.each(['localhost', '127.0.0.1', '[::1]', '0.0.0.0'])('a page at %s invites to the LAN link', (host) => {
  expect(shareableBase(`http://${host}:8080/#/chess`, [LAN])).toBe(LAN);
});

test('a page behind a proxy invites to its own path, without its query', () => {
  expect(shareableBase('https://a.test/games/x/?name=Ana#/chess', [LAN])).toBe('https://a.test/games/x/');
});

test('with nothing better, the loopback link stays', () => {
  expect(shareableBase('http://localhost:1/', ['http://127.0.0.1:1/'])).toBe('http://localhost:1/');
});

test.each([
  [' 192.168.1.20:8080 ', LAN],
  ['den:8080', 'http://den:8080/'],
  ['https://a.test/games/x/', 'https://a.test/games/x/'],
  ['', undefined],
  ['two words', undefined],
  ['javascript:alert(1)', undefined],
  ['ftp://a.test', undefined],
])('"%s" is typed as a server', (typed, address) => {
  expect(typedAddress(typed)).toBe(address);
});
