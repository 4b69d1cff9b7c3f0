// Doors: which one a player means to use, and how they slide open, wait, and close.

import { groundOf } from './furnishings.ts';
import { type Cell, cellAt } from './layout.ts';
import { canSee, distanceBetween, headingOf } from './sight.ts';
import { change, living, type Player, type RaycastRound, type RaycastState, type Tell } from './state.ts';
import { DOOR_CLEARANCE, DOOR_OPEN_TICKS, DOOR_PASSABLE, DOOR_SLIDE, RATTLE_TICKS, USE } from './tuning.ts';
import type { DoorView, PlayerView } from './view.ts';
import { middleOf, type Point } from './walk.ts';

/** A hand reaches this far into a door's cell, so that it cannot be there by a corner alone. */
const HANDLE_DEPTH = 1 / 32;
const OPENING_TICKS = Math.ceil(1 / DOOR_SLIDE);

/** Opens the nearest door in front of the player that is not already open or opening. */
export function useDoor(round: RaycastRound, player: Player, tell: Tell): void {
  const { state } = round;
  const { seat, key } = player.avatar;
  const { layout, doors } = groundOf(round);
  const faced = doorsFaced(round, player.avatar).find(
    ({ index, handle }) =>
      !state.ajar.some(({ door, closesAt }) => door === index && closesAt >= state.tick) &&
      canSee({ layout, doors, seeThrough: index }, player.avatar, handle),
  );
  if (!faced) return;

  const { index, door } = faced;
  if (door.locked && !key) {
    if (state.tick < player.rattlesAt) return;
    player.rattlesAt = state.tick + RATTLE_TICKS;
    tell({ type: 'rattled', seat, door: index });
    return;
  }
  if (door.locked) {
    change(player, { key: false });
    state.unlocked = [...state.unlocked, index];
  }
  const closesAt = state.tick + OPENING_TICKS + DOOR_OPEN_TICKS;
  // In place, since nothing has moved yet.
  const closing = state.ajar.find((other) => other.door === index);
  if (closing) closing.closesAt = closesAt;
  else state.ajar.push({ door: index, open: 0, closesAt });
  tell({ type: 'opened', seat, door: index, unlocked: door.locked });
}

export function slideDoors(round: RaycastRound, tell: Tell): void {
  const { state } = round;
  if (state.ajar.length === 0) return;
  const { layout } = groundOf(round);
  const slid = state.ajar.map((ajar) => {
    const cell = layout.doors[ajar.door];
    const due = ajar.closesAt <= state.tick;
    if (cell && due && ajar.open >= DOOR_PASSABLE && isInTheWay(state, cell))
      ajar.closesAt = state.tick + OPENING_TICKS;
    const { door, closesAt } = ajar;
    if (closesAt === state.tick) tell({ type: 'closing', door });

    const open = Math.min(1, Math.max(0, ajar.open + (closesAt > state.tick ? DOOR_SLIDE : -DOOR_SLIDE)));
    return open === ajar.open ? ajar : { door, open, closesAt };
  });
  if (slid.some((ajar, at) => ajar !== state.ajar[at])) state.ajar = slid.filter(({ open }) => open !== 0);
}

function isInTheWay(state: RaycastState, door: Cell): boolean {
  const { x, y } = middleOf(door);
  return living(state).some(
    ({ avatar }) => Math.max(Math.abs(avatar.x - x), Math.abs(avatar.y - y)) < 0.5 + DOOR_CLEARANCE,
  );
}

interface FacedDoor {
  readonly index: number;
  readonly door: DoorView;
  /** Its nearest point. */
  readonly handle: Point;
  /** The distance to its middle, made longer the more it lies to one side. */
  readonly effort: number;
}

/** The likeliest first. */
function doorsFaced(round: RaycastRound, player: PlayerView): FacedDoor[] {
  const { layout, doors } = groundOf(round);
  const heading = headingOf(player.angle);
  const faced: FacedDoor[] = [];
  for (let row = Math.floor(player.y - USE.reach); row < player.y + USE.reach; row++) {
    for (let column = Math.floor(player.x - USE.reach); column < player.x + USE.reach; column++) {
      const index = cellAt(layout, row, column);
      const door = index < 0 ? undefined : doors[index];
      if (!door) continue;
      const handle = { x: within(column, player.x), y: within(row, player.y) };
      const middle = middleOf(door);
      const distance = distanceBetween(player, middle);
      const facing = ((middle.x - player.x) * heading.x + (middle.y - player.y) * heading.y) / distance;
      if (distanceBetween(player, handle) <= USE.reach && facing >= headingOf(USE.angle).x) {
        faced.push({ index, door, handle, effort: distance / facing });
      }
    }
  }
  return faced.sort((a, b) => a.effort - b.effort);
}

function within(cell: number, coordinate: number): number {
  return Math.min(cell + 1 - HANDLE_DEPTH, Math.max(cell + HANDLE_DEPTH, coordinate));
}
