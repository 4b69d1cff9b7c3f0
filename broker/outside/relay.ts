// Keeps an outside broker behind Sala's own listeners. Players connect to the embedded broker, with its access
// rules and limits, and only the front and its workers connect to the outside one. That is how to use a broker
// which cannot refuse a wildcard, such as NATS.

import { topicAccess, topics, WRITE_FILTERS } from '#common/protocol/topics.ts';
import type { BrokerLink } from '../link.ts';

const DRAINED = 'sala/drained';
const DRAIN_WITHIN_MS = 1000;
/** They cover all that players may read, and some commands too. */
const TO_PLAYERS = [
  'clients/+/+',
  'clients/+/+/+',
  topics.liveStream('+'),
  topics.watchStream({ game: '+', match: '+' }),
];

/** The room runs on `outside`, and players reach it through `embedded`. */
export function relayed(outside: BrokerLink, embedded: BrokerLink): BrokerLink {
  for (const filter of WRITE_FILTERS) {
    embedded.bus.subscribe(filter, (topic, payload, excess, _sender, reply) => {
      // The outside broker cannot carry that mark, so a command over its connection's limit ends here.
      if (!excess) outside.bus.publish(topic, payload, reply);
    });
  }
  for (const filter of TO_PLAYERS) {
    outside.bus.subscribe(filter, (topic, payload, _excess, _sender, reply) => {
      const access = topicAccess(topic);
      if (access === 'public' || access === 'exact') embedded.bus.publish(topic, payload, reply);
    });
  }
  return {
    ...outside,
    traffic: embedded.traffic,
    listener: embedded.listener,
    address: embedded.address,
    async open(web) {
      await outside.open(web);
      await embedded.open(web);
    },
    async close() {
      await drain(outside);
      await Promise.all([outside.close(), embedded.close()]);
    },
  };
}

/** Waits for what the room has published, its goodbye included, to come back from the outside broker. */
async function drain({ bus, outside }: BrokerLink): Promise<void> {
  if (!outside?.connected) return;
  await new Promise<void>((resolve) => {
    bus.subscribe(DRAINED, () => resolve());
    bus.publish(DRAINED, '');
    setTimeout(resolve, DRAIN_WITHIN_MS).unref();
  });
}
