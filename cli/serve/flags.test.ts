import { fileURLToPath } from 'node:url';
import { Command } from 'commander';
import { expect, test } from 'vitest';
import { type ServeFlags, serveOptions } from './flags.ts';

const A_FILE = fileURLToPath(import.meta.url);

function parse(...args: string[]): ServeFlags {
  const command = new Command().exitOverride().configureOutput({ outputError: () => undefined });
  for (const option of serveOptions()) command.addOption(option);
  return command.parse(args, { from: 'user' }).opts();
}

test('every flag has a variable', () => {
  expect(serveOptions().map(({ envVar }) => envVar)).toEqual(
    [
      'HOST',
      'PORT',
      'MQTT_PORT',
      'DATA',
      'REPLAY_BUDGET',
      'KEEP_DAYS',
      'CHAT',
      'PUBLISH',
      'GAMES',
      'MAPS',
      'PUBLIC_URL',
      'PASSWORD',
      'HOST_TOKEN',
      'ALLOW_HOST',
      'ALLOW_ORIGIN',
      'TLS_CERT',
      'TLS_KEY',
      'MAX_CONNECTIONS',
      'MAX_MATCHES',
      'LADDER_TABLES',
      'LOG_LEVEL',
      'LOG_FORMAT',
      'BROKER',
      'TOPIC_PREFIX',
      'BROKER_CA',
      'BROKER_WS',
      'BROKER_RELAY',
      'ALLOW_LEAKY_BROKER',
    ].map((name) => `SALA_${name}`),
  );
});

test('values are brought to one form', () => {
  expect(
    parse('--host', '[::1]', '--port', '0', '--public-url', 'HTTPS://Example.org:443/a b'),
  ).toMatchObject({
    host: '::1',
    port: 0,
    publicUrl: 'https://example.org/a%20b/',
  });
});

test('host names add up, as browsers send them', () => {
  const { allowHost } = parse('--allow-host', 'A.test., salón.test', '--allow-host', 'b.test');
  expect(allowHost).toEqual(['a.test', 'xn--saln-sqa.test', 'b.test']);
});

test('origins add up, as browsers write them', () => {
  const { allowOrigin } = parse(
    '--allow-origin',
    'HTTPS://A.test:443/, null',
    '--allow-origin',
    'http://b.test:81',
  );
  expect(allowOrigin).toEqual(['https://a.test', 'null', 'http://b.test:81']);
});

test.each([
  ['--port', '65536'],
  ['--port', ''],
  ['--port', '0x50'],
  ['--mqtt-port', '18.83'],
  ['--host', ''],
  ['--host', 'http://example.org'],
  ['--host', '192.168.1.2:8080'],
  ['--host', '192.168.1'],
  ['--public-url', 'example.org:8080'],
  ['--public-url', 'http://example.org/#/editor'],
  ['--allow-host', 'https://example.org'],
  ['--allow-host', 'example.org:8080'],
  ['--allow-host', '*.example.org'],
  ['--allow-origin', 'example.org'],
  ['--allow-origin', 'https://example.org/games'],
  ['--allow-origin', 'https://*.example.org'],
  ['--max-connections', '0'],
  ['--max-matches', '1.5'],
  ['--maps', 'no such folder'],
  ['--maps', A_FILE],
  ['--data', A_FILE],
  ['--data', ''],
])('%s %j is refused by name', (flag, value) => {
  expect(() => parse(flag, value)).toThrow(`option '${flag} `);
});
