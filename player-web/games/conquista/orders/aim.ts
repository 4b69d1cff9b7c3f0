// What the selection would do if it were sent to where the pointer is.

import { marchTicks, troopsToSend } from '#common/games/conquista/orders.ts';
import { TICK_RATE } from '#common/games/conquista/tuning.ts';
import type { CityView } from '#common/games/conquista/view.ts';
import { type Board, cityAt } from '../board.ts';
import { type Hand, selectionBox } from './hand.ts';

export interface Aim {
  readonly sources: readonly CityView[];
  readonly troops: number;
  /** Null over open ground. */
  readonly target: CityView | null;
  /** Until the last column would arrive. */
  readonly seconds: number;
}

export function aimOf(hand: Hand, board: Board, cities: readonly CityView[]): Aim | null {
  if (!hand.pointer || selectionBox(hand)) return null;
  const target = cities[cityAt(board, hand.pointer) ?? -1] ?? null;
  const sources = cities.filter((city) => city !== target && hand.selected.includes(city.id));
  if (sources.length === 0) return null;
  return {
    sources,
    target,
    troops: sources.reduce((sum, city) => sum + troopsToSend(city.population ?? 0, hand.mode), 0),
    seconds: target ? Math.max(...sources.map((city) => marchTicks(city, target))) / TICK_RATE : 0,
  };
}
