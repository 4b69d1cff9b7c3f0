// What an order costs and how long it takes. The rules, the bots and the page's aim line share these.

import { LEVELS, MARCH_SPEED, SQUAD, TICK_RATE } from './tuning.ts';
import type { CityView } from './view.ts';

/** 1 sends a squad, 2 half, and 3 all. */
export type SendMode = 1 | 2 | 3;

export type ConquistaCommand =
  | { readonly type: 'send'; readonly from: number; readonly to: number; readonly mode: SendMode }
  | { readonly type: 'upgrade'; readonly city: number };

interface Point {
  readonly x: number;
  readonly y: number;
}

/** The troops that would leave a city of this whole population. None means that it is too small. */
export function troopsToSend(population: number, mode: SendMode): number {
  if (mode === 1) return Math.min(SQUAD, population);
  return mode === 2 ? Math.floor(population / 2) : population;
}

export function marchTicks(from: Point, to: Point): number {
  const distance = Math.sqrt((to.x - from.x) ** 2 + (to.y - from.y) ** 2);
  return Math.max(1, Math.round((distance * TICK_RATE) / MARCH_SPEED));
}

/** What the next level costs, or null at the top one. */
export function upgradeCost(level: number): number | null {
  return LEVELS[level]?.cost ?? null;
}

/** A city that is out of sight cannot. */
export function affordsUpgrade({ level, population }: Pick<CityView, 'level' | 'population'>): boolean {
  return (population ?? 0) >= (upgradeCost(level) ?? Infinity);
}
