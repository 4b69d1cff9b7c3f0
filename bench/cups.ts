// `npm run bench:cups`: the longest that one step of a large cup keeps the main thread. See docs/reference/performance.md.

import { advance, begin, changeTable, renumbered } from '#common/cup/progress.ts';
import { NOBODY_AWAY, sampleCup } from '#common/cup/testing/sample-cup.ts';
import { cupView } from '#common/cup/view.ts';
import { below, createRandom } from '#common/game/random.ts';
import { CUP_FORMATS } from '#common/protocol/cups.ts';
import { MAX_CUP_PEOPLE } from '#common/protocol/limits.ts';

const ROUNDS = 10;
/** One tick of the fastest game. */
const TARGET_MS = 1000 / 60;
const TARGET_ENTRANTS = 200;

function timed<T>(times: number[], work: () => T): T {
  const began = performance.now();
  const done = work();
  times.push(performance.now() - began);
  return done;
}

for (const count of [TARGET_ENTRANTS, MAX_CUP_PEOPLE]) {
  for (const format of CUP_FORMATS) {
    for (const size of [2, 4]) {
      const random = createRandom(count);
      const draws: number[] = [];
      const views: number[] = [];
      let cup = timed(draws, () => sampleCup(format, count, Array(ROUNDS).fill(size), { playOn: true }));
      for (let round = 0; cup.endedAt === null; round++) {
        const played = (cup.rounds[round]?.tables ?? []).reduce((next, { entrants }, table) => {
          const places = renumbered(entrants.map(() => below(random, size)));
          return changeTable(next, { round, table }, { result: { places } });
        }, begin(cup));
        cup = timed(draws, () => advance(played, NOBODY_AWAY, 1));
        timed(views, () => JSON.stringify(cupView(cup, (person) => ({ person, name: person }))));
      }
      const [draw, view] = [Math.max(...draws), Math.max(...views)];
      const missed = count === TARGET_ENTRANTS && Math.max(draw, view) > TARGET_MS;
      if (missed) process.exitCode = 1;
      console.log(
        `${count} entrants, ${format}, tables of ${size}: draw ${draw.toFixed(1)} ms, view ${view.toFixed(1)} ms${missed ? ' MISSED' : ''}`,
      );
    }
  }
}
