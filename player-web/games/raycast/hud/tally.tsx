// The plaque at the top: the clock, between the kills and the treasure of the player in view.

import type { JSX } from 'preact';
import { Clock } from '#web/hud/clock.tsx';
import type { Bout } from '../bout.ts';
import { useMoment } from './hooks.ts';
import { Icon } from './pixels.tsx';
import { text } from './text.ts';

export function Tally({ bout }: { readonly bout: Bout }): JSX.Element {
  const seconds = useMoment(bout, ({ state }) => state.secondsLeft);
  const score = useMoment(
    bout,
    ({ subject }) => subject && { kills: subject.kills, treasure: subject.treasure },
  );
  return (
    <div class="raycast-tally raycast-plaque">
      {score && (
        <figure aria-label={text().kills}>
          <Icon name="skull" /> {score.kills}
        </figure>
      )}
      <Clock class="raycast-niche" seconds={seconds} />
      {score && (
        <figure aria-label={text().treasure}>
          <Icon name="treasure" /> {score.treasure}
        </figure>
      )}
    </div>
  );
}
