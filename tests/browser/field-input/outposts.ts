// Conquista's small map for these tests, and the columns that Ana has sent on it.

import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { parse } from 'yaml';
import type { ConquistaView } from '#common/games/conquista/view.ts';
import { Battlefield } from '../conquista/battlefield.ts';
import { MAPS, type Match } from './match.ts';

export const FORTRESS = 2;

export function battlefieldOf({ page }: Match<ConquistaView>): Battlefield {
  const { name, size, cities } = parse(readFileSync(join(MAPS, 'outposts.yaml'), 'utf8'));
  return new Battlefield(page, { name, width: size[0], height: size[1], cities });
}

export function homeOf({ state }: Match<ConquistaView>): number {
  return state.cities.findIndex(({ owner }) => owner === 0);
}

/** The troops of every column that has set out, in order. */
export function columnsOf({ views }: Match<ConquistaView>): number[] {
  return [
    ...new Map(views.flatMap(({ state }) => state.moves).map(({ id, troops }) => [id, troops])).values(),
  ];
}
