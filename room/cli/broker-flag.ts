// The `--broker` flag of the commands that connect to a running Sala.

import { InvalidArgumentError, Option } from 'commander';

export function brokerOption(): Option {
  return new Option('--broker <url>', 'the MQTT address of a running Sala')
    .env('SALA_BROKER')
    .argParser(parseBrokerUrl)
    .default(new URL('mqtt://localhost:1883'), 'mqtt://localhost:1883');
}

/** For messages: without any credentials. */
export function brokerName({ protocol, host }: URL): string {
  return `${protocol}//${host}`;
}

function parseBrokerUrl(value: string): URL {
  const url = URL.canParse(value) ? new URL(value) : undefined;
  if (url?.hostname && /^(mqtt|ws)s?:$/.test(url.protocol)) return url;
  throw new InvalidArgumentError(
    'Give an address such as mqtt://localhost:1883 or ws://localhost:8080/mqtt.',
  );
}
