// A bot that makes no move, and behaves as its argument says. It prints all that it is told but views.
// Every copy has the same key and inbox, as pupils' copies of one example might.

import mqtt from 'mqtt';

const { SALA_BROKER, SALA_GAME, SALA_MATCH, SALA_NAME } = process.env;
const [habit, rival] = process.argv.slice(2);
const [key, inbox] = ['the-key-that-everyone-copied', 'copied-inbox'];
const client = await mqtt.connectAsync(SALA_BROKER);
const say = (command) =>
  client.publish(`clients/${SALA_GAME}/sala/${SALA_MATCH}`, JSON.stringify({ key, inbox, ...command }));
const pinging = setInterval(() => say({ type: 'ping' }), 500);

const inPlay = {
  crash() {
    throw new Error('out of ideas');
  },
  hang: () => clearInterval(pinging),
  leave: () => say({ type: 'leave' }),
  flood: () => Array.from({ length: 2000 }, () => say({ type: 'ping' })),
  babble: () => client.publish('no/such/topic', Buffer.alloc(60_000), () => setImmediate(inPlay.babble)),
  shout: () => process.stdout.write('a'.repeat(12_000_000)),
  meddle: () => [0, 1].map((seat) => say({ type: 'kick', seat })),
};

let playing = false;
client.on('message', (_topic, payload) => {
  const message = JSON.parse(payload);
  if (!['view', 'map', 'pong'].includes(message.type)) console.log(`${payload}`);
  if (message.result) process.exit(0);
  if (message.phase !== 'playing' || playing) return;
  playing = true;
  console.log('playing');
  inPlay[habit]?.();
});
await client.subscribeAsync(`clients/inbox/${inbox}`);

say({ type: 'join', name: rival ?? SALA_NAME, feed: true });
if (habit === 'meddle') {
  say({ type: 'join', name: rival, key: 'a-second-key-for-the-other-seat' });
  for (const type of ['add_bot', 'settings', 'start']) say({ type });
}
say({ type: 'ready' });
