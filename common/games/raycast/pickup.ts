// What each kind of item does for whoever takes it.

import type { ItemKind } from './map.ts';
import { HEALING, MAX_BULLETS, MAX_HEALTH, PICKUP_BULLETS, TREASURE, WEAPON_NAMES } from './tuning.ts';
import type { PlayerView } from './view.ts';

/** What would change, or undefined when the item is of no use to this player and so stays. */
export function benefitOf(kind: ItemKind, player: PlayerView): Partial<PlayerView> | undefined {
  const bullets = Math.min(MAX_BULLETS, player.bullets + PICKUP_BULLETS);
  switch (kind) {
    case 'food':
    case 'medkit':
    case 'blood': {
      const { health, below } = HEALING[kind];
      return player.health < below ? { health: Math.min(MAX_HEALTH, player.health + health) } : undefined;
    }
    case 'bullets':
      return bullets > player.bullets ? { bullets } : undefined;
    case 'machine_gun':
    case 'chain_gun':
    case 'rocket_launcher': {
      if (player.weapons.includes(kind)) return undefined;
      const weapons = WEAPON_NAMES.filter((name) => name === kind || player.weapons.includes(name));
      return { weapons, chosen: kind, bullets };
    }
    case 'key':
      return player.key ? undefined : { key: true };
    default:
      return { treasure: player.treasure + TREASURE[kind] };
  }
}
