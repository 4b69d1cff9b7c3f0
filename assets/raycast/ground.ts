// Sets things down on the floor.

import type { Sprite } from './catalogue.ts';
import { tone } from './palette.ts';
import { around, layered, shifted } from './pixels.ts';
import { sculpt } from './sculpt.ts';
import { type Model, type Placement, place } from './solids.ts';

export function shadow(radius: number): Sprite {
  return around(radius, (x, y) => (x * x + 16 * y * y < radius * radius ? tone('flagstone', 0.12) : 0));
}

/** A model seen from a little above, over its shadow. */
export function standing(model: Model, radius: number, view: Placement = {}): Sprite {
  const sprite = layered(shadow(radius), sculpt(place(place(model, view), { pitch: 14 })));
  // Raised, since what is drawn far below its anchor seems to slide as the viewer moves.
  return shifted(sprite, 0, -2);
}
