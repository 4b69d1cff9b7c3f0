// Connects a client to the server that served the page, and keeps its heart beating.

import mqtt from 'mqtt';
import { Client } from '#common/client/client.ts';
import { mqttTransport } from '#common/client/mqtt-transport.ts';
// Inline, so that it starts even if the server has gone by then.
import Heartbeat from './heartbeat.worker.ts?worker&inline';
import { leaveKey, randomToken, reclaimKey } from './tab-key.ts';

export function connect(key: string): Client {
  const url = new URL('mqtt', location.href).href.replace(/^http/, 'ws');
  const client = new Client({
    key,
    inbox: randomToken(),
    now: () => performance.now(),
    // MQTT.js mangles an IPv6 address that it parses, so it is given the real one only afterwards.
    transport: mqttTransport((options) =>
      mqtt.connect('ws://sala', { ...options, transformWsUrl: () => url }),
    ),
  });

  new Heartbeat().addEventListener('message', () => client.beat());

  addEventListener('pagehide', () => {
    const name = client.name.value;
    if (name !== null && client.link.value !== 'replaced') leaveKey(key, name);
  });
  addEventListener('pageshow', () => reclaimKey(key));
  return client;
}
