// A tick's wounds are dealt together, after every shot is judged, so that no seat shoots first.

import { shuffled } from '#common/game/random.ts';
import { die } from './lives.ts';
import { change, living, playerAt, type RaycastRound, type Tell } from './state.ts';
import type { WeaponName } from './tuning.ts';
import type { Point } from './walk.ts';

export interface Wound {
  readonly seat: number;
  readonly by: number;
  readonly weapon: WeaponName;
  readonly damage: number;
  readonly from: Point;
}

export function dealWounds(round: RaycastRound, wounds: readonly Wound[], tell: Tell): void {
  const { state } = round;
  for (const victim of living(state)) {
    const { seat, shielded } = victim.avatar;
    const suffered = shielded ? [] : wounds.filter((wound) => wound.seat === seat);
    for (const { by, damage, from } of suffered) {
      change(victim, { health: Math.max(0, victim.avatar.health - damage) });
      tell({ type: 'hurt', seat, by, damage, ...from });
    }
    if (victim.avatar.health > 0) continue;

    // The heaviest wound gets the kill, and chance decides between equals.
    const { by, weapon } = shuffled(state.random, suffered).reduce((a, b) => (b.damage > a.damage ? b : a));
    const killer = by === seat ? undefined : playerAt(state, by);
    if (killer) change(killer, { kills: killer.avatar.kills + 1 });
    die(round, victim);
    tell({ type: 'killed', seat, by, weapon });
  }
}
