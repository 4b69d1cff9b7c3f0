import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { prepareArt } from './art.ts';
import { createScreen } from './screen.ts';
import { cutOut, gallery, photograph, samePixels, tiledArt } from './testing/studio.ts';

const art = prepareArt(gallery);
const HALL = Array.from({ length: 21 }, () => '.'.repeat(10));

/** A figure worked out by geometry, against one counted in whole pixels. */
function expectAbout(counted: number, exact: number): void {
  expect(Math.abs(counted - exact), `${counted} pixels for ${exact}`).toBeLessThanOrEqual(1.5);
}

describe('walls', () => {
  it.each([1.5, 2, 4, 8])('are as high as the lens makes them %d cells away', (distance) => {
    const { high, screen } = photograph(HALL, { x: 10 - distance, y: 10.3 });
    expectAbout(high('wall'), screen.focal / distance);
    expectAbout(high('floor'), high('ceiling'));
  });

  it('are flat from edge to edge', () => {
    const { high, screen } = photograph(HALL, { x: 7, y: 10.5 });
    expect(new Set(Array.from({ length: screen.width }, (_, x) => high('wall', x))).size).toBe(1);
  });

  it('rise as the eyes fall', () => {
    const { high, screen } = photograph(HALL, { x: 6, y: 10.3, eye: 0.1 });
    expectAbout(high('floor'), screen.height / 2 - (0.1 * screen.focal) / 4);
  });

  it.each([0, 90, 180, 270])('read from left to right when facing %i degrees', (angle) => {
    expect(photograph(['.'], { angle }).across()).toEqual(['wall left', 'wall right']);
  });

  it('lie toward -y at 90 degrees, which is to the left of 0', () => {
    const rows = ['B', '.', 'X'];
    expect(photograph(rows, { y: 1.5, angle: 90 }).across()).toEqual(['blue']);
    expect(photograph(rows, { x: 0.1, y: 1.5 }).across().at(0)).toBe('blue');
  });
});

describe('the floor and ceiling', () => {
  it.each([0, 33, 90, 200])('lie still on the grid, seen at %i degrees', (angle) => {
    const { at, screen } = photograph(HALL, {
      x: 5.3,
      y: 10.6,
      angle,
      eye: 0.4,
      art: tiledArt,
      screen: createScreen(643, 480),
    });
    const [cos, sin] = [Math.cos((angle * Math.PI) / 180), Math.sin((angle * Math.PI) / 180)];
    for (const y of [0, 60, 140, 310, 400, 479]) {
      const below = y + 0.5 - screen.height / 2;
      const pixel = (below > 0 ? 0.4 : -0.6) / below;
      for (let x = 0; x < screen.width; x++) {
        const within = (5.3 + (screen.focal * cos + (x + 0.5 - screen.width / 2) * sin) * pixel) % 1;
        const onEdge = Math.abs((within % 0.5) - 0.25) > 0.24;
        if (!onEdge) expect(at(x, y)).toBe(within < 0.5 ? 'floor' : 'ceiling');
      }
    }
  });
});

describe('doors', () => {
  const northward = ['BBBBB', '.....', 'XXDXX', '.....', '.....'];
  const eastward = ['..X.B', '..X.B', '..D.B', '..X.B', '..X.B'];
  const between = (marks: unknown[]): unknown[] =>
    marks.slice(marks.indexOf('jamb') + 1, marks.lastIndexOf('jamb'));

  it('stand mid-cell between jambs', () => {
    const { across, high, screen } = photograph(northward, { x: 2.5, y: 4.5, angle: 90 });
    expect(between(across())).toEqual(['door back', 'door front']);
    expectAbout(high('door'), screen.focal / (2 - 1 / 32));
  });

  it('slide toward lower x, and carry their picture with them', () => {
    const { across, wide, screen } = photograph(northward, { x: 2.5, y: 4.5, angle: 90, open: 0.5 });
    expect(between(across())).toEqual(['door front', 'blue']);
    expectAbout(wide('blue'), (screen.focal * 0.5) / 2.5);
  });

  it('slide toward lower y', () => {
    expect(between(photograph(eastward, { y: 2.5, open: 0.5 }).across())).toEqual(['door front', 'blue']);
  });

  it('are gone when open', () => {
    expect(between(photograph(eastward, { y: 2.5, open: 1 }).across())).toEqual(['blue']);
  });

  it('show their lock', () => {
    expect(photograph(['..L.'], {}).wide('locked')).toBeGreaterThan(0);
  });

  it.each([0, 45, 90, 135, 180, 225, 270, 315])('that stand free have posts, seen at %i degrees', (angle) => {
    const radians = (angle * Math.PI) / 180;
    const camera = { x: 2.5 - 2 * Math.cos(radians), y: 2.5 + 2 * Math.sin(radians), angle };
    const marks = photograph(['.....', '.....', '..D..', '.....', '.....'], camera).across();
    const door = marks.filter((mark) => !mark?.startsWith('wall')).map((mark) => mark?.slice(0, 4));
    expect(door).toEqual(angle % 180 === 0 ? ['jamb'] : ['jamb', 'door', 'door', 'jamb']);
  });
});

describe('a secret wall', () => {
  const rows = (middle: string): string[] => ['.i.....', '.......', `BBB${middle}BBB`, '.......', '.....i.'];

  it('is a wall to the last pixel while it is shut', () => {
    const cameras = fc.record({
      x: fc.integer({ min: 1, max: 699 }).map((x) => x / 100),
      y: fc.constantFrom(0.3, 1.7, 3.25, 4.6),
      angle: fc.integer({ min: 0, max: 359 }),
    });
    fc.assert(
      fc.property(cameras, (camera) => {
        const [secret, wall] = [
          photograph(rows('S'), { ...camera, art }),
          photograph(rows('B'), { ...camera, art }),
        ];
        return samePixels(secret.screen, wall.screen);
      }),
      { seed: 3, numRuns: 40 },
    );
  });

  it('slides aside', () => {
    const camera = { x: 3.75, y: 4.5, angle: 90 };
    expect(photograph(rows('S'), camera).at(160, 90)).toBe('blue');
    expect(photograph(rows('S'), { ...camera, open: 0.5 }).at(160, 90)).toMatch(/^wall/);
  });
});

describe('sprites', () => {
  const image = cutOut('sprite left', 'sprite right');

  it.each([1.5, 3, 8])('stand on the floor at their size, unmirrored, %d cells away', (distance) => {
    const photo = photograph(HALL, { y: 10.5, sprites: [{ image, x: 0.5 + distance, y: 10.5 }] });
    const size = photo.screen.focal / distance;
    expectAbout(photo.wide('sprite'), size / 2);
    expectAbout(photo.high('sprite'), size * 0.75);
    expectAbout(photo.high('floor'), 90 - size / 2);
    expect(photo.across().filter((mark) => mark?.startsWith('sprite'))).toEqual([
      'sprite left',
      'sprite right',
    ]);
  });

  it('fill the screen when very near, and are not seen from behind', () => {
    const near = photograph(HALL, { x: 5, y: 5, sprites: [{ image, x: 5.12, y: 5 }] });
    expect(near.across(0)).toEqual(['sprite left', 'sprite right']);
    expect(photograph(HALL, { x: 5, y: 5, sprites: [{ image, x: 4, y: 5 }] }).wide('sprite')).toBe(0);
  });

  it('cover those further away, in whatever order they come', () => {
    const sprites = [
      { image, x: 3, y: 5 },
      { image: cutOut('other sprite'), x: 2, y: 5 },
    ];
    for (const order of [sprites, sprites.toReversed()]) {
      expect(photograph(HALL, { y: 5, sprites: order }).at(160, 90)).toBe('other sprite');
    }
  });

  it('let what is behind show through their holes', () => {
    const holed = { ...image, pixels: image.pixels.map((index, at) => (at % 32 < 16 ? 0 : index)) };
    const photo = photograph(HALL, { y: 5, sprites: [{ image: holed, x: 2, y: 5 }] });
    expect([photo.at(150, 140), photo.at(170, 140)]).toEqual(['floor', 'sprite right']);
  });

  it('are hidden by walls and shut doors, and seen through a gap', () => {
    const sprites = [{ image, x: 3.5, y: 0.5 }];
    expect(photograph(['..X..'], { sprites }).wide('sprite')).toBe(0);
    expect(photograph(['..D..'], { sprites }).wide('sprite')).toBe(0);
    const ajar = photograph(['..D..'], { sprites, open: 0.5 });
    expect(ajar.wide('sprite left')).toBe(0);
    expectAbout(ajar.wide('sprite right'), ajar.screen.focal / 12);
  });
});

describe('a frame', () => {
  const rows = ['..X..D.', '.iS.B..', 'D...L.W', '..XDX..', 'W....S.'];
  const coordinate = fc.oneof(
    fc.integer({ min: -2, max: 16 }).map((half) => half / 2),
    fc.double({ min: -1, max: 8, noNaN: true }),
    fc.nat(7000).map((n) => n / 1000),
  );
  const shots = fc.record({
    x: coordinate,
    y: coordinate,
    angle: fc.oneof(
      fc.integer({ min: -8, max: 16 }).map((eighth) => eighth * 45),
      fc.nat(3600).map((n) => n / 10),
    ),
    eye: fc.integer({ min: -1, max: 11 }).map((tenths) => tenths / 10),
    flash: fc.constantFrom(0, 0.5, 1),
    open: fc.constantFrom(0, 0.3, 0.97, 1),
    sprites: fc.array(fc.record({ image: fc.constant(gallery.items.chest), x: coordinate, y: coordinate })),
  });
  const side = fc.integer({ min: 1, max: 90 });

  it('writes every pixel, the same way whatever was drawn before, for any camera and size', () => {
    fc.assert(
      fc.property(shots, shots, side, side, (shot, earlier, width, height) => {
        const fresh = photograph(rows, { ...shot, art, screen: createScreen(width, height) }).screen;
        const used = photograph(rows, { ...earlier, art, screen: createScreen(width, height) }).screen;
        photograph(rows, { ...shot, art, screen: used });
        return fresh.pixels.every((pixel) => pixel >>> 24 === 255) && samePixels(fresh, used);
      }),
      { seed: 3, numRuns: process.env.LONG_TESTS ? 10_000 : 300 },
    );
  });

  it('is brighter in a muzzle flash', () => {
    const red = (flash: number): number =>
      photograph(HALL, { art, flash, y: 5 }).screen.pixels.reduce((sum, pixel) => sum + (pixel & 255), 0);
    expect(red(1)).toBeGreaterThan(red(0) * 1.2);
  });

  it('refuses a camera that is nowhere, and a buffer of the wrong size', () => {
    expect(() => photograph(HALL, { x: Number.NaN })).toThrow(/finite numbers.*NaN/);
    expect(() => createScreen(0, 10)).toThrow(/whole, positive sides/);
    expect(() => createScreen(-1, 10)).toThrow(/whole, positive sides/);
    expect(() => createScreen(4, 4, new Uint32Array(3))).toThrow(/needs 16 pixels/);
  });

  it.each([
    [390, 844],
    [960, 540],
    [3440, 900],
  ])('has a usable field of view at %ix%i', (width, height) => {
    const degrees = (Math.atan(width / 2 / createScreen(width, height).focal) * 360) / Math.PI;
    expect(degrees).toBeGreaterThan(59);
    expect(degrees).toBeLessThan(109);
  });
});
