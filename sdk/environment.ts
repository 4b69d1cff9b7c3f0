// What a program leaves unsaid comes from its environment, which is how an arena tells it where to play.

import { randomBytes } from 'node:crypto';
import { readBrokerUrl } from '#broker/url.ts';
import { PLAYER_ACCOUNT } from '#common/protocol/password.ts';
import { PREFIX_RULE, readPrefix } from '#common/protocol/prefix.ts';
import { MAIN_TABLE } from '#common/protocol/topics.ts';
import { SalaError } from './error.ts';

export function brokerUrl(given = process.env.SALA_BROKER || 'mqtt://localhost:1883'): URL {
  const url = readBrokerUrl(given);
  if (url) return url;
  const examples = 'mqtt://localhost:1883 or ws://localhost:8080/mqtt';
  throw new SalaError('bad_option', `the broker must be an address such as ${examples}`);
}

export function topicPrefix(given = process.env.SALA_TOPIC_PREFIX ?? ''): string {
  const prefix = readPrefix(given);
  if (prefix === undefined) throw new SalaError('bad_option', PREFIX_RULE);
  return prefix;
}

/** It goes into topics, where a slash or a wildcard would get the connection closed with no reason given. */
export function matchCode(given = process.env.SALA_MATCH || MAIN_TABLE): string {
  if (/^[\w-]{1,40}$/.test(given)) return given;
  throw new SalaError('bad_option', 'the match must be a code such as K7QD, or main');
}

export function playerName(given = process.env.SALA_NAME || undefined): string {
  return given ?? `Program ${randomBytes(3).toString('hex')}`;
}

/** MQTT allows no password without a user name. */
export function password(): { username?: string; password?: string } {
  const { SALA_PASSWORD } = process.env;
  return SALA_PASSWORD ? { username: PLAYER_ACCOUNT, password: SALA_PASSWORD } : {};
}
