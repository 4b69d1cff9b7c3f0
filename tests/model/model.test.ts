// Random stories of a room's life, checked against its laws. MODEL_SEED tries other stories.

import fc from 'fast-check';
import { expect, it } from 'vitest';
import { games } from '#common/games/index.ts';
import { tally, tallyMaps } from '#common/match/testing/tally.ts';
import { topics } from '#common/protocol/topics.ts';
import { SHIPPED_MAPS } from '#room/installation.ts';
import { loadMapLibrary } from '#room/maps/library.ts';
import { checkBaseline, checkPlayable, checkSafety, type Seated, watchSecrets } from './laws.ts';
import { watchRounds } from './round-laws.ts';
import { story, take } from './steps.ts';
import { buildStage, duel, openWorld, type Stage } from './world.ts';

const RUNS = process.env.LONG_TESTS ? { toy: 80, shipped: 5 } : { toy: 6, shipped: 1 };
const seed = Number(process.env.MODEL_SEED ?? 8);

/** The first run, so that even the shortest sample plays every game and takes it through a crash. */
const OPENING = [
  {
    type: 'burst',
    moves: ['Ana', 'Ben', 'Cy'].flatMap((name, index) =>
      ['create', 'add_bot'].map((type) => ({
        actor: index,
        target: index,
        home: true,
        command: type === 'create' ? { type, name } : { type },
        gap: 'time',
      })),
    ),
  },
  { type: 'agree' },
  { type: 'wait', ms: 3100 },
  { type: 'crash' },
];

const at = (actor: number, command: object) => ({ actor, target: 0, home: false, command, gap: 'time' });

/** A rated round at the main table, in which a seat changes hands and a leaver comes back, on both sides of a crash. */
const COMINGS_AND_GOINGS = [
  {
    type: 'burst',
    moves: [
      ...['Ana', 'Ben', 'Cy'].map((name, actor) => at(actor, { type: 'join', name })),
      at(0, { type: 'settings', late: true }),
      at(0, { type: 'start' }),
    ],
  },
  { type: 'wait', ms: 15_000 },
  { type: 'burst', moves: [at(1, { type: 'leave' }), at(3, { type: 'join', name: 'Di' })] },
  { type: 'crash', lost: [at(2, { type: 'leave' })] },
  { type: 'wait', ms: 5100 },
  { type: 'burst', moves: [at(1, { type: 'join', name: 'Ben' }), at(3, { type: 'leave' })] },
  { type: 'wait', ms: 900 },
  { type: 'burst', moves: [at(1, { type: 'score', points: 10 })] },
];

async function explore(stage: Stage, numRuns: number, finish: (table: Seated) => void): Promise<string> {
  const count = { steps: 0, played: 0, results: 0, rated: 0, leavers: 0, returns: 0 };
  await fc.assert(
    fc.asyncProperty(story, fc.boolean(), async (steps, playOut) => {
      const world = await openWorld(stage);
      const [held, checkSecrets] = [world.life.held(), watchSecrets(world)];
      const rounds = watchRounds(world);
      try {
        for (const step of steps) {
          await take(world, step);
          await checkSafety(world);
          await checkSecrets();
          await rounds.afterStep();
          count.steps++;
        }
        if (playOut) {
          await checkPlayable(world, (table) => {
            count.played++;
            finish(table);
          });
        }
        await checkBaseline(world, held);
        await checkSecrets();
        for (const { rated, ranking } of await rounds.atEnd()) {
          count.results++;
          count.rated += Number(rated);
          count.leavers += ranking.filter(({ left }) => left).length;
          count.returns += ranking.filter(({ stints }) => stints?.length > 1).length;
        }
      } finally {
        await world.rest();
        world.life.cutOff();
      }
    }),
    {
      seed,
      numRuns,
      examples: [
        [OPENING, true],
        [COMINGS_AND_GOINGS, false],
      ],
      includeErrorInReport: true,
    },
  );
  for (const figure of [count.played, count.leavers]) expect(figure).toBeGreaterThan(0);
  return `${numRuns} runs: ${JSON.stringify(count)}`;
}

it('keeps its laws through any story, in games that tick at different rates', async ({ annotate }) => {
  const stage = await buildStage([tally, duel], tallyMaps);
  const tallied = await explore(stage, RUNS.toy, ({ world, people, ...address }) => {
    world.send(people[0].actor, topics.commands(address), { type: 'score', points: 10 });
  });
  await annotate(tallied);
});

it('keeps them in the shipped games', async ({ annotate }) => {
  const { library } = await loadMapLibrary(games, [SHIPPED_MAPS]);
  const tallied = await explore(
    await buildStage(games, library),
    RUNS.shipped,
    ({ world, people, ...address }) => {
      for (const { actor } of people) world.send(actor, topics.commands(address), { type: 'leave' });
    },
  );
  await annotate(tallied);
});
