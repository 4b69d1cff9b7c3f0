// Rows whose load is the tables that one client opens.

import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import { COUNTDOWN_MS, MAX_MATCHES } from '#common/protocol/limits.ts';
import { topics } from '#common/protocol/topics.ts';
import type { MatchListing } from '#common/protocol/view.ts';
import { Crowd } from '../crowd.ts';
import { DENSE_MAP, denseMap, MOST_BULLETS, publishDensest } from '../dense-map.ts';
import { atLeast, type Finding, LOAD_SECONDS, MB, type Rig, type Row, under } from '../row.ts';

/** The honest player has the other. */
export const TABLES = MAX_MATCHES - 1;
const BOTS = 15;
const HARD = 3;
const ENDLESS = { game: 'raycast', lives: 'unlimited', timeLimit: 60, delay: 0 };
const WATCHER_MB_A_SECOND = 1;

async function openDenseTables(rig: Rig, ...refusals: string[]): Promise<Finding> {
  const crowd = await Crowd.connect(rig);
  await rig.measure();
  await Promise.all([crowd.openTables(TABLES, { ...ENDLESS, map: DENSE_MAP }), sleep(1000 * LOAD_SECONDS)]);
  return crowd.answered(TABLES, 'joined', 'server_busy', ...refusals);
}

/** Of the crowd's own, as the lobby lists them. */
async function botsInPlay(crowd: Crowd, map: string): Promise<number> {
  crowd.wire.subscribe(topics.matches);
  const listings = await new Promise<MatchListing[]>((resolve) => {
    crowd.onMessage = (_topic, payload) => resolve(JSON.parse(payload.toString()));
  });
  const playing = listings.filter((listing) => listing.map === map && listing.phase === 'playing');
  return playing.reduce((bots, { players }) => bots + players - 1, 0);
}

export const tableRows: readonly Row[] = [
  {
    name: 'dense-map',
    run: async (rig) => [atLeast(1, await publishDensest(rig), 'bullets'), await openDenseTables(rig)],
  },
  {
    name: 'dense-file',
    prepare(dataFolder) {
      const folder = join(dataFolder, 'own-maps');
      mkdirSync(folder);
      writeFileSync(join(folder, `${DENSE_MAP}.yaml`), denseMap(MOST_BULLETS));
      return ['--maps', folder];
    },
    // To leave such a file out is a right outcome too.
    run: async (rig) => [await openDenseTables(rig, 'no_such_map')],
  },
  {
    name: 'dense-bots',
    async run(rig) {
      const bullets = await publishDensest(rig);
      const [crowd, watcher] = [await Crowd.connect(rig), await rig.connect()];
      const tables = await crowd.openTables(3, { ...ENDLESS, map: DENSE_MAP });
      for (const table of tables) crowd.startWithBots(table, BOTS, HARD);
      await sleep(COUNTDOWN_MS);
      await rig.measure();
      let views = 0;
      watcher.onMessage = () => views++;
      watcher.subscribe(...tables.slice(0, 1).map(topics.players));
      await sleep(1000 * LOAD_SECONDS);
      return [
        under(WATCHER_MB_A_SECOND, watcher.bytesIn / MB / LOAD_SECONDS, 'MB/s to a JSON watcher'),
        atLeast(LOAD_SECONDS, views, 'views'),
        atLeast(1, bullets, 'bullets'),
        atLeast(BOTS, await botsInPlay(crowd, DENSE_MAP), 'bots in play'),
      ];
    },
  },
  {
    name: 'bot-tables',
    async run(rig) {
      const crowd = await Crowd.connect(rig);
      await rig.measure();
      await crowd.openTables(100, { ...ENDLESS, map: 'citadel' }, (table) => {
        crowd.startWithBots(table, BOTS, HARD);
      });
      await sleep(COUNTDOWN_MS + 1000 * LOAD_SECONDS);
      return [
        crowd.answered(100, 'joined', 'server_busy'),
        atLeast(BOTS, await botsInPlay(crowd, 'citadel'), 'bots in play'),
      ];
    },
  },
];
