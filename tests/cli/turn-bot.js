// A program that takes turns over MQTT, or with `stdio` over its pipes. Both ways it upgrades a city that is not its own.

import { createInterface } from 'node:readline';
import mqtt from 'mqtt';

const answer = ({ turn }) => ({
  type: 'turn',
  turn,
  commands: [{ type: 'upgrade', city: turn % 2 }],
  notes: `turn ${turn}`,
});

if (process.argv[2] === 'stdio') {
  for await (const line of createInterface({ input: process.stdin })) {
    const message = JSON.parse(line);
    if (message.type === 'view') console.log(JSON.stringify(answer(message)));
  }
} else {
  const { SALA_BROKER, SALA_GAME, SALA_MATCH, SALA_NAME } = process.env;
  const [key, inbox] = ['a-key-that-is-long-enough', 'an-inbox-of-my-own'];
  const client = await mqtt.connectAsync(SALA_BROKER);
  const say = (command) =>
    client.publish(`clients/${SALA_GAME}/sala/${SALA_MATCH}`, JSON.stringify({ key, inbox, ...command }));
  client.on('message', (_topic, payload) => {
    const message = JSON.parse(payload);
    if (message.type === 'view') say(answer(message));
    if (message.type === 'result') process.exit(0);
  });
  await client.subscribeAsync(`clients/inbox/${inbox}`);
  say({ type: 'join', name: SALA_NAME, lockstep: true });
}
