// Tries the broker's access rules at the start, and refuses a broker that would give players away.

import type { Logger } from 'pino';
import { PLAYER_ACCOUNT } from '#common/protocol/password.ts';
import { refused } from '#common/protocol/refusals.ts';
import { brokerName } from '../url.ts';
import type { FrontSettings } from './address.ts';
import type { Outside } from './bus.ts';
import { type Access, probe } from './probe.ts';
import { schemeHint } from './session.ts';

export interface AuditOptions {
  readonly settings: FrontSettings;
  /** The players'. */
  readonly password: string | undefined;
  readonly log: Logger;
}

/** Rejects with a `RefusalError` if the broker leaks, or the players' password would not keep anyone out. */
export async function audit(link: Outside, options: AuditOptions): Promise<void> {
  const { settings, log } = options;
  const { url, fallbacks = [], webSocketUrl, relay, allowLeaks, prefix } = settings;
  // Each node and each listener may have rules of its own.
  const listeners = [url, ...fallbacks, ...(webSocketUrl ? [webSocketUrl] : [])];
  const findings = listeners.map(async (listener) => {
    const { who, access } = await tryAsPlayer(link, listener, options);
    const leaks = leaksOf(access);
    if (leaks && !allowLeaks) {
      const remedy = relay
        ? 'Let only the room connect to it'
        : 'Give it the rules of sala mosquitto-rules, or close it to players and add --broker-relay on';
      throw refused(
        'bad_broker',
        `the broker at ${brokerName(listener)} lets ${who} ${leaks}. ${remedy}. To run on it as it is, give --allow-leaky-broker ${url.hostname}`,
      );
    }
    return [
      leaks && `On this broker ${who} can ${leaks}.`,
      !relay && obstacleOf(access, who, listener, prefix),
    ];
  });
  for (const warning of new Set((await Promise.all(findings)).flat())) if (warning) log.warn(warning);
}

async function tryAsPlayer(
  link: Outside,
  url: URL,
  { settings, password }: AuditOptions,
): Promise<{ who: string; access: Access }> {
  const name = brokerName(url);
  const stranger = { url, prefix: settings.prefix, ca: settings.ca };
  const anonymous = await probe(link, stranger);
  // Behind the relay, it is Sala that asks for the password.
  if (password === undefined || settings.relay) return { who: 'an anonymous client', access: anonymous };
  if (!anonymous.shutOut) {
    throw refused(
      'bad_broker',
      `--password would keep nobody out, since the broker at ${name} lets anonymous clients in. Turn those off there`,
    );
  }
  const access = await probe(link, { ...stranger, username: PLAYER_ACCOUNT, password });
  if (access.shutOut?.refused === 'credentials') {
    throw refused(
      'bad_broker',
      `the broker at ${name} needs a user "${PLAYER_ACCOUNT}" whose password is --password`,
    );
  }
  return { who: 'any player', access };
}

/** Empty if there are none. */
function leaksOf({ reads, overhears, forges }: Access): string {
  const leaks = [
    reads && "read commands, which hold players' keys",
    overhears && "read others' inboxes or live streams with a wildcard",
    forges && "forge the room's messages",
  ];
  return leaks.filter((leak) => leak !== false).join(', and ');
}

/** What would keep a player from playing. */
function obstacleOf({ shutOut, plays }: Access, who: string, url: URL, prefix = ''): string | undefined {
  const broker = `The broker at ${brokerName(url)}`;
  if (shutOut?.refused === 'credentials') {
    return `${broker} lets no anonymous client in, so players need --password, or --broker-relay on.`;
  }
  if (shutOut)
    return `${broker} could not be tried as a player: ${shutOut.cause}.${schemeHint(shutOut, url)}`;
  if (plays) return undefined;
  const command = `sala mosquitto-rules ${prefix}`.trim();
  return `${broker} did not carry a command and its answer for ${who}. Check its access rules against: ${command}`;
}
