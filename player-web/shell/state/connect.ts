// Connects a client to the broker of the server that served the page, and keeps its heart beating.

import { type ReadonlySignal, signal } from '@preact/signals';
import mqtt, { type IClientOptions, type MqttClient } from 'mqtt';
import { Client } from '#common/client/client.ts';
import { mqttTransport } from '#common/client/mqtt-transport.ts';
import { MAX_TOPIC_ALIASES } from '#common/protocol/limits.ts';
import { PASSWORD_REFUSALS, PLAYER_ACCOUNT } from '#common/protocol/password.ts';
import { signedInbox } from '#common/protocol/proofs.ts';
import { lastingSecret, randomToken } from '#web/storage/secret.ts';
import { type Broker, findBroker } from './broker.ts';
// Inline, so that it starts even if the server has gone by then.
import Heartbeat from './heartbeat.worker.ts?worker&inline';
import { password } from './password.ts';

const STALE_BEAT_MS = 1000;
/** The codes of a CONNACK: before MQTT 5, and at it. */
const SERVER_FULL: readonly unknown[] = [3, 0x97];
/** Topic aliases save a fifth of the bytes. An outside broker may not speak MQTT 5. */
const WITH_ALIASES: IClientOptions = {
  protocolVersion: 5,
  autoAssignTopicAlias: true,
  properties: { topicAliasMaximum: MAX_TOPIC_ALIASES },
};

const full = signal(false);
/** Whether the server last turned this page away for want of room. */
export const serverFull: ReadonlySignal<boolean> = full;

const missed = signal(false);
/** Whether an outside broker has yet to be reached, though the server that named it was there. */
export const brokerAway: ReadonlySignal<boolean> = missed;

/** It keeps trying while the server is away or full, and stops at a refused password until there is another. */
function dial({ webSocketUrl, locked, outside }: Broker, options: IClientOptions): MqttClient {
  const offered = locked && password.offer.peek().password;
  // MQTT.js mangles an IPv6 address that it parses, so it is given the real one only afterwards.
  const connection = mqtt.connect('ws://sala', {
    ...options,
    ...(!outside && WITH_ALIASES),
    ...(offered && { username: PLAYER_ACCOUNT, password: offered }),
    // Otherwise its first packet waits for 65,536 buffers to be made, one for each number.
    writeCache: false,
    reconnectOnConnackError: true,
    transformWsUrl: () => webSocketUrl,
  });
  connection.on('connect', () => {
    full.value = false;
    missed.value = false;
    password.accepted();
  });
  connection.on('close', () => {
    missed.value = outside && password.trouble.peek() === null;
  });
  return connection.on('error', (error) => {
    full.value = 'code' in error && SERVER_FULL.includes(error.code);
    if (!('code' in error && PASSWORD_REFUSALS.includes(error.code))) return;
    connection.options.reconnectOnConnackError = false;
    password.refused();
  });
}

export function connect(key: string): Client {
  const broker = findBroker();
  const transport = mqttTransport((options) => dial(broker, options), broker.prefix);
  const client = new Client({
    key,
    secret: lastingSecret(),
    inbox: signedInbox(key, randomToken()),
    now: () => performance.now(),
    transport,
  });

  const first = password.offer.peek();
  password.offer.subscribe((offer) => {
    if (offer !== first && client.link.peek() !== 'replaced') transport.reopen();
  });

  new Heartbeat().addEventListener('message', ({ data: sentAt }: MessageEvent<number>) => {
    // After a stall, an old beat is ahead of the server's answers, and would take them for silence.
    if (Date.now() - sentAt > STALE_BEAT_MS) return;
    client.beat();
  });
  return client;
}
