// What the player in view feels: wounds and where they came from, pickups, kills, and death.

import type { JSX } from 'preact';
import { isOneOf } from '#common/games/raycast/map.ts';
import { HEALING, TREASURE } from '#common/games/raycast/tuning.ts';
import { bearing } from '../bearing.ts';
import type { Bout, Moment } from '../bout.ts';
import type { News } from '../news.ts';
import { useMoment, useRecent } from './hooks.ts';
import { text } from './text.ts';
import { LOW_HEALTH } from './vitals.tsx';
import './sensations.css';

const REMEDIES = ['food', 'medkit', 'blood'] as const;
const TREASURES = ['cross', 'cup', 'chest', 'crown'] as const;

type Tint = 'wound' | 'remedy' | 'find' | 'kill';

function tintOf(news: News, { subject }: Moment): Tint | undefined {
  if (!('seat' in news) || news.seat !== subject?.seat) return undefined;
  if (news.type === 'took') return isOneOf(REMEDIES, news.kind) ? 'remedy' : 'find';
  return news.type === 'hurt' ? 'wound' : undefined;
}

function messageOf(bout: Bout, news: News, moment: Moment): { tint: Tint; text: string } | undefined {
  const { subject, state } = moment;
  if (news.type === 'killed' && news.by === bout.visit.seat && news.seat !== news.by) {
    return { tint: 'kill', text: text().slew(bout.nameOf(news.seat)) };
  }
  if (
    news.type === 'opened' &&
    news.seat === subject?.seat &&
    state.doors[news.door]?.kind === 'secret_wall'
  ) {
    return { tint: 'find', text: text().secret };
  }
  if (news.type !== 'took' || news.seat !== subject?.seat) return undefined;
  const name = text().items[news.kind];
  if (isOneOf(REMEDIES, news.kind)) return { tint: 'remedy', text: `${name} +${HEALING[news.kind].health}` };
  return { tint: 'find', text: isOneOf(TREASURES, news.kind) ? `${name} +${TREASURE[news.kind]}` : name };
}

/** It keeps pointing at the place as the player turns. */
function Wound({ bout, x, y }: { readonly bout: Bout; readonly x: number; readonly y: number }): JSX.Element {
  const degrees = useMoment(bout, ({ camera }) => Math.round(bearing(camera, { x, y })));
  return (
    <svg
      class="raycast-wound"
      viewBox="-50 -50 100 100"
      style={{ rotate: `${degrees}deg` }}
      aria-hidden="true"
    >
      <path d="M-20-37A42 42 0 0 1-4-42L0-49L4-42A42 42 0 0 1 20-37L17-33A50 50 0 0 0-17-33z" />
    </svg>
  );
}

function Epitaph({ bout }: { readonly bout: Bout }): JSX.Element | undefined {
  const death = useMoment(bout, ({ subject, killer }) =>
    subject && killer !== undefined ? { seat: subject.seat, lives: subject.lives, killer } : undefined,
  );
  if (!death) return undefined;
  const { killedBy, yourRocket, ownRocket, livesLeft } = text();
  const blunder = death.seat === bout.visit.seat ? yourRocket : ownRocket;
  return (
    <div class="raycast-epitaph" role="status">
      <h2>{death.killer === death.seat ? blunder : killedBy(bout.nameOf(death.killer))}</h2>
      <p>{livesLeft(death.lives)}</p>
    </div>
  );
}

export function Sensations({ bout }: { readonly bout: Bout }): JSX.Element {
  const [flash] = useRecent(bout, { most: 1, ms: 450 }, tintOf);
  const messages = useRecent(bout, { most: 3, ms: 2200 }, (news, moment) => messageOf(bout, news, moment));
  const wounds = useRecent(bout, { most: 3, ms: 1300 }, (news, { subject }) =>
    news.type === 'hurt' && news.seat === subject?.seat ? news : undefined,
  );
  const condition = useMoment(bout, ({ subject }) => {
    if (subject?.status !== 'alive') return subject && 'dead';
    if (subject.shielded) return 'shielded';
    return subject.health <= LOW_HEALTH ? 'failing' : 'well';
  });
  return (
    <>
      {condition && condition !== 'well' && <div class="raycast-veil" data-tint={condition} />}
      {flash && <div key={flash.id} class="raycast-veil raycast-flash" data-tint={flash.value} />}
      {condition !== 'dead' &&
        wounds.map(({ id, value }) => <Wound key={id} bout={bout} x={value.x} y={value.y} />)}
      <div class="raycast-messages" role="status">
        {messages.map(({ id, value }) => (
          <p key={id} data-tint={value.tint}>
            {value.text}
          </p>
        ))}
      </div>
      <Epitaph bout={bout} />
    </>
  );
}
