// How the front and a worker are told of an outside broker. Credentials come from the environment alone,
// since anyone on the machine can read a command line.

import { X509Certificate } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { Option } from 'commander';
import { isSecure, type OutsideSettings } from '#broker/outside/settings.ts';
import { readBrokerUrl } from '#broker/url.ts';
import { refused } from '#common/protocol/refusals.ts';
import { prefixOption } from './broker-flag.ts';

export interface OutsideFlags {
  readonly broker?: string;
  readonly topicPrefix?: string;
  readonly brokerCa?: string;
}

export function outsideOptions(): Option[] {
  return [
    // Commander repeats a value that a parser refuses, and this one might hold a password.
    new Option(
      '--broker <url>',
      'run on this MQTT broker: mqtt, mqtts, ws or wss, with commas between the nodes of a cluster',
    ).env('SALA_BROKER'),
    prefixOption(),
    new Option('--broker-ca <file>', "trust this PEM certificate for the broker's TLS").env('SALA_BROKER_CA'),
  ];
}

/** Undefined when no broker is named. Throws a `RefusalError`. */
export function outsideSettings(
  { broker, topicPrefix: prefix, brokerCa }: OutsideFlags,
  environment: NodeJS.ProcessEnv = process.env,
): OutsideSettings | undefined {
  if (!broker) return undefined;
  const [first = '', ...others] = broker.split(',');
  const [url, fallbacks] = [nodeAt(first), others.map(nodeAt)];
  const username = environment.SALA_BROKER_USERNAME || undefined;
  const password = environment.SALA_BROKER_PASSWORD || undefined;
  if (password && !username)
    throw refused('bad_option', 'SALA_BROKER_PASSWORD needs SALA_BROKER_USERNAME too');
  if (brokerCa && !isSecure(url)) throw refused('bad_option', '--broker-ca needs an mqtts or wss address');
  return { url, fallbacks, prefix, username, password, ca: brokerCa ? readAuthority(brokerCa) : undefined };
}

function nodeAt(address: string): URL {
  const url = readBrokerUrl(address);
  if (!url)
    throw refused('bad_option', '--broker takes an mqtt, mqtts, ws or wss address: mqtt://localhost:1883');
  if (url.username || url.password) {
    throw refused(
      'bad_option',
      'put credentials in SALA_BROKER_USERNAME and SALA_BROKER_PASSWORD, not in --broker',
    );
  }
  return url;
}

function readAuthority(file: string): string {
  try {
    const pem = readFileSync(file, 'utf8');
    new X509Certificate(pem);
    return pem;
  } catch {
    throw refused('bad_option', `--broker-ca: ${file} is not a PEM certificate that can be read`);
  }
}
