// A crowded moment of Fortaleza, for the raycaster's benchmark: fifteen opponents, some at arm's length,
// among items, lamps, furniture, bodies, rockets and half-open doors.

import { layoutOf } from '#common/games/raycast/layout.ts';
import { ITEMS, isOneOf, type RaycastMap } from '#common/games/raycast/map.ts';
import { WEAPON_NAMES } from '#common/games/raycast/tuning.ts';
import type { PlayerView, RaycastView } from '#common/games/raycast/view.ts';

const ROWS = [
  'XXXXXXXXXXWWWWWWW',
  'X....o.a.tX..3..W',
  'X..i...+..D..i..W',
  'X....X..2.X..k..W',
  'X...f..i.mXBBLBBB',
  'X....a..4.D..i.uB',
  'X..1...g..X..s.rB',
  'X..i.X.~..BBBBBBB',
  'X....+..o.S.....B',
  'XXXXDXXXXXBBBBBBB',
  'X...............X',
  'XXXXXXXXXXXXXXXXX',
];

/** The first is the viewer. */
const PLACES = [
  [1.6, 5.2],
  [2.8, 5.8],
  [3.3, 4.3],
  [4.2, 5.6],
  [4.6, 3.9],
  [5.2, 6.4],
  [5.8, 4.5],
  [6.4, 2.6],
  [6.8, 5.9],
  [7.4, 3.6],
  [7.9, 6.9],
  [8.4, 4.6],
  [8.8, 2.2],
  [9.3, 6.2],
  [9.4, 3.3],
  [12.5, 5.8],
] as const;

export const map: RaycastMap = { name: 'Busy', width: 17, height: ROWS.length, rows: ROWS };

function playerAt([x, y]: readonly [number, number], seat: number): PlayerView {
  const weapon = WEAPON_NAMES[seat % WEAPON_NAMES.length] ?? 'knife';
  return {
    seat,
    team: null,
    x,
    y,
    angle: (seat * 137.5) % 360,
    status: 'alive',
    health: 100,
    bullets: 24,
    weapon,
    chosen: weapon,
    weapons: [weapon],
    trigger: { cooldown: 0, burst: 0, spent: false, shots: 0 },
    key: false,
    shielded: seat === 3,
    lives: 3,
    outAt: null,
    spawns: 1,
    kills: 0,
    deaths: 0,
    treasure: 0,
    fired: 0,
  };
}

export const view: RaycastView = {
  scores: [],
  players: PLACES.map(playerAt),
  doors: layoutOf(map).doors.map(({ row, column, kind }) => ({
    row,
    column,
    kind,
    locked: kind === 'locked_door',
    open: kind === 'door' ? 0.6 : 0,
  })),
  items: layoutOf(map).things.flatMap(({ row, column, tile }, id) =>
    isOneOf(ITEMS, tile) ? [{ id, kind: tile, x: column + 0.5, y: row + 0.5 }] : [],
  ),
  rockets: [
    { id: 1, seat: 4, x: 4.1, y: 4.9, angle: 200.5 },
    { id: 2, seat: 9, x: 6.2, y: 5.1, angle: 100.5 },
  ],
  bodies: [
    { id: 1, seat: 2, x: 3.6, y: 5.1, fell: 0 },
    { id: 2, seat: 7, x: 6.1, y: 3.7, fell: 0 },
  ],
  teams: [],
  flags: [],
  secondsLeft: 100,
  overtime: false,
};
