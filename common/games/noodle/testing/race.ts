// Whole rounds, played without a match around them.

import { createRandom, nextSeed } from '#common/game/random.ts';
import type { BotLevel } from '#common/protocol/view.ts';
import { noodle } from '../game.ts';
import { generateCourse } from '../generator.ts';
import type { NoodleOutcome } from '../outcome.ts';
import { outcome } from '../outcome.ts';
import type { NoodleRound } from '../state.ts';
import { type NoodleEvent, type NoodleInput, REST } from '../view.ts';

/** Makes a player for one round. */
export type Driver = (seed: number) => (round: NoodleRound, seat: number) => NoodleInput;

export interface Race extends NoodleOutcome {
  readonly round: NoodleRound;
  readonly events: NoodleEvent[];
}

export function bot(level: BotLevel, overrides: Partial<NoodleInput> = {}): Driver {
  return (seed) => {
    const mind = noodle.bots.create(level, seed);
    return (round, seat) => ({ ...REST, ...noodle.bots.think(mind, round, seat).input, ...overrides });
  };
}

export const holdsRight: Driver = () => () => ({ ...REST, move: 1 });

/** The seeds of a sweep: all 1,000 in the long tests, and otherwise the first few. */
export function seeds(sample: number): number[] {
  return [...Array(process.env.LONG_TESTS ? 1000 : sample).keys()];
}

export function race(seed: number, drivers: readonly Driver[]): Race {
  const random = createRandom(seed);
  const deal = { map: generateCourse(nextSeed(random)), settings: {} };
  const round = {
    ...deal,
    state: noodle.setup({ ...deal, seats: [...drivers.keys()], seed: nextSeed(random) }),
  };
  const players = drivers.map((driver) => driver(nextSeed(random)));
  const events: NoodleEvent[] = [];
  for (;;) {
    const inputs = players.map((play, seat) => ({ seat, input: play(round, seat), lag: 0 }));
    noodle.step(round, inputs, (event) => events.push(event));
    const result = outcome(round);
    if (result) return { ...result, round, events };
  }
}
