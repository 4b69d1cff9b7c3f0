// Some settings of a game make demands of the table. They are plain data, so that the page can keep to them too.

import type { TeamCount } from './view.ts';

export interface Mode {
  /** It holds while the settings have these values. */
  readonly when: Readonly<Record<string, unknown>>;
  readonly teams: TeamCount;
  /** What the map must have among its `features`, and the id of a map that does. */
  readonly needs: string;
  readonly map: string;
}

export function hasValues(settings: object, values: Mode['when']): boolean {
  return Object.entries(values).every(([name, value]) => (settings as Mode['when'])[name] === value);
}

export function modeOf(game: { readonly modes?: readonly Mode[] }, settings: object): Mode | undefined {
  return game.modes?.find(({ when }) => hasValues(settings, when));
}

export function suits(map: { readonly features?: readonly string[] }, mode: Mode | undefined): boolean {
  return !mode || (map.features?.includes(mode.needs) ?? false);
}
