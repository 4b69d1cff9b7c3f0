// Rounds in lock-step, of every game, with programs that play at random.

import { describe, expect, it } from 'vitest';
import type { Game } from '#common/game/contract.ts';
import { below, between, createRandom, type Random } from '#common/game/random.ts';
import { games } from '#common/games/index.ts';
import { turnSchema } from '#common/lockstep/messages.ts';
import { LockstepRound } from '#common/lockstep/round.ts';
import { OptionChooser } from '#room/maps/chosen-options.ts';

const chooser = await OptionChooser.open(games);
const SEEDS = process.env.LONG_TESTS ? 12 : 3;

const anyTurn: Record<string, (random: Random) => object> = {
  conquista: (random) => ({
    commands: Array.from({ length: 6 }, () => ({
      type: 'send',
      from: below(random, 4),
      to: below(random, 12),
      mode: 2,
    })),
  }),
  raycast: (random) => ({
    input: { forward: 1, angle: between(random, 0, 360), fire: below(random, 2) > 0, use: true },
  }),
  noodle: (random) => ({ input: { move: 1, jump: below(random, 2) > 0, attack: below(random, 9) === 0 } }),
};

async function open(game: Game, seed: number, settings = {}, teamed = false): Promise<LockstepRound> {
  const lineup = [{ name: 'Ana' }, { name: 'Easy', level: 2 as const }];
  if (teamed) lineup.push({ name: 'Bo' }, { name: 'Hard', level: 3 as never });
  const options = await chooser.choose(game, { settings, seats: lineup.length, teams: teamed ? 2 : 0 });
  return new LockstepRound({
    game,
    options,
    seed,
    lineup: lineup.map((one, seat) => ({ ...one, team: teamed ? seat >> 1 : undefined })),
  });
}

/** Every tick, whole, and what the first seat was shown. It often leaves an input to hold. */
function play(round: LockstepRound, seed: number, turns: number): string[] {
  const random = createRandom(seed);
  const seen: string[] = [];
  for (let turn = 0; turn < turns && !round.result; turn++) {
    seen.push(JSON.stringify(round.view(0)));
    if (below(random, 3) > 0) round.take(0, anyTurn[round.snapshot.table.game](random));
    round.play(({ tick, state, events }) => seen.push(JSON.stringify([tick, state, events])));
  }
  return seen;
}

describe.each(games.map((game) => [game.id, game] as const))('%s', (id, game) => {
  const settings = id === 'conquista' ? { fog: true } : {};

  it('plays one round for one seed and one list of turns, and another for another seed', async () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const teamed = seed % 2 === 1 && Boolean(game.teams);
      const [first, again, other] = await Promise.all(
        [seed, seed, seed + 100].map((one) => open(game, one, settings, teamed)),
      );
      const played = play(first, seed, 60);
      expect(play(again, seed, 60)).toEqual(played);
      expect(play(other, seed, 60)).not.toEqual(played);
      expect(first.snapshot.tick).toBe(first.turn * game.ticksPerTurn);
    }
  });

  it('makes a copy that goes on as the original does, and leaves it alone', async () => {
    for (let seed = 0; seed < SEEDS; seed++) {
      const round = await open(game, seed, settings, seed % 2 === 1 && Boolean(game.teams));
      play(round, seed, 5 + 7 * seed);
      const [copy, astray] = [round.copy(), round.copy()];
      play(astray, 99, 20);
      expect(play(copy, seed + 1, 80)).toEqual(play(round, seed + 1, 80));
    }
  });
});

it('shows a seat no more than it can see', async () => {
  const round = await open(chooser.game('conquista'), 1, { fog: true });
  expect(round.view(0).state.cities.some(({ hidden }) => hidden)).toBe(true);
  expect(
    round.view(0).state.cities.filter(({ owner, population }) => owner === 1 && population !== null),
  ).toEqual([]);
});

it('gives refused orders back in the next view alone, and obeys the rest', async () => {
  const round = await open(chooser.game('conquista'), 1);
  const home = round.view(0).state.cities.findIndex(({ owner }) => owner === 0);
  const bad = [
    { type: 'upgrade', city: home },
    { type: 'upgrade' },
    { type: 'leave' },
    { type: 'constructor' },
    null,
  ];
  round.take(0, { commands: [...bad, { type: 'send', from: home, to: 5, mode: 3 }], input: { move: 1 } });
  round.play();
  const { refused, state } = round.view(0);
  expect(refused).toHaveLength(6);
  expect(refused).toContainEqual(expect.objectContaining({ code: 'not_enough_population', command: bad[0] }));
  expect(refused).toContainEqual({
    code: 'bad_message',
    message: 'the field "city" is missing',
    command: bad[1],
  });
  expect(state.moves).toMatchObject([{ owner: 0, to: 5 }]);
  round.play();
  expect(round.view(0).refused).toEqual([]);
});

it('reads notes as text, marks or a list of both, and cuts what is too long', () => {
  const notesOf = (notes: unknown) => turnSchema.parse({ type: 'turn', notes }).notes;
  expect(notesOf(['a', { x: 1, y: 2, id: 7 }, { text: 'b' }])).toEqual({
    text: 'a\nb',
    marks: [{ x: 1, y: 2 }],
  });
  expect(notesOf('x'.repeat(9000)).text).toHaveLength(500);
  expect(notesOf(Array(99).fill({ x: 0, y: 0 })).marks).toHaveLength(32);
});
