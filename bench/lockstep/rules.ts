// Prints the ticks a second of each game, through `sala/sim` and as its bare rules. In both, an agent who only walks on
// plays a built-in bot of level 1, which thinks once a turn.

import type { Game } from '#common/game/contract.ts';
import { games } from '#common/games/index.ts';
import type { MatchOptions } from '#common/match/options.ts';
import { OptionChooser } from '#room/maps/chosen-options.ts';
import type { GameId } from '#sdk/games.ts';
import { createSim, type Sim } from '#sdk/sim.ts';

const SEATS = [0, 1];
const WALKING: Readonly<Record<string, object>> = { raycast: { forward: 1 }, noodle: { move: 1 } };
const [PASSES, PASS_MS] = [7, 500];

/** Each plays a round, and gives its ticks. */
function bare(game: Game, { map: source, settings }: MatchOptions, seed: number): number {
  const map = source.generate(seed, SEATS.length);
  const round = { map, settings, state: game.setup({ map, settings, seats: SEATS, seed }) };
  const mind = game.bots.create(1, seed);
  const emit = (): void => undefined;
  let [tick, held] = [0, {}];
  for (; !game.outcome(round); tick++) {
    if (tick % game.ticksPerTurn === 0) {
      const outlook = { map, settings, tick, state: game.view(round), events: [] };
      const { commands = [], input = held } = game.bots.think(mind, outlook, 1, undefined, game.ticksPerTurn);
      for (const command of commands) game.commands?.apply(round, 1, command, emit);
      held = input;
    }
    const { steering } = game;
    const inputs = steering
      ? SEATS.map((seat) => ({
          seat,
          input: { ...steering.rest(round, seat), ...(seat > 0 ? held : WALKING[game.id]) },
          lag: 0,
        }))
      : [];
    game.step(round, inputs, emit);
  }
  return tick;
}

function simulated(sim: Sim<GameId>, seed: number): number {
  const turns = [{ input: WALKING[sim.game] }];
  let frame = sim.reset(seed);
  while (!frame.result) frame = sim.step(turns);
  return frame.tick;
}

function rate(play: (seed: number) => number): number {
  const began = performance.now();
  let ticks = 0;
  for (let seed = 0; performance.now() - began < PASS_MS; seed++) ticks += play(seed);
  return (1000 * ticks) / (performance.now() - began);
}

const median = (figures: readonly number[]): number =>
  figures.toSorted((a, b) => a - b)[figures.length >> 1] ?? 0;

const chooser = await OptionChooser.open(games);
const figures = [];
for (const game of games) {
  const [options, sim] = [
    await chooser.choose(game, { seats: SEATS.length, teams: 0 }),
    await createSim(game.id as GameId),
  ];
  const passes = Array.from({ length: PASSES }, () => ({
    rules: rate((seed) => bare(game, options, seed)),
    sim: rate((seed) => simulated(sim, seed)),
  }));
  figures.push({
    game: game.id,
    rules: median(passes.map(({ rules }) => rules)),
    sim: median(passes.map((pass) => pass.sim)),
  });
}
console.log(JSON.stringify(figures));
