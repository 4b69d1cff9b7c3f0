// A tick's wounds are dealt together, after every shot is judged, so that no seat shoots first.

import { shuffled } from 'sala/game';
import { threatens } from './flags.ts';
import { die } from './lives.ts';
import {
  addScore,
  areAllies,
  change,
  living,
  type Player,
  playerAt,
  type RaycastRound,
  type Tell,
} from './state.ts';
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
    if (killer) credit(round, killer, victim);
    tell({ type: 'killed', seat, by, weapon });
    die(round, victim, tell);
  }
}

/** Where kills are the team's score, killing an ally takes one off it. */
function credit(round: RaycastRound, killer: Player, { avatar: victim }: Player): void {
  const { team, kills } = killer.avatar;
  const allied = areAllies(killer.avatar, victim);
  if (round.settings.mode === 'deathmatch') addScore(round.state, team, allied ? -1 : 1);
  if (allied) return;
  change(killer, { kills: kills + 1 });
  if (threatens(round, victim, team)) killer.defences++;
}
