// What the room changes about a ninja's running. Each change is made where it cannot move the ninja
// before its page has heard of it, so prediction stays exact.

import { leadLimitAt } from './scroll.ts';
import { change, type NoodleState, type Runner, rivalOf } from './state.ts';
import { ATTACK, RUN } from './tuning.ts';

/** From further back than this, nobody reaches the limit on their lead within a round trip. */
const CLEAR_OF_LIMIT = 160;
/** The most ticks that a ninja's clock may run ahead, as it does when late inputs catch up. */
const MAX_CLOCK_LEAD = 6;
/** Until this tick, the end of the truce is far enough off to be moved. */
const TRUCE_SETTLED = ATTACK.truce / 2;

/** A page's inputs start a round trip late. Uncorrected, that would cost it ground, and the first attack. */
function setClock(runner: Runner, tick: number): void {
  const { x, clock } = runner.ninja;
  const clear = x < leadLimitAt(clock) - CLEAR_OF_LIMIT;
  const wanted = clear ? tick : Math.min(clock, tick + MAX_CLOCK_LEAD);
  if (wanted !== clock) change(runner, { clock: wanted });
  if (tick <= TRUCE_SETTLED) change(runner, { cooldown: ATTACK.truce - tick });
}

export function setPace(state: NoodleState): void {
  for (const runner of state.runners) {
    setClock(runner, state.tick);
    const { seat, x, behind, shift } = runner.ninja;
    const trails = (rivalOf(state, seat)?.ninja.x ?? x) - x > (behind ? 0 : RUN.behindBy);
    if (trails !== behind && shift === 0) change(runner, { shift: RUN.notice });
  }
}
