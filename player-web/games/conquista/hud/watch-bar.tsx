// A watcher's choice of whose side to see the war from.

import { Eye } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { bindKeys, WatchPicker } from 'sala/page';
import { sight } from '#common/games/conquista/fog.ts';
import type { ConquistaSettings } from '#common/games/conquista/settings.ts';
import type { Campaign } from '../campaign.ts';
import { Shield } from '../seat-mark.tsx';
import { text } from '../text.ts';

const KEYS = { previous: ['ArrowLeft', 'KeyA'], next: ['ArrowRight', 'KeyD'] };

export function WatchBar({ campaign }: { readonly campaign: Campaign }): JSX.Element | null {
  const { watching, sides, formerPlayer } = text();
  const side = campaign.side.value;
  useEffect(
    () => bindKeys(KEYS, { pressed: (action) => campaign.follow(action === 'next' ? 1 : -1) }).stop,
    [campaign],
  );
  const { recorded, table, eyes } = campaign.visit;
  // A replay that is shown as one seat saw it has no other side to offer.
  if (typeof eyes?.value === 'number') return null;
  if (!recorded && table.value.phase !== 'finished' && sight.hides(table.value.settings as ConquistaSettings))
    return (
      <section class="conquista-watch conquista-hint conquista-panel" aria-label={watching}>
        <Eye aria-hidden="true" /> {text().watchingFog}
      </section>
    );
  return (
    <section class="conquista-watch conquista-hint conquista-panel" aria-label={watching}>
      <Eye aria-hidden="true" /> {watching}
      <WatchPicker labels={sides} step={(direction) => campaign.follow(direction)}>
        {side !== null && <Shield livery={campaign.liveries.value(side)} />}
        <bdi class="clipped">{side === null ? sides.everyone : (campaign.nameOf(side) ?? formerPlayer)}</bdi>
      </WatchPicker>
    </section>
  );
}
