// A watcher's choice of whose side to see the war from.

import { Eye } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import { WatchPicker } from '#web/hud/watch-picker.tsx';
import { bindKeys } from '#web/input/keyboard.ts';
import type { Campaign } from '../campaign.ts';
import { SeatMark } from '../seat-mark.tsx';
import { text } from '../text.ts';

const KEYS = { previous: ['ArrowLeft', 'KeyA'], next: ['ArrowRight', 'KeyD'] };

export function WatchBar({ campaign }: { readonly campaign: Campaign }): JSX.Element {
  const { watching, sides, formerPlayer } = text();
  const side = campaign.side.value;
  useEffect(
    () => bindKeys(KEYS, { pressed: (action) => campaign.follow(action === 'next' ? 1 : -1) }).stop,
    [campaign],
  );
  return (
    <section class="conquista-watch conquista-hint conquista-panel" aria-label={watching}>
      <Eye aria-hidden="true" /> {watching}
      <WatchPicker labels={sides} step={(direction) => campaign.follow(direction)}>
        {side !== null && <SeatMark seat={side} viewer={side} />}
        <bdi class="clipped">{side === null ? sides.everyone : (campaign.nameOf(side) ?? formerPlayer)}</bdi>
      </WatchPicker>
    </section>
  );
}
