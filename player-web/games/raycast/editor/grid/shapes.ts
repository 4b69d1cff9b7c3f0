// Which cells a gesture covers: a line, a rectangle, a connected region, and their mirror images.

import type { Cell } from '#common/games/raycast/layout.ts';
import type { RaycastMap } from '#common/games/raycast/map.ts';

export interface Size {
  readonly width: number;
  readonly height: number;
}

/** A rectangle of cells, from its top left one. */
export interface Area extends Cell, Size {}

/** `across` mirrors left and right, and `down` top and bottom. */
export interface Symmetry {
  readonly across: boolean;
  readonly down: boolean;
}

export function wholeOf({ width, height }: Size): Area {
  return { row: 0, column: 0, width, height };
}

export function contains(area: Area, { row, column }: Cell): boolean {
  const [down, across] = [row - area.row, column - area.column];
  return down >= 0 && down < area.height && across >= 0 && across < area.width;
}

export function sameCell(one: Cell, other: Cell): boolean {
  return one.row === other.row && one.column === other.column;
}

export function nearestCell({ width, height }: Size, { row, column }: Cell): Cell {
  return { row: Math.max(0, Math.min(row, height - 1)), column: Math.max(0, Math.min(column, width - 1)) };
}

export function areaBetween(one: Cell, other: Cell): Area {
  return {
    row: Math.min(one.row, other.row),
    column: Math.min(one.column, other.column),
    width: Math.abs(one.column - other.column) + 1,
    height: Math.abs(one.row - other.row) + 1,
  };
}

/** The area, moved as little as will bring it onto the map. One that is too large starts at the edge. */
export function keptWithin(map: Size, area: Area): Area {
  const room = { width: map.width - area.width + 1, height: map.height - area.height + 1 };
  return { ...area, ...nearestCell(room, area) };
}

/** Each cell shares a side with the last, so that a wall has no chink and a corridor can be walked. */
export function line(from: Cell, to: Cell): Cell[] {
  const [tall, wide] = [Math.abs(to.row - from.row), Math.abs(to.column - from.column)];
  const [south, east] = [Math.sign(to.row - from.row), Math.sign(to.column - from.column)];
  const cells = [from];
  for (let down = 0, across = 0; down < tall || across < wide; ) {
    if ((2 * across + 1) * tall < (2 * down + 1) * wide) across++;
    else down++;
    cells.push({ row: from.row + down * south, column: from.column + across * east });
  }
  return cells;
}

/** Visits only the cells that it gives, so that a large outline is cheap. */
export function outline({ row, column, width, height }: Area): Cell[] {
  const cells: Cell[] = [];
  for (let down = 0; down < height; down++) {
    const step = down === 0 || down === height - 1 ? 1 : Math.max(1, width - 1);
    for (let across = 0; across < width; across += step) {
      cells.push({ row: row + down, column: column + across });
    }
  }
  return cells;
}

/** The cells with the same tile as `start` that join it side to side. */
export function region({ rows, width }: RaycastMap, start: Cell): Cell[] {
  const symbol = rows[start.row]?.[start.column];
  if (symbol === undefined) return [];
  const cells: Cell[] = [];
  const seen = new Uint8Array(width * rows.length);
  const visit = (row: number, column: number): void => {
    if (rows[row]?.[column] !== symbol || seen[row * width + column]) return;
    seen[row * width + column] = 1;
    cells.push({ row, column });
  };
  visit(start.row, start.column);
  for (const { row, column } of cells) {
    visit(row - 1, column);
    visit(row + 1, column);
    visit(row, column - 1);
    visit(row, column + 1);
  }
  return cells;
}

/** The area itself, and then its images in the map's middle lines. */
export function mirrored(map: Size, area: Area, { across, down }: Symmetry): Area[] {
  const columns = across ? [area.column, map.width - area.column - area.width] : [area.column];
  const rows = down ? [area.row, map.height - area.row - area.height] : [area.row];
  return rows.flatMap((row) => columns.map((column) => ({ ...area, row, column })));
}

export function mirroredCells(map: Size, cells: readonly Cell[], symmetry: Symmetry): Cell[] {
  const images = [...cells];
  if (symmetry.across)
    for (const { row, column } of cells) images.push({ row, column: map.width - 1 - column });
  if (!symmetry.down) return images;
  return images.concat(images.map(({ row, column }) => ({ row: map.height - 1 - row, column })));
}
