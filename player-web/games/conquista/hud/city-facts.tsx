// What the player's city under the pointer yields, and what its next level costs.

import { useComputed } from '@preact/signals';
import type { JSX } from 'preact';
import { affordsUpgrade, upgradeCost } from '#common/games/conquista/orders.ts';
import { LEVELS } from '#common/games/conquista/tuning.ts';
import { cityAt } from '../board.ts';
import type { Campaign } from '../campaign.ts';
import { text } from '../text.ts';

export function CityFacts({ campaign }: { readonly campaign: Campaign }): JSX.Element | null {
  const { board, hand, visit } = campaign;
  const hovered = useComputed(() => hand.value.pointer && cityAt(board, hand.value.pointer)).value;
  // Ticks are followed only while the pointer is on a city.
  const city = hovered === null ? undefined : visit.snapshot.value.state.cities[hovered];
  if (!city || city.owner !== visit.seat) return null;

  const { levels, growth, upgradeNow, upgradeLater } = text();
  const { production = 0, capacity = 0 } = LEVELS[city.level - 1] ?? {};
  const cost = upgradeCost(city.level);
  return (
    <p class="conquista-facts conquista-panel">
      <span>
        <b>{levels[city.level - 1]}</b> {growth(production, capacity)}
      </span>
      {cost !== null && (affordsUpgrade(city) ? <em>{upgradeNow(cost)}</em> : upgradeLater(cost))}
    </p>
  );
}
