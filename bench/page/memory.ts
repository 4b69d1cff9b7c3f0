// What the page keeps after a lesson of short rounds, with every game and the screens between them.

import { ArcadePage } from '#tests/browser/pages/arcade.ts';
import { TablePage } from '#tests/browser/pages/table.ts';
import { type Laptop, withLaptop } from './laptop.ts';
import { BRIEF } from './variants.ts';
import type { Verdict } from './verdict.ts';

const ROUNDS = 20;
const ROUNDS_AT_A_TABLE = 2;
/** Caches of the engine's own settle more slowly than the page's. */
const HEAP_SLACK = 0.02;
const GAMES = ['noodle', 'conquista', 'raycast'];
const SCREENS = ['#/history', '#/standings', '#/profile'];

interface Snapshot {
  readonly snapshot: { readonly meta: { readonly node_fields: string[]; readonly node_types: [string[]] } };
  readonly nodes: readonly number[];
}

/** In MB. The engine goes on compiling for as long as a page runs, and its code is counted apart. */
async function weighHeap({ devtools }: Laptop): Promise<{ data: number; code: number }> {
  const chunks: string[] = [];
  const keep = ({ chunk }: { chunk: string }): unknown => chunks.push(chunk);
  devtools.on('HeapProfiler.addHeapSnapshotChunk', keep);
  await devtools.send('HeapProfiler.takeHeapSnapshot');
  devtools.off('HeapProfiler.addHeapSnapshotChunk', keep);
  const { snapshot, nodes }: Snapshot = JSON.parse(chunks.join(''));
  const { node_fields: fields, node_types: types } = snapshot.meta;
  const [type, size] = [fields.indexOf('type'), fields.indexOf('self_size')];
  const heap = { data: 0, code: 0 };
  for (let at = 0; at < nodes.length; at += fields.length)
    heap[types[0][nodes[at + type] ?? 0] === 'code' ? 'code' : 'data'] += (nodes[at + size] ?? 0) / 1e6;
  return heap;
}

async function weigh(laptop: Laptop) {
  await laptop.page.waitForTimeout(1500);
  await laptop.devtools.send('HeapProfiler.collectGarbage');
  return { ...(await weighHeap(laptop)), ...(await laptop.devtools.send('Memory.getDOMCounters')) };
}

/** From home to a table, through its rounds, and home again by way of another screen. */
async function visit({ page }: Laptop, turn: number): Promise<void> {
  const go = (hash: string): Promise<void> => page.evaluate((to) => location.assign(to), hash);
  const table = new TablePage(page);
  await go(`#/${GAMES[turn % GAMES.length]}`);
  await table.addBot('Hard');
  for (let round = 0; round < ROUNDS_AT_A_TABLE; round++) {
    await table.readyButton.click();
    await table.expectPhase('countdown');
    await page.locator('.stage canvas').waitFor();
    await table.result.waitFor();
  }
  await go(SCREENS[turn % SCREENS.length] ?? '');
  await page.locator('.records-sections, .profile').waitFor();
  await go('#/');
  await new ArcadePage(page).card('Conquista').waitFor();
}

export async function* measureMemory(): AsyncGenerator<Verdict> {
  const [before, after] = await withLaptop(BRIEF, async (laptop) => {
    await ArcadePage.enter(laptop.page, 'Ana');
    // Each game loads its code and art once. Both weighings follow the same game.
    for (let turn = 1; turn <= GAMES.length; turn++) await visit(laptop, turn);
    const warm = await weigh(laptop);
    for (let turn = 0; turn < ROUNDS / ROUNDS_AT_A_TABLE; turn++) await visit(laptop, turn);
    return [warm, await weigh(laptop)];
  });
  const change = (key: keyof typeof before, digits: number): string =>
    `${before[key].toFixed(digits)} to ${after[key].toFixed(digits)}`;
  yield {
    what: `Heap over ${ROUNDS} rounds`,
    target: `within ${100 * HEAP_SLACK}%`,
    measured: `${change('data', 2)} MB, and compiled code ${change('code', 2)} MB`,
    met: after.data <= before.data * (1 + HEAP_SLACK),
  };
  for (const [what, key] of [
    ['DOM nodes', 'nodes'],
    ['Listeners', 'jsEventListeners'],
  ] as const)
    yield {
      what: `${what} over ${ROUNDS} rounds`,
      target: 'no more',
      measured: change(key, 0),
      met: after[key] <= before[key],
    };
}
