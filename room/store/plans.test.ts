// No statement may cost more as the data grows. The store is put through all that it does, and SQLite is
// asked how it would run each statement that it was sent.

import { readdir, readFile } from 'node:fs/promises';
import { expect, it, onTestFinished, vi } from 'vitest';
import { sampleCup } from '#common/cup/testing/sample-cup.ts';
import { storeWriter } from './batch-writer.ts';
import { checkpointMap, listCheckpoints, readCheckpointMap, readCheckpointState } from './checkpoints.ts';
import { loadPeople } from './person.ts';
import { loadPlacements } from './placements.ts';
import { pruneReplays } from './replay-budget.ts';
import type { Statement } from './sqlite.ts';
import type { Store } from './store.ts';
import { fillStore, openTestStore, scratchData } from './testing/test-store.ts';

/** With a row for each running match or game, or just one. */
const SMALL = ['checkpoints', 'checkpoint_maps', 'placements', 'switches', 'replay_total'];
/** Their job is every row: two loads at the start, the host's reset, and the list of leagues. */
const WHOLE = [
  /^SELECT .* FROM (published_maps ORDER BY \w+|people)$/,
  /game = coalesce/,
  /^SELECT DISTINCT league/,
];
/** Not tables, but what a statement was given or has already narrowed. */
const DERIVED = /^(SCAN|SEARCH) (json_each|found|CONSTANT ROW|\(subquery-\d+\))/;

async function useEverything(store: Store): Promise<void> {
  const { data, chat, maps, rounds, cups, ratings, people, switches } = store;
  const address = { game: 'tally', match: 'main' };
  const [ana, ben] = ['Ana', 'Ben'].map((name) => people.add({ name }));
  const entrants = [ana, ben].map(({ id }, place) => ({ person: id, place, won: false }));
  const write = storeWriter(store, 1e9);
  await write([
    {
      address,
      opening: { ...address, id: 'new', title: '', map: '', players: [], tickRate: 30 },
      chunk: { round: 'new', firstTick: 1, lastTick: 1, frames: new Uint8Array(1) },
      ending: { round: 'new', at: 1, result: { ranking: entrants }, entrants },
      checkpoint: { ...address, stateVersion: '1', people: '[]', state: '{}', map: checkpointMap({}) },
      placement: { worker: 'w', epoch: 1, serial: 1 },
      cup: sampleCup('points', 2, [2], { league: 'Term' }),
    },
  ]);
  const [checkpoint] = await listCheckpoints(data);
  await readCheckpointState(data, checkpoint);
  await readCheckpointMap(data, checkpoint.mapHash);
  await loadPlacements(data);
  await write([{ address, checkpoint: null, placement: null }]);

  await rounds.running();
  for (const game of [undefined, 'noodle'])
    for (const before of [undefined, 'r2'])
      for (const all of [false, true])
        for (const person of [undefined, ana.id]) await rounds.list({ limit: 9, game, before, person, all });
  await rounds.replay('r1');
  // It lacks its first tick.
  await rounds.replay('new');
  await pruneReplays(data, 0);

  await Promise.all([
    cups.latest(),
    cups.list(9),
    cups.list(9, 'c'),
    cups.get('c'),
    cups.leagues(),
    cups.league('Term'),
  ]);
  await ratings.leaders('tally', 9, 1);
  await Promise.all([ratings.of(ana), ratings.tallies([ana]), ratings.shown('tally', [ana.id])]);
  for (const game of ['tally', undefined]) await ratings.reset(game);

  await chat.add('topic', { id: 'id', name: 'Ana', text: 'Hi', at: 1 });
  await Promise.all([
    chat.topics(),
    chat.latest('topic', 9),
    chat.delete('topic', { text: 'Hi', at: 1 }),
    chat.clear('topic'),
  ]);

  const map = { game: 'tally', id: 'm', name: 'M', author: 'a', yaml: '', updatedAt: 1 };
  await Promise.all([maps.put(map), maps.all(), maps.remove(map)]);
  people.merge(ben, ana);
  await Promise.all([people.saved(), loadPeople(data), switches.set({ paused: true }), switches.load()]);
}

async function statementsRun(store: Store): Promise<Statement[]> {
  const [write, query, read] = (['write', 'query', 'read'] as const).map((use) => vi.spyOn(store.data, use));
  onTestFinished(() => void vi.restoreAllMocks());
  await useEverything(store);
  const asked = [...query.mock.calls, ...read.mock.calls].map(([sql, ...values]) => ({ sql, values }));
  const all = [...asked, ...write.mock.calls.flatMap(([statements]) => statements)];
  return [...new Map(all.map((one) => [one.sql, one])).values()].filter(
    ({ sql }) => !sql.startsWith('PRAGMA'),
  );
}

it('runs no statement that scans or sorts a growing table, or filters a list by hand', async () => {
  const store = await openTestStore(await scratchData());
  await fillStore(store.data, { rounds: 3 });
  const statements = await statementsRun(store);

  const faults: string[] = [];
  for (const { sql, values = [] } of statements) {
    const plan = await store.data.query<{ detail: string }>(`EXPLAIN QUERY PLAN ${sql}`, ...values);
    const steps = plan.map(({ detail }) => detail);
    if (WHOLE.some((whole) => whole.test(sql)) || steps.every((step) => !/SCAN|SEARCH/.test(step))) continue;
    const small = steps.some((step) => SMALL.includes(step.split(' ')[1]));
    const wrong = steps.filter((step) => {
      if (DERIVED.test(step)) return false;
      if (step.startsWith('SCAN')) return !SMALL.includes(step.split(' ')[1]);
      if (step.includes('TEMP B-TREE')) return !small && !steps.some((other) => DERIVED.test(other));
      return step.includes('AUTOMATIC') || (step.startsWith('SEARCH') && !step.includes('USING'));
    });
    // A search by position alone would read every round to find those of a rare kind.
    const list = steps.find((step) => step.startsWith('SEARCH rounds')) ?? '';
    if (sql.includes('FROM round_people') && !steps[0].includes('person=')) wrong.push(steps[0]);
    if (/replayBytes FROM rounds WHERE.* rounds.game = /.test(sql) && !list.includes('game='))
      wrong.push(list);
    if (/replayBytes FROM rounds WHERE.*result IS NOT NULL/.test(sql) && !list.includes('results_by'))
      wrong.push(list);
    if (/replay_bytes > 0.*ORDER BY/.test(sql) && !list.includes('replays_by')) wrong.push(list);
    faults.push(...wrong.map((step) => `${step}: ${sql}`));
  }
  expect(faults).toEqual([]);

  // So that a statement which is added to the store is added above too.
  const folder = new URL('.', import.meta.url);
  const sources = (await readdir(folder)).filter((name) => /(?<!\.test|^schema)\.ts$/.test(name));
  for (const name of sources) {
    const source = await readFile(new URL(name, folder), 'utf8');
    for (const [, start] of source.matchAll(
      /['`]((?:SELECT|INSERT|REPLACE|UPDATE|DELETE|WITH) [^'`$\n]*)/g,
    )) {
      expect(
        statements.some(({ sql }) => sql.startsWith(start)),
        `${name} never ran ${start}`,
      ).toBe(true);
    }
  }
});
