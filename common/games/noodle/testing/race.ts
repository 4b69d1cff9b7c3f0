// Whole rounds, played without a match around them.

import { Outlooks } from '#common/game/outlooks.ts';
import { chance, createRandom, nextSeed } from '#common/game/random.ts';
import type { BotLevel } from '#common/protocol/view.ts';
import { wallAhead } from '../bot-route.ts';
import { ninjasTouch } from '../contact.ts';
import { noodle } from '../game.ts';
import { generateCourse } from '../generator.ts';
import { type NoodleOutcome, outcome } from '../outcome.ts';
import { type NoodleRound, rivalOf, runnerAt } from '../state.ts';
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
    return (round, seat) => ({
      ...REST,
      ...noodle.bots.think(mind, new Outlooks(noodle, round, round.state.tick).of(seat), seat).input,
      ...overrides,
    });
  };
}

export const holdsRight: Driver = () => () => ({ ...REST, move: 1 });

/** Runs into half the walls, takes a third of a second to jump then or to attack, and never dodges. */
export const newcomer: Driver = (seed) => {
  const random = createRandom(seed);
  let alert = false;
  let [stopped, touching] = [0, 0];
  return ({ map, state }, seat) => {
    const [{ ninja }, rival] = [runnerAt(state, seat), rivalOf(state, seat)];
    stopped = ninja.vx === 0 && ninja.grounded ? stopped + 1 : 0;
    touching = ninjasTouch(ninja, rival.ninja) ? touching + 1 : 0;
    const takesOff = stopped > 20 || (alert && ninja.grounded && wallAhead(map, ninja, 1, 60));
    if (takesOff) alert = chance(random, 0.5);
    return { move: 1, jump: takesOff || ninja.vy < 0, attack: touching > 20 };
  };
};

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
