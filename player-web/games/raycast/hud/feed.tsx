// Who has just killed whom, and with what.

import type { JSX } from 'preact';
import type { Bout } from '../bout.ts';
import { useRecent } from './hooks.ts';
import { Icon } from './pixels.tsx';
import { PlayerName } from './player-name.tsx';
import { text } from './text.ts';

export function Feed({ bout }: { readonly bout: Bout }): JSX.Element {
  const kills = useRecent(bout, { most: 4, ms: 6000 }, (news) => (news.type === 'killed' ? news : undefined));
  return (
    <div class="raycast-feed" role="log" aria-label={text().feed}>
      {kills.map(({ id, value: { seat, by, weapon } }) => (
        <p key={id} data-own={seat === bout.visit.seat || by === bout.visit.seat}>
          {by !== seat && <PlayerName bout={bout} seat={by} />}
          <Icon name={weapon} label={text().weapons[weapon]} />
          <PlayerName bout={bout} seat={seat} />
        </p>
      ))}
    </div>
  );
}
