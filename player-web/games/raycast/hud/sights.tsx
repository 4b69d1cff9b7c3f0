// The middle of the view: the crosshair, the hit marker, and a word on whoever or whatever is ahead.

import type { JSX } from 'preact';
import { controlName, device } from 'sala/page';
import { areAllies } from '#common/games/raycast/state.ts';
import { doorAhead, opponentAhead } from '../ahead.ts';
import type { Bout, Moment } from '../bout.ts';
import { scheme } from '../controls/scheme.ts';
import type { News } from '../news.ts';
import { useMoment, useRecent } from './hooks.ts';
import { Icon } from './pixels.tsx';
import { PlayerName } from './player-name.tsx';
import { text } from './text.ts';
import './sights.css';

function strike(news: News, { subject }: Moment): 'hurt' | 'killed' | undefined {
  if (news.type !== 'hurt' && news.type !== 'killed') return undefined;
  return news.by === subject?.seat && news.seat !== news.by ? news.type : undefined;
}

function UseControl(): JSX.Element {
  if (device.value === 'touch') return <Icon name="door" />;
  return <kbd class="keycap">{controlName(scheme, 'use')}</kbd>;
}

function DoorPrompt({ bout }: { readonly bout: Bout }): JSX.Element | undefined {
  const [rattled] = useRecent(bout, { most: 1, ms: 1200 }, (news) =>
    news.type === 'rattled' && news.seat === bout.visit.seat ? true : undefined,
  );
  const faced = useMoment(bout, ({ ground, camera, subject }) => {
    // The newest doors, or one that has just taken the key would ask for another.
    const { doors } = bout.visit.snapshot.peek().state;
    const door = doorAhead({ ...ground, doors }, camera);
    if (!door?.locked) return door && 'open';
    return subject?.key ? 'unlock' : 'locked';
  });
  const prompt = faced ?? (rattled && 'locked');
  if (!prompt) return undefined;
  return (
    <p key={rattled?.id} class="raycast-prompt" data-rattled={rattled !== undefined}>
      {prompt === 'locked' ? <Icon name="key" /> : <UseControl />}
      {text().doors[prompt]}
    </p>
  );
}

export function Sights({ bout }: { readonly bout: Bout }): JSX.Element | undefined {
  const alive = useMoment(bout, ({ subject }) => subject?.status === 'alive');
  const target = useMoment(bout, ({ ground, camera, state, subject }) => {
    const opponents = state.players.filter(
      (player) => subject && player.seat !== subject.seat && !areAllies(player, subject),
    );
    return subject && opponentAhead(ground, camera, opponents)?.seat;
  });
  const [hit] = useRecent(bout, { most: 1, ms: 600 }, strike);
  if (!alive) return undefined;
  return (
    <div class="raycast-sights">
      <svg
        class="raycast-crosshair"
        viewBox="-12 -12 24 24"
        data-target={target !== undefined}
        aria-hidden="true"
      >
        <path d="M-1-9h2v5h-2zM-1 4h2v5h-2zM-9-1h5v2h-5zM4-1h5v2h-5z" />
      </svg>
      {hit && (
        <svg
          key={hit.id}
          class="raycast-hit"
          viewBox="-12 -12 24 24"
          data-strike={hit.value}
          aria-hidden="true"
        >
          <path d="M4 4l6 6M-4 4l-6 6M4-4l6-6M-4-4l-6-6" />
        </svg>
      )}
      {target !== undefined && (
        <p class="raycast-target">
          <PlayerName bout={bout} seat={target} />
        </p>
      )}
      {!bout.watching.value && <DoorPrompt bout={bout} />}
    </div>
  );
}
