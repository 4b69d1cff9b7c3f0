// Reads the flags of `sala` that concern an outside broker, and explains those that do not fit.

import type { Command } from 'commander';
import type { Logger } from 'pino';
import { type FrontSettings, isWebSocket } from '#broker/outside/address.ts';
import { readBrokerUrl } from '#broker/url.ts';
import { refused } from '#common/protocol/refusals.ts';
import { outsideSettings } from '../outside-broker-flags.ts';
import type { ServeFlags } from './flags.ts';

const NEED_A_BROKER = {
  topicPrefix: '--topic-prefix',
  brokerWs: '--broker-ws',
  brokerCa: '--broker-ca',
  allowLeakyBroker: '--allow-leaky-broker',
};
const EMBEDDED_ONLY = {
  mqttPort: '--mqtt-port does nothing with --broker: Sala opens no MQTT port.',
  maxConnections:
    "With --broker, --max-connections limits only the page's port. The broker has its own limit.",
  allowOrigin:
    'With --broker, --allow-origin only lets those sites frame the page. The broker decides who connects.',
  tlsCert: "With --broker, --tls-cert secures only the page's port. Play goes through the broker.",
};

/** Undefined for the embedded broker. It refuses a flag that cannot be obeyed. */
export function frontSettings(flags: ServeFlags, command: Command, log: Logger): FrontSettings | undefined {
  const isGiven = (name: string): boolean =>
    command.getOptionValue(name) !== '' && /cli|env/.test(command.getOptionValueSource(name) ?? '');
  const relay = flags.brokerRelay === 'on';
  const settings = outsideSettings(flags);
  if (!settings) {
    const [, stray] = Object.entries(NEED_A_BROKER).find(([name]) => isGiven(name)) ?? [];
    if (relay) throw refused('bad_option', '--broker-relay is for an outside broker. Name one with --broker');
    if (stray) throw refused('bad_option', `${stray} is for an outside broker. Name one with --broker`);
    return undefined;
  }
  if (flags.password !== undefined && flags.password === settings.password) {
    throw refused('bad_option', '--password is given to every player, so it cannot be SALA_BROKER_PASSWORD');
  }
  // It names the broker, so that a setting which is left behind does not excuse the next one.
  const allowLeaks = isGiven('allowLeakyBroker');
  if (allowLeaks && flags.allowLeakyBroker?.toLowerCase() !== settings.url.hostname.toLowerCase()) {
    throw refused(
      'bad_option',
      `--allow-leaky-broker takes the host of --broker, which is ${settings.url.hostname}`,
    );
  }
  if (relay && flags.brokerWs) {
    throw refused(
      'bad_option',
      'with --broker-relay on, pages connect to Sala itself. Leave out --broker-ws',
    );
  }
  if (relay) return { ...settings, allowLeaks, relay };
  for (const [name, warning] of Object.entries(EMBEDDED_ONLY)) if (isGiven(name)) log.warn(warning);
  return {
    ...settings,
    allowLeaks,
    webSocketUrl: flags.brokerWs ? readWebSocketUrl(flags.brokerWs) : undefined,
  };
}

function readWebSocketUrl(value: string): URL {
  const url = readBrokerUrl(value);
  // Its host goes into the page's security policy, and the whole of it to every visitor.
  if (
    url &&
    isWebSocket(url) &&
    /^[\w.:[\]-]+$/.test(url.host) &&
    !url.username &&
    !url.password &&
    !url.hash
  ) {
    return url;
  }
  throw refused(
    'bad_option',
    '--broker-ws takes an address such as ws://localhost:9001, with no credentials',
  );
}
