// The light that lamps and torches leave on a map, baked once at points half a cell apart. A wall is a
// whole cell thick, so no point lies on both of its sides and blending between points cannot leak.

import { FULL_LIGHT } from './shades.ts';

export interface LightMap {
  /** Points to a row. */
  readonly stride: number;
  /** Levels of light, as the shades count them. */
  readonly levels: Uint8Array;
}

/** At the middle of a cell or of one of its sides. */
export interface Light {
  readonly x: number;
  readonly y: number;
  /** What it adds at its brightest, where 1 shows the art as it was drawn. */
  readonly strength: number;
}

export interface Obstacles {
  readonly width: number;
  readonly height: number;
  /** 1 for each cell that stops light. */
  readonly opaque: Uint8Array;
}

/** Points that a light reaches. */
const REACH = 8;
/** The light with no lamp near, by how many of the four quarters around a point are opaque. */
const AMBIENT = [0.64, 0.62, 0.56, 0.4, 0.56];
/** The most that lights add, however many they are. */
const GLARE = 1.2;

const OFF_THE_MAP = (FULL_LIGHT / 2) << 8;

/** Bits for the quarters around a point. */
const NORTH_WEST = 1;
const NORTH_EAST = 2;
const SOUTH_WEST = 4;
const SOUTH_EAST = 8;

export function bakeLight(obstacles: Obstacles, lights: readonly Light[]): LightMap {
  const stride = obstacles.width * 2 + 1;
  const quarters = opaqueQuarters(obstacles);
  // A spare row and point, which blending at the far edges reads.
  const levels = new Float32Array(quarters.length + stride + 1);
  const seen = new Float32Array((REACH + 1) ** 2);
  const falloff = seen.map((_, index) => {
    const distance = Math.hypot(index % (REACH + 1), Math.floor(index / (REACH + 1))) / REACH;
    return Math.max(0, 1 - distance ** 2) ** 2 / (1 + 9 * distance ** 2);
  });

  /** Each point sees as much of the light as its two neighbours nearer to it do: shadows come out soft. */
  const shine = ({ x, y, strength }: Light, east: number, south: number): void => {
    const behindAcross = east > 0 ? NORTH_WEST | SOUTH_WEST : NORTH_EAST | SOUTH_EAST;
    const behindDown = south > 0 ? NORTH_WEST | NORTH_EAST : SOUTH_WEST | SOUTH_EAST;
    const columns = Math.min(REACH, east > 0 ? stride - 1 - x * 2 : x * 2);
    const rows = Math.min(REACH, (south > 0 ? obstacles.height - y : y) * 2);
    for (let down = 0; down <= rows; down++) {
      for (let across = 0; across <= columns; across++) {
        const point = (y * 2 + down * south) * stride + x * 2 + across * east;
        const index = down * (REACH + 1) + across;
        const around = quarters[point] ?? 0;
        let share = 0;
        if (across > 0 && (around & behindAcross) !== behindAcross) share += across * (seen[index - 1] ?? 0);
        if (down > 0 && (around & behindDown) !== behindDown) share += down * (seen[index - REACH - 1] ?? 0);
        const pinched = around === (NORTH_WEST | SOUTH_EAST) || around === (NORTH_EAST | SOUTH_WEST);
        share = index === 0 ? 1 : pinched ? 0 : share / (across + down);
        seen[index] = share;
        // Two quadrants share each axis.
        if ((across === 0 && east < 0) || (down === 0 && south < 0)) continue;
        levels[point] = (levels[point] ?? 0) + strength * share * (falloff[index] ?? 0);
      }
    }
  };

  for (const light of lights) {
    for (const east of [-1, 1]) for (const south of [-1, 1]) shine(light, east, south);
  }
  quarters.forEach((around, point) => {
    const count = (around & 1) + ((around >> 1) & 1) + ((around >> 2) & 1) + (around >> 3);
    levels[point] = FULL_LIGHT * ((AMBIENT[count] ?? 0) + GLARE * Math.tanh((levels[point] ?? 0) / GLARE));
  });
  return { stride, levels: new Uint8Array(levels) };
}

function opaqueQuarters({ width, height, opaque }: Obstacles): Uint8Array {
  const stride = width * 2 + 1;
  const quarters = new Uint8Array(stride * (height * 2 + 1));
  const stops = (x: number, y: number): number =>
    x < 0 || y < 0 || x >= width * 2 || y >= height * 2 ? 1 : (opaque[(y >> 1) * width + (x >> 1)] ?? 1);
  for (let y = 0; y <= height * 2; y++) {
    for (let x = 0; x < stride; x++) {
      quarters[y * stride + x] =
        stops(x - 1, y - 1) * NORTH_WEST +
        stops(x, y - 1) * NORTH_EAST +
        stops(x - 1, y) * SOUTH_WEST +
        stops(x, y) * SOUTH_EAST;
    }
  }
  return quarters;
}

/**
 * The level at a place, both with 8 bits of fraction. Whole numbers cross a call without being boxed,
 * which is why the drawing code passes either those or an object.
 */
export function lightAt({ stride, levels }: LightMap, x: number, y: number): number {
  const point = (y >> 7) * stride + (x >> 7);
  if (x < 0 || y < 0 || point + stride + 1 >= levels.length) return OFF_THE_MAP;
  const east = x & 127;
  const south = y & 127;
  const upper = (levels[point] ?? 0) * (128 - east) + (levels[point + 1] ?? 0) * east;
  const lower = (levels[point + stride] ?? 0) * (128 - east) + (levels[point + stride + 1] ?? 0) * east;
  return (upper * (128 - south) + lower * south) >> 6;
}
