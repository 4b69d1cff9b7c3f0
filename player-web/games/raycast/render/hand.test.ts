import { describe, expect, it } from 'vitest';
import { drawHand } from './hand.ts';
import { createScreen } from './screen.ts';
import { cutOut, photograph } from './testing/studio.ts';

const image = cutOut('sprite left', 'sprite right');

describe('the weapon in hand', () => {
  it('is drawn over the nearest wall, from the middle of the bottom edge, moved by its offset', () => {
    const photo = photograph(['.'], { x: 0.99, screen: createScreen(640, 400) });
    drawHand(photo.screen, photo.world, { image, livery: 0, offsetX: 10, offsetY: 8 });
    expect([photo.at(339, 399), photo.at(341, 399)]).toEqual(['sprite left', 'sprite right']);
    expect([photo.wide('sprite', 399), photo.high('sprite')]).toEqual([64, 80]);
  });

  it('never lifts off the bottom edge', () => {
    const photo = photograph(['.'], {});
    drawHand(photo.screen, photo.world, { image, livery: 0, offsetX: 0, offsetY: -30 });
    expect(photo.at(165, 179)).toBe('sprite right');
  });
});
