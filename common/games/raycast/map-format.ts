// Fortaleza's map files, in Sala's own format or the classic one.

import {
  type Comment,
  type MapFacts,
  type MapFormat,
  type MapNode,
  type Reading,
  writeMapFile,
} from 'sala/game';
import { DOORS, ITEMS, isOneOf, type RaycastMap, type Tile, WALLS } from './map.ts';
import { planOf } from './map-areas.ts';
import { checkMap, countSeats } from './map-checks.ts';
import { isClassic, readClassic } from './map-classic.ts';
import { FLAG_FEATURE, lacksForFlags, sayLack } from './map-flags.ts';
import { readGrid } from './map-grid.ts';
import { excessesOf } from './map-limits.ts';
import { sayExcess } from './map-wording.ts';

const VERSION = 1;

export const mapFormat: MapFormat<RaycastMap> = {
  version: VERSION,
  recognises: isClassic,
  excesses: (map) => excessesOf(map).map(sayExcess),

  read(root: MapNode, reading: Reading, comments: readonly Comment[]): RaycastMap | undefined {
    const keys = root.kind === 'mapping' ? [...root.entries.keys()] : [];
    const classic = isClassic(keys) && !keys.includes('grid');
    const drawing = classic ? readClassic(root, reading) : readGrid(root, reading, comments);
    // A grid that was misread would make the checks complain about the wrong thing.
    if (!drawing || reading.errors.length > 0) return drawing?.map;
    for (const finding of checkMap(drawing.map)) reading.report(drawing.placeOf(finding.cell), finding);
    return drawing.map;
  },

  write({ name, rows }: RaycastMap): string {
    return writeMapFile('raycast', VERSION, name, ['grid: |', ...rows.map((row) => `  ${row}`)]);
  },

  describe(map: RaycastMap): MapFacts {
    const { name, width, height } = map;
    const plan = planOf(map);
    const count = (kinds: readonly Tile[]): number =>
      plan.tiles.filter((tile) => isOneOf(kinds, tile)).length;
    const counts = { walls: count(WALLS), doors: count(DOORS), items: count(ITEMS) };
    const missing = lacksForFlags(plan).map(sayLack);
    const modes =
      missing.length === 0
        ? { features: [FLAG_FEATURE] }
        : { lacks: [`Capture the flag needs ${missing.join(', and ')}.`] };
    return { name, seats: countSeats(map), width, height, counts, ...modes };
  },
};
