// Choosing a weapon and firing it. What a shot hits is for the room to say.

import { DRAW_TICKS, WEAPONS, type WeaponName } from './tuning.ts';
import type { PlayerView, RaycastInput } from './view.ts';

export type Arms = Pick<PlayerView, 'bullets' | 'weapon' | 'chosen' | 'trigger' | 'fired'>;

/** The chosen weapon if there are bullets enough for it, or else the best that there are. */
export function weaponInHand(chosen: WeaponName, bullets: number): WeaponName {
  if (bullets >= WEAPONS[chosen].cost) return chosen;
  return bullets > 0 ? 'pistol' : 'knife';
}

/**
 * A shot shows as a rise in `trigger.shots`, and is of the weapon that was in hand before: the last
 * bullet leaves the knife there.
 */
export function workTrigger(player: PlayerView, input: RaycastInput): Arms {
  const { bullets, fired, trigger } = player;
  const chosen = input.weapon && player.weapons.includes(input.weapon) ? input.weapon : player.chosen;
  const inHand = weaponInHand(chosen, bullets);
  const drawing = inHand !== player.weapon;
  const weapon = WEAPONS[inHand];

  const cooldown = Math.max(trigger.cooldown - 1, drawing ? DRAW_TICKS : 0);
  const burst = drawing ? 0 : trigger.burst;
  const spent = trigger.spent && input.fire;
  const pulled = burst > 0 || (input.fire && (weapon.repeats || !spent));
  if (cooldown > 0 || !pulled) {
    // The same object while it is idle, which the stream skips and the spectators' delay need not keep again.
    const idle = cooldown === trigger.cooldown && burst === trigger.burst && spent === trigger.spent;
    return {
      bullets,
      fired,
      chosen,
      weapon: inHand,
      trigger: idle ? trigger : { cooldown, burst, spent, shots: trigger.shots },
    };
  }

  const left = bullets - weapon.cost;
  const next = weaponInHand(chosen, left);
  const rest = next === inHand ? (burst || weapon.burst) - 1 : 0;
  return {
    bullets: left,
    fired: fired + weapon.cost,
    chosen,
    weapon: next,
    trigger: {
      cooldown: rest > 0 ? weapon.interval : weapon.recovery,
      burst: rest,
      spent: input.fire,
      shots: trigger.shots + 1,
    },
  };
}
