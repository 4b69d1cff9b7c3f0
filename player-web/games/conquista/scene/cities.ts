// Draws the cities, with their numbers, rings and marks.

import { clamp } from 'sala/game';
import { affordsUpgrade } from '#common/games/conquista/orders.ts';
import { LEVELS } from '#common/games/conquista/tuning.ts';
import type { CityView } from '#common/games/conquista/view.ts';
import type { Point } from '../board.ts';
import { GAUGE_STEPS } from './atlas.ts';
import type { Brush, Style } from './brush.ts';
import { type Moment, sway } from './moment.ts';

/** From a city's middle down to its medallion's. */
const MEDALLION_DROP = 33;
/** Below this zoom a medallion stops shrinking, so that it can be read, until it would crowd its neighbours. */
const LEGIBLE = { zoom: 0.62, mostScale: 1.45 };

/** In fog a city is faded, and more so if it has never been seen. */
function alphaOf({ hidden, seenAt }: CityView): number {
  return hidden ? (seenAt === null ? 0.42 : 0.72) : 1;
}

function drawLabel(brush: Brush, moment: Moment, view: CityView, city: Point): void {
  const { owner, level, population } = view;
  const at = { x: city.x, y: city.y + MEDALLION_DROP };
  const scale = clamp(LEGIBLE.zoom / moment.zoom, 1, LEGIBLE.mostScale);
  const style: Style = { layer: 'labels', depth: city.y, still: true, scale, alpha: alphaOf(view) };
  if (owner !== null && owner === moment.viewer && moment.teams?.length > 0) brush.stamp('own', at, style);
  brush.stamp(`medallion ${owner}`, at, style);
  if (owner !== null && population !== null) {
    const share = Math.min(1, population / (LEVELS[level - 1]?.capacity ?? 1));
    brush.stamp(`gauge ${Math.floor(share * GAUGE_STEPS)}`, at, style);
  }
  brush.number(population ?? '?', at, 28, style);
  if (owner !== null && owner === moment.viewer && affordsUpgrade(view)) {
    brush.stamp(
      'upgrade',
      { x: at.x + 29 * scale, y: at.y - 1 + 2 * sway(moment, 900) },
      { ...style, still: false },
    );
  }
}

function drawThreat(brush: Brush, moment: Moment, { id, owner }: CityView, at: Point): void {
  if (owner === null || owner !== moment.viewer) return;
  if (!moment.moves.some((move) => move.to === id && moment.sideOf(move.owner) !== moment.sideOf(owner)))
    return;
  const beat = sway(moment, 600);
  brush.stamp('halo alarm', at, { layer: 'ground', scale: 1.12 + 0.05 * beat, alpha: 0.8 + 0.2 * beat });
  brush.stamp('warning', { x: at.x - 38, y: at.y - 36 }, { layer: 'air', scale: 0.95 + 0.1 * beat });
}

/** `swell` gives a city's size for now, as a multiple of its usual one. */
export function drawCities(brush: Brush, moment: Moment, swell: (city: number) => number): void {
  for (const city of moment.cities) {
    const at = moment.board.cities[city.id];
    if (!at) continue;
    brush.stamp(`city ${city.level} ${city.owner}`, at, {
      layer: 'standing',
      scale: swell(city.id),
      alpha: alphaOf(city),
      still: true,
    });
    drawLabel(brush, moment, city, at);
    drawThreat(brush, moment, city, at);
  }
}
