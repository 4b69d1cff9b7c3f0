import { describe, expect, it } from 'vitest';
import { drawHand } from './hand.ts';
import { Projection, project } from './project.ts';
import { createScreen } from './screen.ts';
import { cutOut, photograph } from './testing/studio.ts';

const image = cutOut('sprite left', 'sprite right');

describe('the weapon in hand', () => {
  it('is drawn over the nearest wall, from the middle of the bottom edge, moved by its offset', () => {
    const photo = photograph(['.'], { x: 0.99, screen: createScreen(640, 400) });
    drawHand(photo.screen, photo.world, { image, seat: 0, offsetX: 10, offsetY: 8 });
    expect([photo.at(339, 399), photo.at(341, 399)]).toEqual(['sprite left', 'sprite right']);
    expect([photo.wide('sprite', 399), photo.high('sprite')]).toEqual([64, 80]);
  });

  it('never lifts off the bottom edge', () => {
    const photo = photograph(['.'], {});
    drawHand(photo.screen, photo.world, { image, seat: 0, offsetX: 0, offsetY: -30 });
    expect(photo.at(165, 179)).toBe('sprite right');
  });
});

describe('a projected point', () => {
  const rows = ['......', '...X..', '......'];

  it('is where a sprite there is drawn', () => {
    const place = { x: 2.5, y: 2.2 };
    const photo = photograph(rows, { y: 1.5, sprites: [{ image, ...place }] });
    const head = new Projection();
    expect(project(photo.screen, place, 0.75, head)).toBe(true);
    const [x, y] = [Math.round(head.x), Math.round(head.y)];
    expect([photo.at(x - 1, y + 1), photo.at(x + 1, y + 1)]).toEqual(['sprite left', 'sprite right']);
    expect(photo.at(x, y - 2)).not.toMatch(/^sprite/);
    expect(head.depth).toBe(2);
  });

  it.each([
    ['behind a wall', 4.5, 1.5],
    ['behind the camera', 0.1, 1.5],
    ['off to the side', 0.8, 0.1],
  ])('is not in view %s', (_, x, y) => {
    expect(project(photograph(rows, { y: 1.5 }).screen, { x, y }, 0.5, new Projection())).toBe(false);
  });
});
