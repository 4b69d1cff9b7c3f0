// One ray's way through the grid, from cell to cell (DDA), to the first wall, door or door post.

import { WALL } from '#common/games/raycast/layout.ts';
import type { DoorView } from '#common/games/raycast/view.ts';
import { EAST, NORTH, SOUTH, WEST, type World } from './world.ts';

export type Doors = readonly Pick<DoorView, 'open' | 'locked'>[];

/** Reused for every ray. It starts at (x, y), and moves by (dx, dy) for each cell of depth. */
export class Ray {
  x = 0.5;
  y = 0.5;
  dx = 0.5;
  dy = 0.5;
  /** What it hit. */
  depth = 0.5;
  face = WEST;
  texture = 0;
  /** How far across the texture, from 0 to 1. */
  across = 0.5;
  /** How far behind its cell's edge the face stands. Its light is that of the edge. */
  recess = 0.5;
}

/** A block within a door's cell: from where to where along the leaf, and half its thickness. */
interface Block {
  readonly from: number;
  readonly to: number;
  readonly half: number;
  readonly slides: boolean;
}

const LEAF: Block = { from: 0, to: 1, half: 1 / 32, slides: true };
const SECRET: Block = { from: 0, to: 1, half: 0.5, slides: true };
const LOW_POST: Block = { from: 0, to: 1 / 16, half: 3 / 32, slides: false };
const HIGH_POST: Block = { from: 15 / 16, to: 1, half: 3 / 32, slides: false };

/** In place of zero, so that a ray along an axis needs no case of its own. */
const SLIGHT = 1e-12;

export function trace(ray: Ray, world: World, doors: Doors): void {
  if (ray.dx === 0) ray.dx = SLIGHT;
  if (ray.dy === 0) ray.dy = SLIGHT;
  const { x, y, dx, dy } = ray;
  const { cells, stride } = world;
  const column = x | 0;
  const row = y | 0;
  const spanX = Math.abs(1 / dx);
  const spanY = Math.abs(1 / dy);
  const stepX = dx < 0 ? -1 : 1;
  const stepY = dy < 0 ? -stride : stride;
  let nextX = (dx < 0 ? x - column : column + 1 - x) * spanX;
  let nextY = (dy < 0 ? y - row : row + 1 - y) * spanY;
  let index = (row + 1) * stride + column + 1;
  let cell = cells[index] ?? WALL;
  let crossedX = false;
  do {
    if (cell >= 0 && hitsDoor(ray, world, doors, cell)) return;
    crossedX = nextX < nextY;
    if (crossedX) {
      nextX += spanX;
      index += stepX;
    } else {
      nextY += spanY;
      index += stepY;
    }
    cell = cells[index] ?? WALL;
  } while (cell !== WALL);

  // Worked out afresh, as for a door, so that a secret wall matches to the last bit.
  const wallRow = ((index / stride) | 0) - 1;
  const wallColumn = index - (wallRow + 1) * stride - 1;
  if (crossedX) {
    ray.depth = (wallColumn + (dx < 0 ? 1 : 0) - x) / dx;
    ray.face = dx < 0 ? EAST : WEST;
    ray.across = y + ray.depth * dy - wallRow;
  } else {
    ray.depth = (wallRow + (dy < 0 ? 1 : 0) - y) / dy;
    ray.face = dy < 0 ? SOUTH : NORTH;
    ray.across = x + ray.depth * dx - wallColumn;
  }
  ray.recess = 0;
  showWall(ray, world, index);
}

/** A wall's texture reads from left to right, whichever way it faces. */
function showWall(ray: Ray, { faces }: World, index: number): void {
  ray.texture = faces[index * 4 + ray.face] ?? 0;
  if (ray.face === EAST || ray.face === NORTH) ray.across = 1 - ray.across;
}

function hitsDoor(ray: Ray, world: World, doors: Doors, number: number): boolean {
  const door = world.layout.doors[number];
  if (!door) return false;
  const { art, cells, stride } = world;
  const index = (door.row + 1) * stride + door.column + 1;
  ray.depth = Number.POSITIVE_INFINITY;
  if (door.kind === 'secret_wall') {
    if (!hitsBlock(ray, world, doors, number, SECRET)) return false;
    showWall(ray, world, index);
    return true;
  }
  if (hitsBlock(ray, world, doors, number, LEAF)) {
    const locked = doors[number]?.locked ?? door.kind === 'locked_door';
    const onEdge = ray.face <= EAST === (door.along === 'x');
    ray.texture = onEdge ? art.jamb : locked ? art.lockedDoor : art.door;
  }
  // An end with no wall to hold it gets a post.
  const next = door.along === 'x' ? 1 : stride;
  if (cells[index - next] !== WALL && hitsBlock(ray, world, doors, number, LOW_POST)) ray.texture = art.jamb;
  if (cells[index + next] !== WALL && hitsBlock(ray, world, doors, number, HIGH_POST)) ray.texture = art.jamb;
  return ray.depth < Number.POSITIVE_INFINITY;
}

/** Records the hit, if it is nearer than the one that the ray has. */
function hitsBlock(ray: Ray, world: World, doors: Doors, number: number, block: Block): boolean {
  const door = world.layout.doors[number];
  if (!door) return false;
  const state = doors[number];
  const slid = block.slides && state ? state.open : 0;
  if (slid >= 1) return false;
  const { x, y, dx, dy } = ray;
  const alongX = door.along === 'x';
  const west = door.column + (alongX ? block.from : 0.5 - block.half);
  const east = door.column + (alongX ? block.to - slid : 0.5 + block.half);
  const north = door.row + (alongX ? 0.5 - block.half : block.from);
  const south = door.row + (alongX ? 0.5 + block.half : block.to - slid);
  const enterX = ((dx < 0 ? east : west) - x) / dx;
  const enterY = ((dy < 0 ? south : north) - y) / dy;
  const leave = Math.min(((dx < 0 ? west : east) - x) / dx, ((dy < 0 ? north : south) - y) / dy);
  const depth = Math.max(enterX, enterY);
  if (depth < 0 || depth > leave || depth >= ray.depth) return false;

  const crossedX = enterX > enterY;
  const broadside = crossedX !== alongX;
  ray.depth = depth;
  ray.face = crossedX ? (dx < 0 ? EAST : WEST) : dy < 0 ? SOUTH : NORTH;
  ray.across = (crossedX ? y + depth * dy - door.row : x + depth * dx - door.column) + (broadside ? slid : 0);
  ray.recess = broadside ? 0.5 - block.half : 0;
  return true;
}
