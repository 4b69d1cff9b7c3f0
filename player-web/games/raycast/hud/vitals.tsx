// The two plaques at the bottom: the face, health and lives of the player in view, and what they carry.

import type { JSX } from 'preact';
import { controlName, device } from 'sala/page';
import { type Expression, FACE_STAGES, liveryOf } from '#assets/raycast/gallery.ts';
import { MAX_HEALTH, TICK_RATE, WEAPON_NAMES, type WeaponName } from '#common/games/raycast/tuning.ts';
import { gallery } from '../bitmaps.ts';
import type { Bout, Moment } from '../bout.ts';
import { scheme } from '../controls/scheme.ts';
import type { News } from '../news.ts';
import { useMoment, useRecent } from './hooks.ts';
import { Icon, Pixels } from './pixels.tsx';
import { text } from './text.ts';
import './vitals.css';

export const LOW_HEALTH = 25;
const FEW_BULLETS = 5;
/** A second each. */
const GLANCES = ['ahead', 'ahead', 'left', 'ahead', 'ahead', 'ahead', 'right'] as const;

function reaction(news: News, { subject }: Moment): Expression | undefined {
  if (news.type === 'hurt' && news.seat === subject?.seat) return 'wince';
  if (news.type === 'killed' && news.by === subject?.seat) return 'grin';
  return news.type === 'took' && news.seat === subject?.seat && news.kind !== 'bullets' ? 'grin' : undefined;
}

function Face({
  bout,
  livery,
  health,
}: {
  readonly bout: Bout;
  readonly livery: number;
  readonly health: number;
}): JSX.Element {
  const [reacting] = useRecent(bout, { most: 1, ms: 800 }, reaction);
  const glance = useMoment(bout, ({ tick }) => GLANCES[Math.floor(tick / TICK_RATE) % GLANCES.length]);
  const stage = Math.min(FACE_STAGES - 1, Math.floor((1 - health / MAX_HEALTH) * FACE_STAGES));
  const expression = health === 0 ? 'dead' : (reacting?.value ?? glance ?? 'ahead');
  return (
    <div class="raycast-face raycast-niche">
      <Pixels bitmap={gallery.face(stage, expression)} livery={livery} />
    </div>
  );
}

export function Vitals({ bout }: { readonly bout: Bout }): JSX.Element | undefined {
  const vitals = useMoment(
    bout,
    ({ subject }) => subject && { livery: liveryOf(subject), health: subject.health, lives: subject.lives },
  );
  if (!vitals) return undefined;
  const { livery, health, lives } = vitals;
  return (
    <div class="raycast-vitals raycast-plaque" data-low={health <= LOW_HEALTH}>
      <Face bout={bout} livery={livery} health={health} />
      <figure class="raycast-figure" aria-label={text().health}>
        <Icon name="heart" />
        <b>{health}</b>
      </figure>
      <div class="raycast-gauge raycast-niche" style={{ '--share': health / MAX_HEALTH }} />
      <figure class="raycast-lives" aria-label={text().lives}>
        <Icon name="life" livery={livery} />
        {lives === null ? text().unlimited : <b>×{lives}</b>}
      </figure>
    </div>
  );
}

/** Its key, if the player has keys and the name fits. */
function slotMark(weapon: WeaponName): string {
  const key = controlName(scheme, weapon);
  return device.value === 'keys' && key.length === 1 ? key : '•';
}

export function Arms({ bout }: { readonly bout: Bout }): JSX.Element | undefined {
  const arms = useMoment(bout, ({ subject }) => {
    if (!subject) return undefined;
    const { weapon, weapons, bullets, key } = subject;
    return { weapon, weapons, bullets, key };
  });
  if (!arms) return undefined;
  const { weapon, weapons, bullets, key } = arms;
  return (
    <div class="raycast-arms raycast-plaque" data-low={bullets <= FEW_BULLETS}>
      <figure class="raycast-figure" aria-label={text().bullets}>
        <Icon name="bullets" />
        <b>{bullets}</b>
      </figure>
      {key && (
        <div class="raycast-key raycast-plaque">
          <Icon name="key" label={text().key} />
        </div>
      )}
      <div class="raycast-slots" aria-hidden="true">
        {WEAPON_NAMES.map((name) => (
          <span
            key={name}
            class="raycast-niche"
            data-owned={weapons.includes(name)}
            data-held={name === weapon}
          >
            {slotMark(name)}
          </span>
        ))}
      </div>
      <figure class="raycast-weapon raycast-niche" aria-label={text().weapon}>
        <Icon name={weapon} />
        {text().weapons[weapon]}
      </figure>
    </div>
  );
}
