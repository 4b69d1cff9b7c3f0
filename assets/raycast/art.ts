// The shape of Fortaleza's art. Pixels are indices into one palette, so that the renderer shades and
// recolours by table.

/** Row by row from the top left. Index 0 is transparent. */
export interface Bitmap {
  readonly width: number;
  readonly height: number;
  readonly pixels: Uint8Array;
}

/** The side of every wall, door, floor and ceiling texture, and a sprite's pixels to a cell. */
export const TEXELS = 64;

/** A figure's colour is in these indices, dark to light. Each player's own ramp takes their place. */
export const LIVERY = { first: 232, length: 8 } as const;

/** From this index up, colours glow: darkness and distance do not dim them. */
export const FIRST_GLOWING = 240;
