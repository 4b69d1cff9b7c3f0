// Rows whose load is a crowded lobby, or someone in it who does nothing.

import { setTimeout as sleep } from 'node:timers/promises';
import { MAX_LISTED_NAMES } from '#common/protocol/limits.ts';
import { MAIN_TABLE, topics } from '#common/protocol/topics.ts';
import type { MatchView } from '#common/protocol/view.ts';
import { COMMANDS_A_SECOND, Crowd } from '../crowd.ts';
import { openPages } from '../pages.ts';
import { atLeast, atMost, LOAD_SECONDS, MB, type Row, under } from '../row.ts';
import { TABLES } from './tables.ts';

const SETTLE_MS = 2000;
const READY_WITHIN_SECONDS = 60;
/** For the countdown that follows, and for views that come once a second. */
const SLACK_SECONDS = 6;

function idlePages(name: string, count: number, tables: number, mbASecond: number): Row {
  return {
    name,
    async run(rig) {
      await (await Crowd.connect(rig)).openTables(tables, { game: 'noodle' });
      const pages = await openPages(rig, count);
      await sleep(SETTLE_MS);
      await rig.measure();
      const received = (): number => pages.reduce((bytes, { wire }) => bytes + wire.bytesIn, 0);
      const [before, began] = [received(), performance.now()];
      await sleep(1000 * LOAD_SECONDS);
      const rate = (1000 * (received() - before)) / (performance.now() - began);
      const informed = pages.filter(({ client: { link, matches, online } }) => {
        return link.value === 'online' && matches.value.length > tables && online.value.length >= count;
      });
      return [under(mbASecond, rate / MB, 'MB/s'), atLeast(count, informed.length, 'pages with both lists')];
    },
  };
}

export const lobbyRows: readonly Row[] = [
  {
    name: 'hello-flood',
    async run(rig) {
      const [owners, crowd] = [await Crowd.connect(rig), await Crowd.connect(rig)];
      await owners.openTables(TABLES, { game: 'noodle' });
      await rig.measure();
      crowd.flood(COMMANDS_A_SECOND, (count) => {
        const key = count % MAX_LISTED_NAMES;
        crowd.send(key, { type: 'hello', name: crowd.nameOf(key) });
      });
      await sleep(1000 * LOAD_SECONDS);
      return [owners.answered(TABLES, 'joined'), crowd.answered(COMMANDS_A_SECOND, 'welcome')];
    },
  },
  idlePages('idle-300', 300, 50, 0.4),
  idlePages('idle-1500', 1500, TABLES, 2),
  {
    name: 'idle-seat',
    async run(rig) {
      const crowd = await Crowd.connect(rig);
      const main = { game: 'conquista', match: MAIN_TABLE };
      for (const key of [0, 1, 2]) {
        await crowd.ask(key, { type: 'join', name: crowd.nameOf(key) }, main);
        crowd.keep(key);
      }
      for (const key of [1, 2]) crowd.send(key, { type: 'ready' }, main);
      await rig.measure();
      const began = performance.now();
      const seconds = (): number => (performance.now() - began) / 1000;
      let [shown, freedAt] = [0, Infinity];
      const started = new Promise<boolean>((resolve) => {
        crowd.onMessage = (_topic, payload) => {
          const { readyWithin, players, phase }: MatchView = JSON.parse(payload.toString());
          shown = Math.max(shown, readyWithin ?? 0);
          if (!players.some(({ name }) => name === crowd.nameOf(0))) freedAt = Math.min(freedAt, seconds());
          if (phase === 'playing') resolve(true);
        };
      });
      crowd.wire.subscribe(topics.players(main));
      const ok = await Promise.race([started, sleep(1000 * (READY_WITHIN_SECONDS + SLACK_SECONDS), false)]);
      return [
        atLeast(READY_WITHIN_SECONDS - 1, shown, 's shown'),
        atMost(1, Math.abs(freedAt - READY_WITHIN_SECONDS), 's between that and the freed seat'),
        { ok, text: ok ? 'the others play' : 'the others still wait' },
      ];
    },
  },
];
