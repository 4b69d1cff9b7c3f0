// Attacks: which of a tick's swings land, and what they do.

import { list, rewind } from 'sala/game';
import { ninjasTouch } from './contact.ts';
import { change, type NoodleState, type Runner, rivalOf, type Tell } from './state.ts';
import { ATTACK, BLOWS } from './tuning.ts';
import { type NinjaView, ninjaFields } from './view.ts';

const pastFields = list(ninjaFields, 'seat');

/** One input's worth of a swing that can still land. */
export interface Swing {
  readonly runner: Runner;
  /** The attacker just after that input. */
  readonly ninja: NinjaView;
  readonly lag: number;
}

export function isSharp({ swing }: NinjaView): boolean {
  return swing > ATTACK.swing - ATTACK.sharp;
}

export function knockBack(runner: Runner, blow: keyof typeof BLOWS): void {
  const { speed, lift, stun } = BLOWS[blow];
  const cooldown = Math.max(runner.ninja.cooldown, ATTACK.disarm);
  change(runner, { vx: -speed, vy: -lift, stun, cooldown, grounded: false, swing: 0, grace: 0, dodge: 0 });
}

/** Judged against the opponent as the attacker's page drew them. */
function reaches(state: NoodleState, { ninja, lag }: Swing, victim: Runner): boolean {
  const drawn = rewind(pastFields, state.past, lag)?.find(({ seat }) => seat === victim.ninja.seat);
  return ninjasTouch(ninja, drawn ?? victim.ninja);
}

/** All are judged before any takes effect. When both land, both are thrown and the bowl stays where it is. */
export function landSwings(state: NoodleState, swings: readonly Swing[], tell: Tell): void {
  const hits: { attacker: Runner; victim: Runner }[] = [];
  for (const swing of swings) {
    const { runner: attacker, ninja } = swing;
    const victim = rivalOf(state, ninja.seat);
    if (!victim || attacker.landed === ninja.swings || !reaches(state, swing, victim)) continue;
    attacker.landed = ninja.swings;
    hits.push({ attacker, victim });
  }

  for (const { attacker, victim } of hits) {
    const { seat, x, y } = victim.ninja;
    const by = attacker.ninja.seat;
    const stole = hits.length === 1 && state.carrier === seat;
    if (stole) {
      state.carrier = by;
      attacker.steals++;
    }
    knockBack(victim, 'attack');
    tell({ type: 'hit', seat, by, stole, x, y });
  }
}
