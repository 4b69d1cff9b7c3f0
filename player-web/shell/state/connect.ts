// Connects a client to the server that served the page, and keeps its heart beating.

import mqtt from 'mqtt';
import { Client } from '#common/client/client.ts';
import { mqttTransport } from '#common/client/mqtt-transport.ts';
import { lastingSecret, randomToken } from '#web/storage/secret.ts';
// Inline, so that it starts even if the server has gone by then.
import Heartbeat from './heartbeat.worker.ts?worker&inline';
import { leaseKey } from './tab-key.ts';

/** Long enough that a tab which is merely busy keeps its key. */
const LEASE_MS = 8000;
const STALE_BEAT_MS = 1000;

export function connect(key: string): Client {
  const url = new URL('mqtt', location.href).href.replace(/^http/, 'ws');
  const client = new Client({
    key,
    secret: lastingSecret(),
    inbox: randomToken(),
    now: () => performance.now(),
    // MQTT.js mangles an IPv6 address that it parses, so it is given the real one only afterwards.
    transport: mqttTransport((options) =>
      mqtt.connect('ws://sala', { ...options, transformWsUrl: () => url }),
    ),
  });

  let showing = true;
  function renewLease(): void {
    const name = client.name.value;
    if (name !== null && client.link.value !== 'replaced') leaseKey(key, name, showing ? LEASE_MS : 0);
  }
  for (const type of ['pageshow', 'pagehide']) {
    addEventListener(type, () => {
      showing = type === 'pageshow';
      renewLease();
    });
  }

  new Heartbeat().addEventListener('message', ({ data: sentAt }: MessageEvent<number>) => {
    // After a stall, an old beat is ahead of the server's answers, and would take them for silence.
    if (Date.now() - sentAt > STALE_BEAT_MS) return;
    client.beat();
    renewLease();
  });
  return client;
}
