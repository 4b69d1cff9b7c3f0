// The same cases against Mosquitto, as a check that they ask only what the standards do.

import { connectAsync } from 'mqtt';
import { afterAll, beforeAll, onTestFinished } from 'vitest';
import { type Mosquitto, startMosquitto } from '../support/mosquitto.ts';
import { COMMAND } from './case.ts';
import { conformance } from './suite.ts';

let mosquitto: Mosquitto;
beforeAll(async () => {
  mosquitto = await startMosquitto({ open: true });
});
afterAll(() => mosquitto.close());

conformance(
  async () => {
    const room = await connectAsync(mosquitto.mqttUrl, { reconnectPeriod: 0 });
    room.stream.setNoDelay(true);
    onTestFinished(() => room.endAsync(true));
    const commands: string[] = [];
    room.on('message', (_topic, payload) => commands.push(`${payload}`));
    await room.subscribeAsync(`${COMMAND}/#`);
    // Mosquitto reads a connection in order, so its answer shows that it has dealt with all before.
    const caughtUp = () => room.unsubscribeAsync('nothing');
    return {
      ports: {
        mqtt: Number(new URL(mosquitto.mqttUrl).port),
        ws: Number(new URL(mosquitto.webSocketUrl).port),
      },
      async publish(topic, payload) {
        room.publish(topic, payload);
        await caughtUp();
      },
      commands: () => caughtUp().then(() => commands),
    };
  },
  (one) => (one.mosquitto ? 'skip' : 'pass'),
);
