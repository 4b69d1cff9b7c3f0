// The flags that say where a Sala's topics are: on which broker, and under which prefix.

import { InvalidArgumentError, Option } from 'commander';
import { readBrokerUrl } from '#broker/url.ts';
import { PREFIX_RULE, readPrefix } from '#common/protocol/prefix.ts';

/** For the commands that connect to a running Sala. */
export function brokerOption(): Option {
  return new Option('--broker <url>', 'the MQTT address of a running Sala')
    .env('SALA_BROKER')
    .argParser(parseBrokerUrl)
    .default(new URL('mqtt://localhost:1883'), 'mqtt://localhost:1883');
}

export function prefixOption(): Option {
  return new Option('--topic-prefix <prefix>', 'what goes before every topic, on an outside broker')
    .env('SALA_TOPIC_PREFIX')
    .argParser(parsePrefix);
}

function parseBrokerUrl(value: string): URL {
  const url = readBrokerUrl(value);
  if (url) return url;
  throw new InvalidArgumentError(
    'Give an address such as mqtt://localhost:1883 or ws://localhost:8080/mqtt.',
  );
}

export function parsePrefix(value: string): string {
  const prefix = readPrefix(value);
  if (prefix === undefined) throw new InvalidArgumentError(PREFIX_RULE);
  return prefix;
}
