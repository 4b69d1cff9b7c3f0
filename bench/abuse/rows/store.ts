// Rows whose load falls on the store.

import { get } from 'node:http';
import { setTimeout as sleep } from 'node:timers/promises';
import { topics } from '#common/protocol/topics.ts';
import type { MatchView } from '#common/protocol/view.ts';
import { Crowd } from '../crowd.ts';
import { LONG_REPLAY, writeHistory } from '../history.ts';
import { pipeline } from '../pipeline.ts';
import { atLeast, LOAD_SECONDS, type Rig, type Row } from '../row.ts';
import { HOST } from '../server.ts';

const DOWNLOADS = 40;
const ENDING_TOGETHER = 60;

/** Whether all of it came. */
function downloadReplay({ port, signal }: Rig): Promise<boolean> {
  const { id, seconds, bytesASecond } = LONG_REPLAY;
  return new Promise((resolve) => {
    get({ host: HOST, port, path: `/api/replays/${id}`, agent: false, signal }, (answer) => {
      let bytes = 0;
      answer.on('data', (chunk: Buffer) => {
        bytes += chunk.length;
      });
      answer.on('close', () => resolve(answer.complete && bytes >= seconds * bytesASecond));
    }).on('error', () => resolve(false));
  });
}

export const storeRows: readonly Row[] = [
  {
    name: 'results-reads',
    prepare: writeHistory,
    async run(rig) {
      await rig.measure();
      const answers = pipeline(rig, '/api/results?game=noodle', 1500);
      await sleep(6000);
      return [atLeast(1, answers.served, 'requests served')];
    },
  },
  {
    name: 'replay-downloads',
    prepare: writeHistory,
    async run(rig) {
      await rig.measure();
      const downloads = Promise.all(Array.from({ length: DOWNLOADS }, () => downloadReplay(rig)));
      await sleep(1000 * LOAD_SECONDS);
      return [atLeast(DOWNLOADS, (await downloads).filter(Boolean).length, 'whole downloads')];
    },
  },
  {
    name: 'results-together',
    prepare: writeHistory,
    async run(rig) {
      const crowd = await Crowd.connect(rig);
      const tables = await crowd.openTables(ENDING_TOGETHER, { game: 'raycast', timeLimit: 0.05, delay: 0 });
      const savedAtFirst = new Map<string, boolean>();
      crowd.onMessage = (topic, payload) => {
        const { result }: MatchView = JSON.parse(payload.toString());
        if (result && !savedAtFirst.has(topic)) savedAtFirst.set(topic, result.saved === true);
      };
      crowd.wire.subscribe(...tables.map(topics.players));
      await rig.measure();
      for (const table of tables) crowd.startWithBots(table, 1, 1);
      await sleep(1000 * LOAD_SECONDS);
      const saved = [...savedAtFirst.values()].filter(Boolean).length;
      return [
        atLeast(ENDING_TOGETHER, savedAtFirst.size, 'results'),
        atLeast(ENDING_TOGETHER, saved, 'first shown as saved'),
      ];
    },
  },
];
