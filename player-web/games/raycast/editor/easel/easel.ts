// All that the workspace remembers beside the map: the tool and tile in hand, the cursor and both cameras.

import { batch, computed, signal } from '@preact/signals';
import { Camera, type MapDocument } from 'sala/page';
import type { Cell } from '#common/games/raycast/layout.ts';
import { isOneOf, type RaycastMap, type Tile, WALLS } from '#common/games/raycast/map.ts';
import type { Point } from '#common/games/raycast/walk.ts';
import type { Pose } from '../../bearing.ts';
import { type Area, contains, type Symmetry, sameCell, wholeOf } from '../grid/shapes.ts';
import { firstPose, keptOn } from '../preview/camera.ts';
import { Selection } from './selection.ts';

export const TOOLS = ['brush', 'room', 'block', 'fill', 'erase', 'pick', 'move', 'camera'] as const;
export type Tool = (typeof TOOLS)[number];

/** The tools that lay the tile in hand. */
export const LAYING: readonly Tool[] = ['brush', 'room', 'block', 'fill'];

/** CSS pixels to a cell. */
const MAX_SCALE = 96;

export function cellUnder({ x, y }: Point): Cell {
  return { row: Math.floor(y), column: Math.floor(x) };
}

export class Easel {
  readonly document: MapDocument<RaycastMap>;
  readonly camera: Camera;
  readonly selection: Selection;
  readonly tool = signal<Tool>('brush');
  readonly tile = signal<Tile>('grey_wall');
  readonly symmetry = signal<Symmetry>({ across: false, down: false });
  /** The rectangle being drawn. */
  readonly span = signal<Area | null>(null);
  /** Whether the keyboard moved the cursor last. */
  readonly byKeys = signal(false);
  /** Where the last stroke ended, and so where a straight line would begin. */
  strokeEnd: Cell | undefined;

  readonly #cursor = signal<Cell | null>(null);
  readonly #pose;

  /** Null when it is off the map. */
  readonly cursor = computed(() => {
    const cell = this.#cursor.value;
    return cell && contains(wholeOf(this.document.settled.value), cell) ? cell : null;
  });
  /** Of the preview's camera. */
  readonly pose = computed((): Pose => keptOn(this.document.settled.value, this.#pose.value));

  constructor(document: MapDocument<RaycastMap>) {
    this.document = document;
    this.camera = new Camera(document.settled, MAX_SCALE);
    this.selection = new Selection(document);
    this.#pose = signal(firstPose(document.settled.peek()));
  }

  pointAt(cell: Cell | null, byKeys = false): void {
    const before = this.#cursor.peek();
    batch(() => {
      this.byKeys.value = byKeys;
      if (!cell || !before || !sameCell(cell, before)) this.#cursor.value = cell;
    });
  }

  stand(pose: Pose): void {
    this.#pose.value = pose;
  }

  use(tool: Tool): void {
    this.tool.value = tool;
    if (tool !== 'move') this.selection.clear();
  }

  /** Few want a room of doors or a flood of keys, so only walls and floor keep such a tool in hand. */
  choose(tile: Tile): void {
    const bulk = tile === 'floor' || isOneOf(WALLS, tile);
    this.tile.value = tile;
    if (!bulk || !LAYING.includes(this.tool.peek())) this.use('brush');
  }

  toggleMirror(axis: keyof Symmetry): void {
    const symmetry = this.symmetry.peek();
    this.symmetry.value = { ...symmetry, [axis]: !symmetry[axis] };
  }
}

/** A workspace is taken away during a test match, and should be found as it was left. */
const easels = new WeakMap<MapDocument<RaycastMap>, Easel>();

export function easelOf(document: MapDocument<RaycastMap>): Easel {
  const easel = easels.get(document) ?? new Easel(document);
  easels.set(document, easel);
  return easel;
}

export interface EaselProps {
  readonly easel: Easel;
}
