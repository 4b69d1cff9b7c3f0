// A Sumashu, from its pickup through the warning to the hero's punch.

import { knockBack } from './blows.ts';
import { finderOf, samuraiReaches } from './contact.ts';
import type { NoodleState, Tell } from './state.ts';
import { SUMASHU } from './tuning.ts';

/** Pickups lie so far apart that one punch has landed before the next can be called. */
export function takePickups(state: NoodleState, tell: Tell): void {
  for (const pickup of state.pickups) {
    const finder = finderOf(state, pickup);
    if (!finder && !samuraiReaches(state, pickup)) return;
    if (finder) finder.pickups++;
    const by = finder?.ninja.seat ?? null;
    const targets = state.runners.filter((runner) => runner !== finder).map(({ ninja }) => ninja.seat);
    state.pickups = state.pickups.filter((other) => other !== pickup);
    state.sumashu = { by, targets, called: state.tick, lands: state.tick + SUMASHU.warning, softened: [] };
    tell({ type: 'summoned', by, x: pickup.x, y: pickup.y });
  }
}

export function flyHero(state: NoodleState, tell: Tell): void {
  const { sumashu, tick } = state;
  if (sumashu && tick >= sumashu.lands + SUMASHU.exit) state.sumashu = null;
  if (tick !== sumashu?.lands) return;

  const spared: number[] = [];
  for (const runner of state.runners) {
    const { seat, x, y, dodge } = runner.ninja;
    if (!sumashu.targets.includes(seat)) continue;
    const softened = dodge > 0;
    if (softened) spared.push(seat);
    knockBack(runner, softened ? 'softened' : 'punch');
    tell({ type: 'punched', seat, softened, x, y });
  }
  state.sumashu = { ...sumashu, softened: spared };
}
