// The drawings, made once for the page: the scene and the HUD share them.

import { drawGallery, type Frames, type Sprite } from '#assets/noodle/gallery.ts';

export const art = drawGallery();

export function pictureUrl({ svg }: Sprite): string {
  return `data:image/svg+xml,${encodeURIComponent(svg)}`;
}

/** A match has two seats, but they need not be 0 and 1. */
export function sideOf(seat: number): 0 | 1 {
  return seat % 2 === 0 ? 0 : 1;
}

/** `phase` counts whole cycles. */
export function looped<T>(frames: Frames<T>, phase: number): T {
  return frames[Math.floor((phase - Math.floor(phase)) * frames.length)] ?? frames[0];
}

/** `share` runs from 0 to 1, and the last frame then stays. */
export function played<T>(frames: Frames<T>, share: number): T {
  return frames[Math.min(frames.length - 1, Math.floor(share * frames.length))] ?? frames[0];
}
