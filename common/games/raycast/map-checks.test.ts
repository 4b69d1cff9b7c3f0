import { expect, test } from 'vitest';
import type { RaycastMap } from './map.ts';
import { planOf } from './map-areas.ts';
import { checkMap, countSeats } from './map-checks.ts';
import { lacksForFlags } from './map-flags.ts';

function drawn(picture: string): RaycastMap {
  const rows = picture.split(' ');
  return { name: 'Test', width: rows[0]?.length ?? 0, height: rows.length, rows };
}

test.each(['@.', '@.D.S4', '@kL.L4', '@kLk', '4L@kL4', '@.D.@'])('%s has no fault', (picture) => {
  expect(checkMap(drawn(picture))).toEqual([]);
});

test.each<[string, [row: number, column: number, cause: string][]]>([
  ['@.X..', [[0, 3, 'area of 2 cells at row 0, column 3 cannot be reached']]],
  ['@.t ..o Xu.', [[2, 2, 'cell at row 2, column 2 cannot be reached']]],
  ['@.X ..X XXg', [[2, 2, 'chain gun item']]],
  [
    '@.X.4',
    [
      [0, 3, 'area of 2 cells'],
      [0, 4, 'crown item'],
    ],
  ],
  ['@.L4', [[0, 2, 'the map has no key']]],
  [
    '@.Lk',
    [
      [0, 3, 'behind the locked door that needs it'],
      [0, 2, 'no key can be reached'],
    ],
  ],
  [
    'kX@.L',
    [
      [0, 4, 'no key can be reached'],
      [0, 0, 'key item'],
    ],
  ],
  ['@.X@@', [[0, 0, 'cut off from the one at row 0, column 3']]],
  ['@k.L@', [[0, 4, 'cut off from the one at row 0, column 0']]],
  ['XX@ @.X @.X', [[0, 2, 'cut off']]],
])('%s gets warnings that name their cells', (picture, expected) => {
  expect(checkMap(drawn(picture))).toMatchObject(
    expected.map(([row, column, cause]) => ({
      severity: 'warning',
      cell: { row, column },
      message: expect.stringContaining(cause),
    })),
  );
});

test('a map with no spawn point, or no room, has an error', () => {
  expect(checkMap(drawn('...'))).toMatchObject([{ severity: 'error', cell: null }]);
  expect(checkMap(drawn('X@D.'))).toMatchObject([{ severity: 'error', cell: { row: 0, column: 1 } }]);
});

test.each([
  ['...', [{ code: 'no_spawn' }]],
  ['@X', [{ code: 'no_room', players: 2 }]],
  ['@.X@@', [{ code: 'spawn_cut_off', from: { row: 0, column: 3 } }]],
  ['@.Lk', [{ code: 'key_behind_lock' }, { code: 'lock_key_unreachable' }]],
  ['@.L', [{ code: 'lock_without_key' }]],
  [
    '@.X.4',
    [
      { code: 'unreachable_area', size: 2 },
      { code: 'unreachable_item', item: 'crown' },
    ],
  ],
])('%s gets codes with their values', (picture, findings) => {
  expect(checkMap(drawn(picture))).toMatchObject(findings);
});

test('a map seats a player for each free cell, up to 16', () => {
  expect(['@.aiD..', '@.t.', `@${'.'.repeat(30)}`].map(drawn).map(countSeats)).toEqual([4, 2, 16]);
});

test.each([
  ['pP.Qq', []],
  ['@.', ['no_flag 0', 'no_team_spawn 0', 'no_flag 1', 'no_team_spawn 1']],
  ['pPP.Q', ['second_flag 0', 'no_team_spawn 1']],
  ['pPkqLQ', ['flag_cut_off 1']],
])('for capture the flag, %s lacks %j', (picture, lacks) => {
  expect(lacksForFlags(planOf(drawn(picture))).map(({ code, team }) => `${code} ${team}`)).toEqual(lacks);
});
