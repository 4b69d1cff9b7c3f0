// Plain shapes that the scene stretches over the drawings.

import { type Sprite, sprite } from './drawing.ts';
import { PALETTE } from './palette.ts';

/** From a colour at the left to nothing at the right. */
function fade(colour: string): Sprite {
  const stops = `<stop stop-color="${colour}"/><stop offset="1" stop-color="${colour}" stop-opacity="0"/>`;
  const content = `<linearGradient id="a">${stops}</linearGradient><path d="M0 0h256v64H0z" fill="url(#a)"/>`;
  const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="256" height="64" viewBox="0 0 256 64">${content}</svg>`;
  return { svg, width: 256, height: 64, anchor: { x: 0, y: 0 } };
}

export const OVERLAYS = {
  danger: fade(PALETTE.red),
  alarm: fade(PALETTE.gold),
  speedLine: fade(PALETTE.cream),
  ground: sprite(`<rect width="8" height="8" fill="${PALETTE.ink}"/>`, [0, 0, 8, 8]),
  shadow: sprite(`<ellipse rx="30" ry="6" fill="${PALETTE.ink}"/>`, [-30, -6, 60, 12]),
} as const;
