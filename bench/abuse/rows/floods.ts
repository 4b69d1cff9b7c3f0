// Rows whose load is one costly command or request, as fast as the limits allow.

import { setTimeout as sleep } from 'node:timers/promises';
import mqttPacket from 'mqtt-packet';
import { MAX_SUBSCRIPTIONS } from '#broker/limits.ts';
import { CHAT_HISTORY, MAX_CHAT_LENGTH } from '#common/protocol/limits.ts';
import { topics } from '#common/protocol/topics.ts';
import { PUBLISH_LIMITS } from '#room/maps/publishing/limits.ts';
import { COMMANDS_A_SECOND, type Command, Crowd } from '../crowd.ts';
import { DENSE_MAP, denseMap, publish } from '../dense-map.ts';
import { openPages } from '../pages.ts';
import { pipeline } from '../pipeline.ts';
import { atLeast, MB, type Rig, type Row, under } from '../row.ts';

const FLOOD_SECONDS = 6;
const LONGEST_LINE = '語'.repeat(MAX_CHAT_LENGTH);
/** Enough that none of them meets a key's own limit. */
const KEYS = COMMANDS_A_SECOND;
/** Nearly all that a filter's length allows. */
const FILTER_LEVELS = 100;

async function namedCrowd(rig: Rig, keys: number): Promise<Crowd> {
  const crowd = await Crowd.connect(rig);
  for (let key = 0; key < keys; key++) await crowd.ask(key, { type: 'hello', name: crowd.nameOf(key) });
  return crowd;
}

/** The owners of 300 tables change them in turn. `pass` counts the times that each has done so. */
function churn(name: string, options: object, change: (pass: number) => Command): Row {
  return {
    name,
    async run(rig) {
      const [crowd, watcher] = [await Crowd.connect(rig), await rig.connect()];
      const tables = await crowd.openTables(300, options);
      const views = new Set<string>();
      watcher.onMessage = (_topic, payload) => views.add(payload.toString());
      watcher.subscribe(...tables.slice(0, 1).map(topics.players));
      await rig.measure();
      crowd.flood(900, (count) => {
        const table = tables[count % tables.length];
        if (table) crowd.send(table.owner, change(Math.floor(count / tables.length)), table);
      });
      await sleep(1000 * FLOOD_SECONDS);
      return [crowd.answered(300, 'joined'), atLeast(2, views.size, 'different views of one table')];
    },
  };
}

export const floodRows: readonly Row[] = [
  {
    name: 'chat-flood',
    async run(rig) {
      const [page] = await openPages(rig, 100);
      const crowd = await namedCrowd(rig, KEYS);
      await rig.measure();
      const before = page?.wire.bytesIn ?? 0;
      // A connection may send 1 MiB a second.
      crowd.flood(600, (count) => crowd.send(count % KEYS, { type: 'chat', text: LONGEST_LINE, ref: count }));
      await sleep(1000 * FLOOD_SECONDS);
      const rate = ((page?.wire.bytesIn ?? 0) - before) / FLOOD_SECONDS;
      return [crowd.answered(10, 'said'), under(0.1, rate / MB, 'MB/s to each of 100 pages')];
    },
  },
  {
    name: 'chat-history',
    async run(rig) {
      for (let line = 0; line < CHAT_HISTORY; line++) {
        await (await namedCrowd(rig, 1)).ask(0, { type: 'chat', text: LONGEST_LINE });
      }
      const crowd = await Crowd.connect(rig);
      await rig.measure();
      crowd.flood(COMMANDS_A_SECOND, (count) => crowd.send(count % KEYS, { type: 'chat_history' }));
      await sleep(1000 * FLOOD_SECONDS);
      return [crowd.answered(CHAT_HISTORY, 'chat_history')];
    },
  },
  {
    name: 'keyframes',
    async run(rig) {
      await publish(rig, denseMap(100));
      const crowd = await Crowd.connect(rig);
      const [table] = await crowd.openTables(1, { game: 'raycast', map: DENSE_MAP });
      await rig.measure();
      crowd.flood(COMMANDS_A_SECOND, (count) => crowd.send(count % KEYS, { type: 'watch' }, table));
      await sleep(1000 * FLOOD_SECONDS);
      return [crowd.answered(100, 'keyframe')];
    },
  },
  churn('map-churn', { game: 'raycast' }, (pass) => ({
    type: 'settings',
    map: pass % 2 ? 'keep' : 'citadel',
  })),
  churn('bot-churn', { game: 'conquista' }, (pass) => {
    return pass % 14 < 7 ? { type: 'add_bot' } : { type: 'kick', seat: 14 - (pass % 14) };
  }),
  {
    name: 'next-table',
    async run(rig) {
      const crowd = await Crowd.connect(rig);
      await rig.measure();
      crowd.flood(COMMANDS_A_SECOND, (count) => {
        const [key, type] = [count % 3000, count % 7 === 0 ? 'queue' : 'next_table'];
        crowd.send(key, { type, game: 'conquista', name: crowd.nameOf(key) });
      });
      await sleep(1000 * FLOOD_SECONDS);
      return [crowd.answered(100, 'joined')];
    },
  },
  {
    name: 'shared-inbox',
    async run(rig) {
      const crowd = await Crowd.connect(rig);
      let heard = 0;
      for (let reader = 0; reader < 1000; reader++) {
        const wire = await rig.connect();
        wire.onMessage = () => heard++;
        wire.subscribe(topics.inbox(crowd.inbox));
      }
      await rig.measure();
      crowd.flood(COMMANDS_A_SECOND, (count) => crowd.send(count % KEYS, { type: 'ping' }));
      await sleep(1000 * FLOOD_SECONDS);
      return [crowd.answered(10, 'pong'), atLeast(1000, heard, 'copies')];
    },
  },
  {
    name: 'subscriptions',
    async run(rig) {
      const wire = await rig.connect();
      const filters = Array.from({ length: MAX_SUBSCRIPTIONS }, (_, at) => {
        return `${String(at).padStart(4, '0')}${'/+'.repeat(FILTER_LEVELS - 1)}`;
      });
      const subscriptions = filters.map((topic) => ({ topic, qos: 0 as const }));
      const both = Buffer.concat([
        mqttPacket.generate({ cmd: 'subscribe', messageId: 1, subscriptions }),
        mqttPacket.generate({ cmd: 'unsubscribe', messageId: 2, unsubscriptions: filters }),
      ]);
      await rig.measure();
      rig.every(1, () => {
        for (let pair = 0; pair < 8; pair++) wire.write(both);
      });
      await sleep(1000 * FLOOD_SECONDS);
      return [atLeast(10 * filters.length, wire.bytesIn, 'bytes of acknowledgements')];
    },
  },
  {
    name: 'http-pipelines',
    async run(rig) {
      await rig.measure();
      const paths = ['/api/asyncapi.json', '/api/maps/conquista/symmetric', '/metrics'];
      const pipelines = paths.map((path) => ({ path, answers: pipeline(rig, path, 1500) }));
      await sleep(1000 * FLOOD_SECONDS);
      return pipelines.map(({ path, answers }) => atLeast(10, answers.served, `of \`${path}\``));
    },
  },
  {
    name: 'uploads',
    async run(rig) {
      await rig.measure();
      const uploads = Array.from({ length: PUBLISH_LIMITS.uploadBurst }, () => publish(rig, denseMap(100)));
      await sleep(1000 * FLOOD_SECONDS);
      const taken = (await Promise.all(uploads)).filter((status) => status < 300);
      return [atLeast(10, taken.length, 'maps published')];
    },
  },
];
