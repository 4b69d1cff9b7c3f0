// `checkGame` finds each kind of fault, and names the field and the seed.

import { defineGame, defineTurnGame, fixed, int, list, struct, z } from 'sala/game';
import { checkGame, TestRound } from 'sala/testing';
import { expect, it } from 'vitest';
import { byScore } from '#common/game/ranking.ts';
import { scratchData } from '#room/store/testing/test-store.ts';
import avatar from '../../templates/avatar/rules.ts';
import cards from '../../templates/cards/rules.ts';

const sound = {
  id: 'count',
  seats: { min: 2, max: 4 },
  fields: { view: struct({ players: list(struct({ seat: int, score: fixed(4) })) }) },
  setup: ({ seats }) => ({ players: seats.map((seat) => ({ seat, score: 0 })), ticks: 0 }),
  step: ({ state }) => void state.ticks++,
  outcome: ({ state }, timeUp) => (timeUp || state.ticks >= 700 ? byScore(state.players) : null),
};
const stepping = (more) => ({ step: (round) => [sound.step(round), more(round.state)] });
const starting = (more) => ({ setup: (deal) => ({ ...sound.setup(deal), ...more(deal) }) });
const shared = () => {
  const box = { n: 0 };
  return { a: box, b: box };
};

it.each([
  [
    stepping((state) => (state.luck = Math.random())),
    /^state\.luck, at tick 1: the game is not deterministic/,
  ],
  [starting(() => ({ seen: new Set() })), /^state\.seen, .*JSON, and would turn Set\(0\) \{\} into \{\}/],
  [starting(() => ({ best: Infinity })), /^state\.best, .*Infinity into null/],
  [{ ...starting(shared), ...stepping((state) => state.a.n++) }, /^state\.b\.n, .*in the state twice/],
  [
    { view: ({ state }) => ({ players: state.players.map(({ seat }) => ({ seat, score: 0.1 })) }) },
    /^view\.players\[0\]\.score, .*turns 0\.1 into 0/,
  ],
  [
    { view: ({ state }) => ({ players: state.players.map(({ seat }) => ({ seat })) }) },
    /^view\.players\[0\]\.score: .*and it is undefined/,
  ],
  [
    { view: ({ state }) => ({ players: state.players }), ...stepping((state) => state.players[0].score++) },
    /changed from 0 to 1 after it was returned/,
  ],
  [
    { step: (round, _inputs, emit) => [sound.step(round), emit({ type: 'bell' })] },
    /^events\[0\]: the field table wants a type among/,
  ],
  [starting(({ seats }) => ({ first: seats[0].toFixed() })), /TypeError.* in the waiting room/],
  [
    {
      commands: {
        schemas: { give: z.object({ type: z.literal('give'), to: z.int() }) },
        apply: ({ state }, _seat, { to }) => void state.players[to].score++,
      },
    },
    /TypeError.* after seat \d sent \{"type":"give","to":-?\d+\}/,
  ],
  [{ forfeit: ({ state }, seat) => state.players[seat + 9].score }, /TypeError.* after seat \d left/],
  [{ outcome: ({ state }, timeUp) => (timeUp ? byScore(state.players) : null) }, /the bots do not finish/],
  [{ outcome: (round) => sound.outcome(round, false) }, /must not be null when `timeUp`/],
  [
    { outcome: (round, timeUp) => sound.outcome({ state: { ...round.state, players: [] } }, timeUp) },
    /has seat 0 0 times/,
  ],
])('finds fault %#', async (change, words) => {
  const folder = await scratchData();
  const check = () => checkGame(defineGame({ ...sound, ...change }), { folder, minutes: 1 });
  expect(check).toThrow(words);
  expect(check).toThrow(/\(seed \d, \d seats/);
});

it.each([
  [{ id: 'host' }, 'a word that Sala uses'],
  [{ seats: { min: 1, max: 4 } }, 'seats must go from 2'],
  [{ settings: z.strictObject({ goal: z.int() }) }, '"goal" needs a default'],
  [{ settings: z.strictObject({ map: z.int().default(1) }) }, '"map" is one of a table'],
  [{ commands: { schemas: { start: z.object({ type: z.literal('start') }) } } }, '"start" is one of Sala'],
  [
    { commands: { schemas: { open: z.object({ type: z.literal('open'), key: z.int() }) } } },
    'the field "key"',
  ],
])('says why %j cannot be served', (change, words) => {
  expect(() => checkGame(defineGame({ ...sound, ...change }))).toThrow(words);
});

it('wants a migration for a changed state, and tries it', async () => {
  const folder = await scratchData();
  const check = (change) => () => checkGame(defineGame({ ...sound, ...change }), { folder, seeds: 1 });
  const lives = starting(() => ({ lives: 3 }));
  check({})();
  expect(check(lives)).toThrow(/now has "state\.lives: number".*migrations/);
  expect(check({ ...lives, migrations: [() => undefined] })).toThrow('state.lives is missing');
  expect(check({ ...lives, migrations: [({ state }) => (state.lives = 3)] })).not.toThrow();
});

it.each([
  ['avatar', avatar],
  ['cards', cards],
])('passes the template %s', async (_name, rules) => {
  const folder = await scratchData();
  expect(() => checkGame(rules, { folder, seeds: 6 })).not.toThrow();
});

it('finds a bot that makes an illegal move', async () => {
  const moves = { pass: z.object({ type: z.literal('pass'), count: z.number() }) };
  const turns = { whoseTurn: () => 0, legalMoves: () => [{ type: 'pass', count: 1 }], play: () => undefined };
  const rules = defineTurnGame({ ...sound, ...turns, moves, bot: () => ({ type: 'pass', count: 1.5 }) });
  const folder = await scratchData();
  expect(() => checkGame(rules, { folder })).toThrow(/"count":1.5.* not among the legalMoves/);
});

it('by default ranks a leaver last, and ends the round when one player is left', () => {
  const round = new TestRound(defineGame(sound), { players: ['person', 'person', 'person'] });
  round.state.players[0].score = 9;
  round.leave(0);
  round.tick();
  expect(round.outcome).toBeNull();
  round.leave(2);
  round.tick();
  expect(round.outcome).toMatchObject({
    winner: 1,
    ending: 'forfeit',
    ranking: [{ seat: 1 }, { seat: 2 }, { seat: 0, place: 3 }],
  });
});
