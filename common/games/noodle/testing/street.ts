// A hand-made street on which a test places two ninjas and presses their keys.

import type { Course } from '../course.ts';
import { noodle } from '../game.ts';
import { scrollAt } from '../scroll.ts';
import { change, type NoodleState } from '../state.ts';
import { STREET_Y } from '../tuning.ts';
import { type NinjaView, type NoodleEvent, type NoodleInput, REST } from '../view.ts';

/** Past the run-up and the truce. */
export const TICK = 600;
export const LEFT = scrollAt(TICK);
/** Not 0 and 1, which no rule may rely on. */
export const [A, B] = [2, 5];

export const EMPTY: Course = { platforms: [], bowl: { x: 1e6, y: 0 }, pickups: [], finish: 1e6 };

interface Scene {
  readonly course?: Partial<Course>;
  readonly a?: Partial<NinjaView>;
  readonly b?: Partial<NinjaView>;
  readonly state?: Partial<NoodleState>;
  readonly seed?: number;
}

/** A course's worth of platforms, each given by its x and its height above the street. */
export function platforms(...spots: [number, number][]): Partial<Course> {
  return { platforms: spots.map(([x, height], id) => ({ id, x, y: STREET_Y - height })) };
}

/** Both stand 800 from the left edge unless the scene says otherwise. */
export function street({ course, a, b, state: overrides, seed = 1 }: Scene = {}) {
  const deal = { map: { ...EMPTY, ...course }, settings: {} };
  const state = { ...noodle.setup({ ...deal, seats: [A, B], seed }), tick: TICK, ...overrides };
  const round = { ...deal, state };
  for (const [index, runner] of state.runners.entries()) {
    change(runner, { x: scrollAt(state.tick) + 800, cooldown: 0, clock: state.tick, ...[a, b][index] });
  }
  const events: NoodleEvent[] = [];

  function play(ticks: number, first: Partial<NoodleInput> = {}, second: Partial<NoodleInput> = {}): void {
    const inputs = [
      { seat: A, input: { ...REST, ...first }, lag: 0 },
      { seat: B, input: { ...REST, ...second }, lag: 0 },
    ];
    for (let tick = 0; tick < ticks; tick++) noodle.step(round, inputs, (event) => events.push(event));
  }

  return {
    round,
    events,
    play,
    a: (): NinjaView => state.runners[0].ninja,
    b: (): NinjaView => state.runners[1].ninja,
    view: () => noodle.view(round),
    outcome: () => noodle.outcome(round),
  };
}
