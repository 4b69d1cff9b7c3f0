// The pixels of each look at one size, painted when first asked for.

import type { Look } from './looks.ts';
import type { Stamps } from './mosaic.ts';
import { paintLook } from './tile-art.ts';

export function createStamps(size: number): Stamps {
  const canvas = Object.assign(document.createElement('canvas'), { width: size, height: size });
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) throw new Error('This browser gave no canvas to draw the map on.');
  const painted: Uint32Array[] = [];
  const paint = (look: Look): Uint32Array => {
    paintLook(context, look, size);
    return new Uint32Array(context.getImageData(0, 0, size, size).data.buffer);
  };
  return {
    size,
    of(look: Look): Uint32Array {
      painted[look] ??= paint(look);
      return painted[look];
    },
  };
}
