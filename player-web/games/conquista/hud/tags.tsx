// Words that are pinned to the map: where you begin, what an order would do, and what a program has noted.

import { useComputed } from '@preact/signals';
import type { ComponentChildren, JSX } from 'preact';
import { clamp } from 'sala/game';
import { TICK_RATE } from '#common/games/conquista/tuning.ts';
import type { CityView } from '#common/games/conquista/view.ts';
import { cityAt, hudIn, onBoard, toScreen } from '../board.ts';
import type { Campaign } from '../campaign.ts';
import { aimOf } from '../orders/aim.ts';
import { text } from '../text.ts';
import './tags.css';

interface Props {
  readonly campaign: Campaign;
}

interface TagProps extends Props {
  readonly city: CityView;
  readonly kind: 'start' | 'aim';
  readonly children: ComponentChildren;
}

const START_TICKS = 4 * TICK_RATE;
/** Ground units from a city's middle to a tag above it, by level, and to one below it. */
const ABOVE = [50, 54, 66, 70, 84];
const BELOW = 58;
/** CSS pixels that a tag needs above its anchor, and to either side. */
const HEADROOM = 56;
const ELBOW_ROOM = { start: 62, aim: 70 };

function Tag({ campaign, city, kind, children }: TagProps): JSX.Element | null {
  const layout = campaign.view;
  const at = campaign.board.cities[city.id];
  if (!campaign.size.value || !at) return null;
  const { x, y } = toScreen(layout, at);
  const above = y - (ABOVE[city.level - 1] ?? 0) * layout.zoom;
  const side = above < hudIn(campaign.size.value).above + HEADROOM ? 'below' : 'above';
  const left = clamp(x, ELBOW_ROOM[kind], layout.width * layout.zoom - ELBOW_ROOM[kind]);
  const top = side === 'above' ? above : y + BELOW * layout.zoom;
  return (
    <div
      class="conquista-tag"
      data-kind={kind}
      data-side={side}
      style={{ left: `${left}px`, top: `${top}px`, '--aside': `${clamp(x - left, -40, 40)}px` }}
    >
      {children}
    </div>
  );
}

export function StartTag({ campaign }: Props): JSX.Element | null {
  const { snapshot, seat } = campaign.visit;
  const home = useComputed(() => {
    const { tick, state } = snapshot.value;
    const wanted = seat !== null && tick < START_TICKS && campaign.hand.value.selected.length === 0;
    return wanted ? state.cities.findIndex(({ owner }) => owner === seat) : -1;
  }).value;
  const city = campaign.state.cities[home];
  if (!city) return null;
  return (
    <Tag campaign={campaign} city={city} kind="start">
      {text().yourCity}
    </Tag>
  );
}

/** In a replay, the places that programs have marked. */
export function NoteTags({ campaign }: Props): JSX.Element | null {
  if (!campaign.size.value) return null;
  const tags = campaign.visit.notes?.value.map((mark, at) => {
    const { x, y } = toScreen(
      campaign.view,
      onBoard(campaign.board, campaign.visit.snapshot.peek().map, mark),
    );
    return (
      <div key={at} class="conquista-note" style={{ left: `${x}px`, top: `${y}px` }}>
        {mark.text && <bdi class="conquista-tag">{mark.text}</bdi>}
      </div>
    );
  });
  return <>{tags}</>;
}

export function AimTag({ campaign }: Props): JSX.Element | null {
  const { board, hand, visit } = campaign;
  const hovered = useComputed(() => hand.value.pointer && cityAt(board, hand.value.pointer)).value;
  // Ticks are followed only while the pointer is on a city.
  if (hovered === null) return null;
  const { state } = visit.snapshot.value;
  const city = state.cities[hovered];
  if (!city) return null;
  const aim = aimOf(hand.value, board, state.cities);
  if (!aim) return null;
  return (
    <Tag campaign={campaign} city={city} kind="aim">
      {text().aim(aim.troops, aim.seconds)}
    </Tag>
  );
}
