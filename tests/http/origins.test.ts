import { once } from 'node:events';
import { afterAll, beforeAll, expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { mayOpenSocket } from '#room/http/origins.ts';
import { startTestSala, type TestSala } from '../support/start-test-sala.ts';

let sala: TestSala;
beforeAll(async () => {
  sala = await startTestSala({
    publicUrl: 'https://school.test/games/x/',
    allowedOrigins: ['https://friend.test'],
  });
});
afterAll(() => sala.close());

test.each([
  [{}, 'open'],
  [{ Origin: 'http://game.test:8080', Host: 'game.test:8080' }, 'open'],
  [{ Origin: 'http://[::1]:8080', Host: '[::1]:8080' }, 'open'],
  [{ Origin: 'https://game.test', Host: 'GAME.test:443' }, 'open'],
  [{ Origin: 'https://game.test', 'X-Forwarded-Host': 'game.test, inner.test' }, 'open'],
  [{ Origin: 'https://school.test' }, 'open'],
  [{ Origin: 'https://friend.test' }, 'open'],
  [{ Origin: 'http://friend.test' }, '403'],
  [{ Origin: 'https://friend.test.other.test' }, '403'],
  [{ Origin: 'http://game.test:3000', Host: 'game.test:8080' }, '403'],
  [{ Origin: 'null' }, '403'],
  [{ Origin: 'file://' }, '403'],
])('%j: %s', async (headers, expected) => {
  const socket = new WebSocket(sala.webSocketUrl, 'mqtt', { headers });
  const outcome = await once(socket, 'open').then(() => 'open', String);
  socket.terminate();
  expect(outcome).toContain(expected);
});

test('null and any site can be allowed by name', () => {
  expect(mayOpenSocket({ origin: 'null' }, ['null'])).toBe(true);
  expect(mayOpenSocket({ origin: 'https://other.test' }, ['null'])).toBe(false);
  expect(mayOpenSocket({ origin: 'https://other.test' }, ['*'])).toBe(true);
});

test('the policy allows nothing inline or evaluated, and only allowed sites may frame the page', async () => {
  const policy = (await fetch(sala.url)).headers.get('content-security-policy');
  expect(policy).toMatch(
    /^default-src 'none'; script-src 'self';.*frame-ancestors 'self' https:\/\/friend\.test$/,
  );
  expect(policy).not.toContain('unsafe');
});
