// The things in a frame that face the camera. The list is made once, and filled anew for every frame.

import type { Sprite } from '#assets/raycast/gallery.ts';

/** A power of two. More than these are left out, so the ones that matter go in first. */
export const MAX_SPRITES = 4096;

const BLANK: Sprite = { width: 0, height: 0, pixels: new Uint8Array(), anchorX: 0, anchorY: 0 };

export class Billboard {
  image = BLANK;
  /** Where the image's anchor is, in cells. */
  x = 0.5;
  y = 0.5;
  lift = 0.5;
  /** An index in `LIVERIES`. */
  livery = 0;
  /** The least level of light that it is drawn in, however dark or far. */
  glow = 0;
}

export class SpriteList {
  readonly billboards: readonly Billboard[] = Array.from({ length: MAX_SPRITES }, () => new Billboard());
  count = 0;
  readonly #overflow = new Billboard();

  clear(): void {
    this.count = 0;
  }

  /** On the floor, for the caller to place. Of two at one place, the later is in front. */
  add(image: Sprite): Billboard {
    const billboard = (this.count < MAX_SPRITES && this.billboards[this.count++]) || this.#overflow;
    billboard.image = image;
    billboard.lift = 0;
    billboard.livery = 0;
    billboard.glow = 0;
    return billboard;
  }
}
