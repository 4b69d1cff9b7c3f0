// What each tool does with a press and the drag that follows, from the mouse and the keyboard alike.

import type { Drag } from 'sala/page';
import type { Cell } from '#common/games/raycast/layout.ts';
import { type RaycastMap, type Tile, tileAt } from '#common/games/raycast/map.ts';
import { middleOf } from '#common/games/raycast/walk.ts';
import { fillArea, paint } from '../grid/edits.ts';
import {
  type Area,
  areaBetween,
  contains,
  line,
  mirrored,
  mirroredCells,
  nearestCell,
  outline,
  region,
  sameCell,
  wholeOf,
} from '../grid/shapes.ts';
import { facing } from '../preview/camera.ts';
import { text } from '../text.ts';
import type { Easel, Tool } from './easel.ts';

export interface Modifiers {
  readonly shift?: boolean;
  readonly alt?: boolean;
  /** The right button. */
  readonly secondary?: boolean;
}

function lay(easel: Easel, map: RaycastMap, cells: readonly Cell[], tile: Tile): RaycastMap {
  return paint(map, mirroredCells(map, cells, easel.symmetry.peek()), tile);
}

/** A pointer reports once a frame, so each report is joined to the last by a line. */
function stroke(easel: Easel, start: Cell, tool: 'brush' | 'erase', joined: boolean): Drag<Cell> {
  const { document } = easel;
  const tile = tool === 'erase' ? 'floor' : easel.tile.peek();
  const gesture = document.begin(() => text().tools[tool].name);
  let last = (joined && easel.strokeEnd) || start;
  const move = (cell: Cell): void => {
    gesture.update(lay(easel, document.map.peek(), line(last, cell), tile));
    last = cell;
  };
  move(start);
  return {
    move,
    end(): void {
      easel.strokeEnd = last;
      gesture.commit();
    },
    cancel: gesture.cancel,
  };
}

function rectangle(easel: Easel, start: Cell, tool: 'room' | 'block'): Drag<Cell> {
  const [before, tile] = [easel.document.settled.peek(), easel.tile.peek()];
  const gesture = easel.document.begin(() => text().tools[tool].name);
  const draw = (map: RaycastMap, area: Area): RaycastMap =>
    tool === 'room' ? paint(map, outline(area), tile) : fillArea(map, area, tile);
  const move = (cell: Cell): void => {
    const area = areaBetween(nearestCell(before, start), nearestCell(before, cell));
    easel.span.value = area;
    gesture.update(mirrored(before, area, easel.symmetry.peek()).reduce(draw, before));
  };
  const finish = (how: () => void): void => {
    easel.span.value = null;
    how();
  };
  if (contains(wholeOf(before), start)) move(start);
  return { move, end: () => finish(gesture.commit), cancel: () => finish(gesture.cancel) };
}

function fill(easel: Easel, start: Cell): undefined {
  const map = easel.document.settled.peek();
  easel.document.apply(() => text().tools.fill.name, lay(easel, map, region(map, start), easel.tile.peek()));
}

function pick(easel: Easel, cell: Cell): undefined {
  const map = easel.document.settled.peek();
  if (contains(wholeOf(map), cell)) easel.choose(tileAt(map, cell.row, cell.column));
}

function selectOrMove(
  { document, selection }: Easel,
  start: Cell,
  leaveCopy: boolean,
): Drag<Cell> | undefined {
  const [map, area] = [document.settled.peek(), selection.area.peek()];
  if (area && contains(area, start)) return selection.drag(start, leaveCopy);
  const move = (cell: Cell): void =>
    selection.select(areaBetween(nearestCell(map, start), nearestCell(map, cell)));
  if (contains(wholeOf(map), start)) move(start);
  else selection.clear();
  return { move, cancel: () => selection.clear() };
}

function placeCamera(easel: Easel, start: Cell): Drag<Cell> {
  const before = easel.pose.peek();
  const spot = middleOf(nearestCell(easel.document.settled.peek(), start));
  easel.stand({ ...spot, angle: before.angle });
  return {
    move: (cell) => sameCell(cell, start) || easel.stand(facing(spot, middleOf(cell))),
    cancel: () => easel.stand(before),
  };
}

function toolFor(inHand: Tool, { alt, secondary }: Modifiers): Tool {
  if (secondary) return 'erase';
  return alt && inHand !== 'move' ? 'pick' : inHand;
}

/** Returns what to do with the rest of the drag, if the tool has a use for it. */
export function press(easel: Easel, cell: Cell, modifiers: Modifiers = {}): Drag<Cell> | undefined {
  const tool = toolFor(easel.tool.peek(), modifiers);
  switch (tool) {
    case 'brush':
    case 'erase':
      return stroke(easel, cell, tool, modifiers.shift ?? false);
    case 'room':
    case 'block':
      return rectangle(easel, cell, tool);
    case 'fill':
      return fill(easel, cell);
    case 'pick':
      return pick(easel, cell);
    case 'move':
      return selectOrMove(easel, cell, modifiers.alt ?? false);
    case 'camera':
      return placeCamera(easel, cell);
  }
}

/** A tile from the palette, whatever the tool. */
export function drop(easel: Easel, cell: Cell, tile: Tile): void {
  easel.document.apply(
    () => text().tiles[tile].name,
    lay(easel, easel.document.settled.peek(), [cell], tile),
  );
}
