import { readdir, readFile } from 'node:fs/promises';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { tally } from '#common/match/testing/tally.ts';
import { LOBBY, startTestRoom } from '../support/test-room.ts';

const BALLAST = 'x'.repeat(300_000);

/** Three large matches, and then a small one. A goal of 99 makes a state large, and each of its ticks take 2 ms. */
async function restartWith(heapShare: (moreBytes?: number) => number) {
  let spent = 0;
  const game = {
    ...tally,
    setup: (terms) => ({ ...tally.setup(terms), ballast: terms.settings.goal === 99 ? BALLAST : '' }),
    step({ state }) {
      if (state.ballast) spent += 2;
    },
  };
  const before = await startTestRoom({ games: [game] });
  const owners = [];
  for (const [index, goal] of [99, 99, 99, 10].entries()) {
    const owner = await before.program();
    const { match } = await owner.send(LOBBY, 'create', { name: `Owner ${index}`, game: 'tally', goal });
    owners.push({ key: owner.key, match });
    await before.pass(0.1);
  }
  const after = await startTestRoom({
    games: [game],
    store: before.store,
    meter: { time: () => spent, heapShare },
  });
  const back = after.room.overview().matches.flatMap(({ match }) => (match === 'main' ? [] : match));
  const folder = join(before.store.data.path, 'set-aside');
  const files = await Promise.all(
    (await readdir(folder)).map((name) => readFile(join(folder, name), 'utf8')),
  );
  return { ...after, owners, back, files };
}

test('checkpoints that the heap cannot hold are set aside whole, and their players are told', async () => {
  const { owners, back, files, logged, program } = await restartWith((more = 0) => more / 1e6);
  expect(back).toEqual([owners[3].match]);
  expect(files.map((file) => file.includes(BALLAST))).toEqual([true, true, true]);
  expect(logged.filter((line) => line.includes('more memory than is left, and was set aside'))).toHaveLength(
    3,
  );
  const owner = await program(owners[0].key);
  expect(await owner.send(LOBBY, 'ping')).toMatchObject({ type: 'unseated', match: owners[0].match });
});

test('large checkpoints come back only as far as there is time for their ticks', async () => {
  const { owners, back, files, logged } = await restartWith(() => 0);
  expect([back.length, files.length]).toEqual([2, 2]);
  expect(back).toContain(owners[3].match);
  expect(logged.filter((line) => line.includes('more time for its ticks'))).toHaveLength(2);
});
