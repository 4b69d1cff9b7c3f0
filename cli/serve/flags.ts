// The flags of `sala`, and what makes a value good.

import { statSync } from 'node:fs';
import { isIP } from 'node:net';
import { resolve } from 'node:path';
import { type Command, InvalidArgumentError, Option } from 'commander';
import envPaths from 'env-paths';
import { MAX_CONNECTIONS } from '#broker/limits.ts';
import { LADDER_TABLES, MAX_MATCHES } from '#common/protocol/limits.ts';
import { readHostName } from '#room/http/allowed-hosts.ts';
import { ownGamesOption } from '../game-name.ts';
import { type LogFlags, logOptions } from '../log.ts';
import { type OutsideFlags, outsideOptions } from '../outside-broker-flags.ts';
import { DEFAULT_REPLAY_BUDGET } from './server.ts';

export interface ServeFlags extends OutsideFlags, LogFlags {
  readonly host?: string;
  readonly port: number;
  readonly mqttPort: number;
  readonly data: string;
  readonly chat: 'on' | 'off';
  readonly publish: 'on' | 'off';
  readonly replayBudget: number;
  readonly keepDays?: number;
  readonly maps?: string;
  readonly publicUrl?: string;
  readonly password?: string;
  readonly allowHost?: readonly string[];
  readonly allowOrigin?: readonly string[];
  readonly tlsCert?: string;
  readonly tlsKey?: string;
  readonly maxConnections: number;
  readonly maxMatches?: number;
  readonly ladderTables?: number;
  readonly hostToken?: string;
  readonly brokerWs?: string;
  readonly brokerRelay: 'on' | 'off';
  readonly allowLeakyBroker?: string;
}

export function serveOptions(): Option[] {
  return [
    option('--host <address>', 'listen on this address only (default: every interface)', parseHost),
    option('--port <port>', 'the port of the page, and of MQTT over WebSocket', parsePort).default(8080),
    option('--mqtt-port <port>', 'the port of MQTT over TCP', parsePort).default(1883),
    dataOption(),
    option('--replay-budget <MB>', 'the disk that replays may take up', parseMegabytes).default(
      DEFAULT_REPLAY_BUDGET,
    ),
    option('--keep-days <days>', 'delete chat, rounds and absent persons after this long', parseDays),
    option('--chat <on|off>', 'whether players can chat', parseSwitch).default('on'),
    option('--publish <on|off>', 'whether players can publish maps', parseSwitch).default('on'),
    ownGamesOption(),
    option('--maps <folder>', 'also offer the YAML maps below this folder', parseFolder),
    option('--public-url <url>', "the link to give out, in place of this machine's addresses", parseLink),
    // Commander repeats a value that a parser refuses, so `serve` checks the secrets.
    option(
      '--password <password>',
      'let in only those who have this password, which the link carries',
      String,
    ),
    option(
      '--host-token <token>',
      "the secret in the host's link (default: one kept in the data folder)",
      String,
    ),
    option('--allow-host <names>', 'also answer to these host names: a list with commas', parseHostNames),
    option('--allow-origin <origins>', "let these sites' pages connect: a list with commas", parseOrigins),
    option('--tls-cert <file>', 'serve https, wss and mqtts with this PEM certificate', String),
    option('--tls-key <file>', "the certificate's private key", String),
    option('--max-connections <count>', 'the most MQTT connections at once', parseCount).default(
      MAX_CONNECTIONS,
    ),
    option('--max-matches <count>', 'the most matches at once', parseCount).default(MAX_MATCHES),
    option('--ladder-tables <count>', 'the most tables of the ladder at once, or 0 for no ladder', (value) =>
      value === '0' ? 0 : parseCount(value),
    ).default(LADDER_TABLES),
    ...logOptions(),
    ...outsideOptions(),
    option('--broker-ws <url>', 'where pages reach that broker: its ws or wss address', String),
    option(
      '--broker-relay <on|off>',
      "whether players reach that broker through Sala's own ports",
      parseSwitch,
    ).default('off'),
    option(
      '--allow-leaky-broker <host>',
      "run on the broker at this host though it lets players read or forge others' messages",
      String,
    ),
  ];
}

export function dataOption(): Option {
  return option('--data <folder>', 'where Sala keeps what outlives it', parseFolderToBe).default(
    envPaths('sala', { suffix: '' }).data,
  );
}

/** Of a subcommand. The flag may stand before it, as in `sala --data FOLDER link`. */
export function dataFolderOf(command: Command): string {
  const outer = command.parent?.getOptionValueSource('data') === 'cli' ? command.parent : command;
  return resolve(outer.getOptionValue('data'));
}

function option<Value>(
  flags: string,
  description: string,
  parse: (value: string, earlier: Value) => Value,
): Option {
  const made = new Option(flags, description).argParser(parse);
  return made.env(`SALA_${made.name().toUpperCase().replaceAll('-', '_')}`);
}

export function parsePort(value: string): number {
  if (/^\d+$/.test(value) && Number(value) <= 65_535) return Number(value);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

function parseCount(value: string): number {
  if (/^[1-9]\d{0,8}$/.test(value)) return Number(value);
  throw new InvalidArgumentError('Give a whole number, from 1 up.');
}

/** The flag may be repeated. */
function parseHostNames(value: string, earlier: readonly string[] = []): readonly string[] {
  return [...earlier, ...(value.match(/[^\s,]+/g) ?? []).map(parseHostName)];
}

function parseHostName(value: string): string {
  const name = readHostName(value);
  if (name) return name;
  throw new InvalidArgumentError('Give a name such as games.example.org, with no http://, port or *.');
}

/** The flag may be repeated. */
function parseOrigins(value: string, earlier: readonly string[] = []): readonly string[] {
  return [...earlier, ...(value.match(/[^\s,]+/g) ?? []).map(parseOrigin)];
}

function parseOrigin(value: string): string {
  if (value === '*' || value === 'null') return value;
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (url && url.href === `${url.origin}/` && !value.includes('*')) return url.origin;
  throw new InvalidArgumentError('Give an origin such as https://example.org, with no path, or * for all.');
}

function parseSwitch(value: string): string {
  if (/^(on|off)$/i.test(value)) return value.toLowerCase();
  throw new InvalidArgumentError('Give on or off.');
}

function parseMegabytes(value: string): number {
  if (/^\d+(\.\d+)?$/.test(value)) return Number(value);
  throw new InvalidArgumentError('Give a number of megabytes, such as 500.');
}

function parseDays(value: string): number {
  if (/^\d+(\.\d+)?$/.test(value) && Number(value) > 0) return Number(value);
  throw new InvalidArgumentError('Give a number of days above 0, such as 90.');
}

function parseHost(value: string): string {
  const host = value.replace(/^\[(.*)\]$/, '$1');
  if (isIP(host) || /^[a-z][\w.-]*$/i.test(host)) return host;
  throw new InvalidArgumentError('Give an IP address or a host name, with no http:// and no port.');
}

function parseLink(value: string): string {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.username || url.password || url.search || url.hash) {
    throw new InvalidArgumentError('Give an address such as https://example.org/sala/, with no @, ? or #.');
  }
  // The page's URLs are relative, so its own must name a folder.
  return `${url.origin}${url.pathname.replace(/\/?$/, '/')}`;
}

function parseFolder(value: string): string {
  if (kindOf(value) === 'folder') return value;
  throw new InvalidArgumentError('There is no such folder.');
}

function parseFolderToBe(value: string): string {
  if (value !== '' && kindOf(value) !== 'other') return value;
  throw new InvalidArgumentError('It must be a folder, or a place where one can be made.');
}

function kindOf(path: string): 'folder' | 'missing' | 'other' {
  try {
    return statSync(path).isDirectory() ? 'folder' : 'other';
  } catch (error) {
    return error instanceof Error && 'code' in error && error.code === 'ENOENT' ? 'missing' : 'other';
  }
}
