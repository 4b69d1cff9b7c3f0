// Fortaleza's workspace in English.

import type { Cell } from '#common/games/raycast/layout.ts';
import type { Tile } from '#common/games/raycast/map.ts';
import type { Finding } from '#common/games/raycast/map-checks.ts';
import type { ClassicLoss } from '#common/games/raycast/map-classic-export.ts';
import { WORDING } from '#common/games/raycast/map-wording.ts';
import { HEALING, PICKUP_BULLETS, TREASURE } from '#common/games/raycast/tuning.ts';
import type { Loss } from './grid/resize.ts';
import type { Size } from './grid/shapes.ts';

const count = (number: number, noun: string): string => `${number} ${noun}${number === 1 ? '' : 's'}`;
const place = ({ row, column }: Cell): string => `row ${row}, column ${column}`;

interface TileText {
  readonly name: string;
  readonly use: string;
}

const WALL = 'Stops players and shots.';
const FURNITURE = 'Stops players, but not shots.';

const TEAMS = ['Sun', 'Moon', 'Pine', 'Heart'];
const teamSpawn = (team: number): TileText => ({
  name: `${TEAMS[team]} spawn point`,
  use: `Team ${TEAMS[team]} begins here. Without teams, anyone may.`,
});
const flag = (team: number): TileText => ({
  name: `${TEAMS[team]} flag`,
  use: `Where the flag of Team ${TEAMS[team]} stands.`,
});

const tiles: Record<Tile, TileText> = {
  grey_wall: { name: 'Grey wall', use: WALL },
  blue_wall: { name: 'Blue wall', use: WALL },
  wood_wall: { name: 'Wood wall', use: WALL },
  floor: { name: 'Floor', use: 'Open ground.' },
  door: { name: 'Door', use: 'It turns to fit the walls beside it.' },
  locked_door: { name: 'Locked door', use: 'It takes a key to open.' },
  secret_wall: { name: 'Secret wall', use: 'Looks like a wall, and opens like a door.' },
  spawn: { name: 'Spawn point', use: 'Players begin here, and come back here.' },
  spawn_0: teamSpawn(0),
  spawn_1: teamSpawn(1),
  spawn_2: teamSpawn(2),
  spawn_3: teamSpawn(3),
  flag_0: flag(0),
  flag_1: flag(1),
  machine_gun: { name: 'Machine gun', use: 'Fires in bursts.' },
  chain_gun: { name: 'Chain gun', use: 'Fires without a pause.' },
  rocket_launcher: { name: 'Rocket launcher', use: 'Hurts everyone near the blast.' },
  bullets: { name: 'Bullets', use: `${PICKUP_BULLETS} bullets, for any gun.` },
  food: { name: 'Food', use: `Gives ${HEALING.food.health} health.` },
  medkit: { name: 'Medkit', use: `Gives ${HEALING.medkit.health} health.` },
  blood: { name: 'Blood', use: `Gives ${HEALING.blood.health} health to the nearly dead.` },
  key: { name: 'Key', use: 'Opens one locked door.' },
  cross: { name: 'Cross', use: `Worth ${TREASURE.cross}.` },
  cup: { name: 'Cup', use: `Worth ${TREASURE.cup}.` },
  chest: { name: 'Chest', use: `Worth ${TREASURE.chest}.` },
  crown: { name: 'Crown', use: `Worth ${TREASURE.crown}.` },
  table: { name: 'Table', use: FURNITURE },
  barrel: { name: 'Barrel', use: FURNITURE },
  tank: { name: 'Tank', use: FURNITURE },
  puddle: { name: 'Puddle', use: 'Only for show.' },
  lamp: { name: 'Lamp', use: 'Lights the room round it.' },
  skeleton: { name: 'Skeleton', use: 'Only for show.' },
};

function finding(found: Finding): string {
  const at = found.cell ? place(found.cell) : '';
  switch (found.code) {
    case 'no_spawn':
      return 'There is no spawn point. Put one where players may begin.';
    case 'no_room':
      return `The only spawn point, at ${at}, has no room round it for ${found.players} players.`;
    case 'too_many':
      return `There are ${found.count} ${WORDING[found.what]()}. A map with over ${found.most} cannot be published.`;
    case 'spawn_cut_off':
      return `The spawn point at ${at} is cut off from the one at ${place(found.from)}.`;
    case 'key_behind_lock':
      return `The key at ${at} is behind the locked door that needs it.`;
    case 'lock_without_key':
      return `The locked door at ${at} never opens: there is no key.`;
    case 'lock_key_unreachable':
      return `The locked door at ${at} never opens: no key can be reached.`;
    case 'unreachable_area':
      return `Nobody can reach the ${found.size === 1 ? 'cell' : `${found.size} cells`} at ${at}.`;
    case 'unreachable_item':
      return `Nobody can reach the ${tiles[found.item].name.toLowerCase()} at ${at}.`;
    case 'no_flag':
      return `Capture the flag needs a ${TEAMS[found.team]} flag.`;
    case 'second_flag':
      return `There is a second ${TEAMS[found.team]} flag at ${at}. Capture the flag needs just one.`;
    case 'no_team_spawn':
      return `Capture the flag needs a ${TEAMS[found.team]} spawn point.`;
    case 'flag_cut_off':
      return `The flag at ${at} is cut off from a team. Both must reach it without a key.`;
  }
}

function classicLoss(loss: ClassicLoss): string {
  switch (loss.code) {
    case 'name':
      return 'The map’s name is left out. The file’s name stands in for it.';
    case 'spawn_points':
      return `${count(loss.count, 'spawn point')} will become floor. Whatever reads the file chooses where players begin.`;
    case 'flags':
      return `${count(loss.count, 'flag')} will become floor.`;
    case 'secret_walls':
      return `${count(loss.count, 'secret wall')} will become ${loss.count === 1 ? 'a plain door' : 'plain doors'}.`;
  }
}

function cutOff({ walls, things }: Loss): string {
  const lost = [walls > 0 && count(walls, 'wall'), things > 0 && count(things, 'object')].filter(Boolean);
  return `This cuts off ${lost.join(' and ')}.`;
}

export const en = {
  tiles,
  finding,
  problems: WORDING,
  shelves: {
    building: 'Building',
    teams: 'Teams',
    supplies: 'Weapons and supplies',
    treasure: 'Treasure',
    decorations: 'Decorations',
  },
  flagMode: {
    ready: 'Ready for capture the flag.',
    lacking: 'Capture the flag needs one flag and a spawn point each for Sun and Moon.',
  },
  groups: { tools: 'Tools', mirrors: 'Mirrors', selection: 'Selection' },
  tools: {
    brush: { name: 'Brush', hint: 'Drag to paint. Shift+click draws a line, and the right button erases.' },
    room: { name: 'Room', hint: 'Drag from corner to corner to draw an outline.' },
    block: { name: 'Filled rectangle', hint: 'Drag from corner to corner.' },
    fill: { name: 'Fill', hint: 'Click to fill all the like cells that touch.' },
    erase: { name: 'Erase', hint: 'Drag to turn cells back into floor.' },
    pick: {
      name: 'Pick',
      hint: 'Click a cell to paint with its tile. Alt+click does so with the brush too.',
    },
    move: {
      name: 'Select and move',
      hint: 'Drag out an area, then drag it elsewhere. With Alt, a copy moves.',
    },
    camera: { name: 'Place the camera', hint: 'Press where it should stand, and drag to aim it.' },
  },
  keyboardHint: 'Arrows move the cursor, Enter uses the tool, and Shift+arrows drag it.',
  mirror: { across: 'Mirror left and right', down: 'Mirror top and bottom' },
  flip: { across: 'Flip left to right', down: 'Flip top to bottom' },
  copy: 'Copy',
  cut: 'Cut',
  paste: 'Paste',
  remove: 'Delete',
  move: 'Move',
  cell: ({ row, column }: Cell): string => `Row ${row}, column ${column}`,
  size: ({ width, height }: Size): string => `${width} × ${height}`,
  preview: {
    title: 'Preview',
    picture: 'The map, in first person',
    hint: 'Walk with {KeyW} {KeyA} {KeyS} {KeyD}, or drag the picture.',
    buried: 'The camera is inside a wall.',
    failed: 'The preview could not be drawn. Reload the page to try again.',
    forward: 'Walk forward',
    back: 'Walk back',
    left: 'Turn left',
    right: 'Turn right',
  },
  resize: {
    title: 'Size',
    open: 'Resize',
    dialog: 'Resize the map',
    width: 'Columns',
    height: 'Rows',
    anchor: 'Keep in place',
    anchors: [
      ['Top left', 'Top', 'Top right'],
      ['Left', 'Middle', 'Right'],
      ['Bottom left', 'Bottom', 'Bottom right'],
    ],
    walled: 'Move the outer wall with the edge',
    range: (most: number): string => `Each side is a whole number from 1 to ${most}.`,
    whole: 'Nothing is cut off.',
    cutOff,
    confirm: 'Resize',
    confirmLoss: 'Cut off and resize',
    cancel: 'Cancel',
  },
  classic: { label: 'Export in the classic format', loss: classicLoss },
};

export type WorkspaceText = typeof en;
