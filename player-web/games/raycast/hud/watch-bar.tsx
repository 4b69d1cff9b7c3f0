// A watcher's controls, and why a spectator is behind.

import type { JSX } from 'preact';
import { device, WatchPicker } from 'sala/page';
import type { RaycastSettings } from '#common/games/raycast/settings.ts';
import type { Bout } from '../bout.ts';
import { useMoment } from './hooks.ts';
import { PlayerName } from './player-name.tsx';
import { text } from './text.ts';
import './watch-bar.css';

export function WatchBar({ bout, leave }: { readonly bout: Bout; leave(): void }): JSX.Element {
  const { visit, director } = bout;
  const { watch } = text();
  const { phase, settings } = visit.table.value;
  const delay = visit.seat === null && !visit.recorded ? (settings as RaycastSettings).delay : 0;
  const followed = useMoment(bout, ({ subject }) => subject?.seat);
  return (
    <section class="raycast-watch" aria-label={watch.title} data-overhead={director.overhead.value}>
      {delay > 0 && phase === 'countdown' && <p class="raycast-why raycast-plaque">{watch.why(delay)}</p>}
      <div class="raycast-plaque">
        <p title={delay > 0 ? watch.why(delay) : undefined}>
          {visit.seat === null ? watch.title : watch.out}
          {delay > 0 && ` · ${watch.behind(delay)}`}
        </p>
        <WatchPicker labels={watch} class="raycast-niche" step={(direction) => director.step(direction)}>
          {followed === undefined ? watch.everyone : <PlayerName bout={bout} seat={followed} />}
        </WatchPicker>
        <button
          type="button"
          aria-pressed={director.overhead.value}
          aria-keyshortcuts="M"
          onClick={() => director.toggleOverhead()}
        >
          {device.value === 'keys' && <kbd class="keycap">M</kbd>} {watch.map}
        </button>
        {device.value !== 'keys' && (
          <button
            type="button"
            aria-pressed={bout.scoresShown.value}
            onClick={() => {
              bout.scoresShown.value = !bout.scoresShown.value;
            }}
          >
            {text().scores}
          </button>
        )}
        {visit.seat !== null && (
          <button type="button" onClick={leave}>
            {watch.leave}
          </button>
        )}
      </div>
    </section>
  );
}
