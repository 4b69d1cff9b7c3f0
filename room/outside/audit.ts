// What the host is told at the start about the broker's access rules.

import type { Logger } from 'pino';
import { PLAYER_ACCOUNT } from '#common/protocol/password.ts';
import { brokerName } from '#room/cli/broker-flag.ts';
import type { Outside } from './bus.ts';
import { type Access, probe } from './probe.ts';
import { schemeHint } from './session.ts';
import { BrokerError, type OutsideSettings } from './settings.ts';

const REMEDY = "Sala's deploy/mosquitto/ has rules that prevent it.";

export interface AuditOptions {
  readonly settings: OutsideSettings;
  /** Each listener may have rules of its own. */
  readonly listeners: readonly URL[];
  /** The players'. */
  readonly password: string | undefined;
  readonly log: Logger;
}

/** Rejects with a `BrokerError` if the players' password would not do what the host expects of it. */
export async function audit(link: Outside, options: AuditOptions): Promise<void> {
  const { settings, listeners, password, log } = options;
  const findings = listeners.map(async (url) => {
    const name = brokerName(url);
    const stranger = { url, prefix: settings.prefix, ca: settings.ca };
    const anonymous = await probe(link, stranger);
    if (password === undefined) return warningsOf(anonymous, 'an anonymous client', url);
    if (!anonymous.shutOut) {
      throw new BrokerError(
        `--password would keep nobody out, since the broker at ${name} lets anonymous clients in. Turn those off there`,
      );
    }
    const player = await probe(link, { ...stranger, username: PLAYER_ACCOUNT, password });
    if (player.shutOut?.refused === 'credentials') {
      throw new BrokerError(
        `the broker at ${name} needs a user "${PLAYER_ACCOUNT}" whose password is --password`,
      );
    }
    return warningsOf(player, 'any player', url);
  });
  for (const warning of new Set((await Promise.all(findings)).flat())) log.warn(warning);
}

function warningsOf({ shutOut, reads, forges, plays }: Access, who: string, url: URL): string[] {
  const name = brokerName(url);
  if (shutOut?.refused === 'credentials') {
    return [`The broker at ${name} lets no anonymous client in, so players need --password.`];
  }
  if (shutOut)
    return [
      `The broker at ${name} could not be tried as a player: ${shutOut.cause}.${schemeHint(shutOut, url)}`,
    ];
  return [
    reads && `On this broker ${who} can read commands, and so take any player's key. ${REMEDY}`,
    forges && `On this broker ${who} can forge the room's views and answers. ${REMEDY}`,
    !plays &&
      `The broker at ${name} did not carry a command and its answer for ${who}. Check its access rules.`,
  ].filter((warning) => warning !== false);
}
