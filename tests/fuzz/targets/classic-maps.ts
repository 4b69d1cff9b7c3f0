// Fortaleza's maps in the classic format.

import { writeClassic } from '#common/games/raycast/map-classic-export.ts';
import { mapCases } from '../map-cases.ts';
import { smallGrid } from '../small-grid.ts';
import type { Target } from '../target.ts';

export const target: Target = (random) => mapCases(random, () => writeClassic(smallGrid(random, 3)));
