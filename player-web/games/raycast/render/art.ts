// The gallery, made ready for drawing. Prepare it once and keep it for every map.

import type { Bitmap } from '#assets/raycast/art.ts';
import { type Gallery, LIVERIES, PALETTE, paletteIn, type WallTextures } from '#assets/raycast/gallery.ts';
import type { WallKind } from '#common/games/raycast/map.ts';
import { type Atlas, buildAtlas } from './atlas.ts';
import { shadePalette } from './shades.ts';

/** Numbers of textures in the atlas. */
export interface WallArt {
  readonly plain: readonly number[];
  readonly adorned: readonly number[];
  readonly torch: number;
}

export interface Art {
  readonly gallery: Gallery;
  readonly atlas: Atlas;
  readonly shades: Uint32Array;
  /** The shades in each livery. */
  readonly liveries: readonly Uint32Array[];
  readonly walls: Readonly<Record<WallKind, WallArt>>;
  readonly door: number;
  readonly lockedDoor: number;
  readonly jamb: number;
  readonly floor: number;
  readonly ceiling: number;
}

export function prepareArt(gallery: Gallery): Art {
  const textures: (readonly Bitmap[])[] = [];
  const moving = (frames: readonly Bitmap[]): number => {
    const number = textures.flat().length;
    textures.push(frames);
    return number;
  };
  const still = (bitmap: Bitmap): number => moving([bitmap]);
  const wall = ({ plain, adorned, torch }: WallTextures): WallArt => ({
    plain: plain.map(still),
    adorned: adorned.map(still),
    torch: moving(torch),
  });
  const { grey_wall, blue_wall, wood_wall } = gallery.walls;
  return {
    gallery,
    walls: { grey_wall: wall(grey_wall), blue_wall: wall(blue_wall), wood_wall: wall(wood_wall) },
    door: still(gallery.door),
    lockedDoor: still(gallery.lockedDoor),
    jamb: still(gallery.jamb),
    floor: still(gallery.floor),
    ceiling: still(gallery.ceiling),
    atlas: buildAtlas(textures, PALETTE),
    shades: shadePalette(PALETTE),
    liveries: LIVERIES.map((livery) => shadePalette(paletteIn(livery))),
  };
}
