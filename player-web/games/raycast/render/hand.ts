// Paints the weapon in hand over a frame, in the light of where the camera stands.

import { HAND_VIEW_HEIGHT, type Sprite } from '#assets/raycast/gallery.ts';
import { lightAt } from './light-map.ts';
import type { Screen } from './screen.ts';
import { BRIGHTEST_SPRITE, FULL_LIGHT, flashAt, levelOf } from './shades.ts';
import { stamp } from './stamp.ts';
import type { World } from './world.ts';

export interface Hand {
  /** A frame of `gallery.held(weapon)`. */
  readonly image: Sprite;
  /** That of the cuffs. */
  readonly livery: number;
  /** To the right and down, in the picture's own pixels. */
  readonly offsetX: number;
  readonly offsetY: number;
}

const LEAST_LEVEL = Math.round(FULL_LIGHT * 0.72);
/** The 256ths of the light that it keeps, which leaves room for its own flash to show. */
const KEPT = 208;

/** Call it after `drawFrame`. */
export function drawHand(screen: Screen, { art, light }: World, hand: Hand): void {
  const { width, height, viewpoint, placing } = screen;
  const { image } = hand;
  // On a tall screen it is sized by the width, or it would fill the view.
  placing.scale = Math.min(height, width) / HAND_VIEW_HEIGHT;
  placing.x = width / 2 + hand.offsetX * placing.scale;
  // It rises no further than the arm is drawn.
  placing.y = height + Math.max(hand.offsetY, Math.min(0, image.anchorY - image.height)) * placing.scale;
  placing.depth = 0;
  const baked = lightAt(light, (viewpoint.x * 256) | 0, (viewpoint.y * 256) | 0);
  const lit = levelOf(baked, KEPT, flashAt(0, (viewpoint.flash * 256) | 0)) >> 8;
  const level = Math.min(Math.max(lit, LEAST_LEVEL), BRIGHTEST_SPRITE);
  stamp(screen, image, art.liveries[hand.livery] ?? art.shades, level);
}
