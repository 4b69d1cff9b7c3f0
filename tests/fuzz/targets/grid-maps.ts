// Fortaleza's maps in Sala's own format.

import { mapFormat } from '#common/games/raycast/map-format.ts';
import { mapCases } from '../map-cases.ts';
import { smallGrid } from '../small-grid.ts';
import type { Target } from '../target.ts';

export const target: Target = (random) => mapCases(random, () => mapFormat.write(smallGrid(random, 5)));
