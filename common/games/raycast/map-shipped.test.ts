import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { cellAt, layoutOf, WALL } from './layout.ts';
import { DOORS, FLAGS, isOneOf, SPAWNS, type Tile } from './map.ts';
import {
  areasOf,
  cellOf,
  cellsWhere,
  flood,
  isWalkable,
  needsNoKey,
  planOf,
  UNREACHED,
} from './map-areas.ts';
import { countSeats } from './map-checks.ts';
import { canSee } from './sight.ts';
import { loadFile, problemsOf } from './testing/map-files.ts';
import { middleOf } from './walk.ts';

const FOLDER = new URL('../../../maps/raycast/', import.meta.url);
const FILES = readdirSync(FOLDER);

test('the default is among at least five maps', () => {
  expect(FILES).toContain('keep.yaml');
  expect(FILES.length).toBeGreaterThanOrEqual(5);
});

test('the examples in the manual load without a warning', () => {
  const manual = readFileSync(new URL('../../docs/games/maps.md', FOLDER), 'utf8');
  const examples = manual.match(/(?<=```yaml\n)(game: raycast|rows:)[^`]+/g) ?? [];
  expect(examples.map(problemsOf)).toEqual([[], []]);
});

describe.each(FILES)('%s', (file) => {
  const bytes = readFileSync(new URL(file, FOLDER));
  const map = loadFile(bytes);
  const plan = planOf(map);
  const layout = layoutOf(map);
  const find = (wanted: Tile): number[] => cellsWhere(plan, (tile) => tile === wanted);
  const spawns = SPAWNS.flatMap(find);
  const forFlags = layout.stands.length > 0;
  const isPublic = (tile: Tile): boolean => needsNoKey(tile) && tile !== 'secret_wall';
  const reach = (starts: number[], enters: (tile: Tile, index: number) => boolean): Set<number> =>
    new Set([...flood(plan, starts, enters)].flatMap((steps, index) => (steps === UNREACHED ? [] : index)));
  const open = reach(spawns, isPublic);

  test('has no warning, seats 16, and can be walked all over', () => {
    expect(problemsOf(bytes)).toEqual([]);
    expect(countSeats(map)).toBe(16);
    expect(areasOf(plan, isWalkable)).toHaveLength(1);
  });

  test.skipIf(forFlags)('has doors, a secret, every gun and wall, and lamps', () => {
    const guns = ['machine_gun', 'chain_gun', 'rocket_launcher'];
    const walls = ['grey_wall', 'blue_wall', 'wood_wall'];
    expect(plan.tiles).toEqual(expect.arrayContaining([...DOORS, ...guns, ...walls, 'lamp']));
  });

  test.skipIf(forFlags)('has a key in the open, and a crown under lock', () => {
    const keyless = reach(spawns, needsNoKey);
    expect(find('key').some((index) => open.has(index))).toBe(true);
    expect(find('crown').some((index) => !keyless.has(index))).toBe(true);
  });

  test('has loops, with a way around every door and passage', () => {
    const [start = 0] = spawns;
    const passages = [...open.keys()].filter((index) => index !== start);
    // Only a nook, of three cells at most, may have one way in.
    const chokes = passages.filter(
      (shut) => reach([start], (tile, index) => index !== shut && isPublic(tile)).size < open.size - 4,
    );
    expect(chokes.map((index) => cellOf(plan, index))).toEqual([]);
  });

  test('sets every door between two walls', () => {
    const loose = layout.doors.filter(({ row, column, along }) =>
      [-1, 1].some((side) => {
        const [down, across] = along === 'x' ? [0, side] : [side, 0];
        const ahead = plan.tiles[(row + across) * map.width + column + down] ?? 'grey_wall';
        return (
          cellAt(layout, row + down, column + across) !== WALL || !isWalkable(ahead) || isOneOf(DOORS, ahead)
        );
      }),
    );
    expect(loose).toEqual([]);
  });

  test.runIf(forFlags)('is the same from either end', () => {
    const swapped = (row: string) => row.replace(/[pqPQ]/g, (symbol) => 'qpQP'['pqPQ'.indexOf(symbol)]);
    expect(map.rows.map((row) => [...swapped(row)].reverse().join('')).reverse()).toEqual(map.rows);
  });

  test.runIf(forFlags)('has three routes between the bases, which share no cell', () => {
    const [here, there] = FLAGS.map((flag) => flood(plan, find(flag), isPublic));
    // A base is what lies within a quarter of the way to the other.
    const reachOfBase = here[find('flag_1')[0]] / 4;
    const used = new Set<number>();
    for (const _route of [1, 2, 3]) {
      const starts = [...open].filter((index) => here[index] <= reachOfBase);
      const steps = flood(plan, starts, (tile, index) => isPublic(tile) && !used.has(index));
      const ends = [...open].filter((index) => there[index] <= reachOfBase && steps[index] !== UNREACHED);
      let [at] = ends.sort((a, b) => steps[a] - steps[b]);
      expect(at).toBeDefined();
      while (steps[at] > 1) {
        at = [-1, 1, -map.width, map.width]
          .map((step) => at + step)
          .find((next) => steps[next] === steps[at] - 1);
        used.add(at);
      }
    }
  });

  test.skipIf(forFlags)('has at least eight spawn points, out of sight of each other', () => {
    const ground = { layout, doors: layout.doors.map(() => ({ open: 0 })) };
    const points = spawns.map((index) => middleOf(cellOf(plan, index)));
    const facing = points.flatMap((a, index) =>
      points.slice(0, index).flatMap((b) => (canSee(ground, a, b) ? [[a, b]] : [])),
    );
    expect(points.length).toBeGreaterThanOrEqual(8);
    expect(facing).toEqual([]);
  });
});
