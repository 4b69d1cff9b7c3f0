import { describe, expect, test } from 'vitest';
import { type Bitmap, FIRST_GLOWING, LIVERY, TEXELS } from './art.ts';
import {
  createGallery,
  EXPRESSIONS,
  FACE_STAGES,
  HAND_VIEW_HEIGHT,
  LIVERIES,
  PALETTE,
  POSES,
  paletteIn,
  SIDES,
  type WeaponName,
} from './gallery.ts';
import { GUNS } from './guns.ts';
import { RAMPS } from './palette.ts';
import { pixelAt } from './pixels.ts';

const gallery = createGallery();
const WEAPONS = Object.keys(GUNS) as WeaponName[];
const USED = new Set(
  Object.values(RAMPS).flatMap(({ first, length }) => upTo(length).map((step) => first + step)),
);

function upTo(count: number): number[] {
  return [...Array(count).keys()];
}

function distinct(bitmaps: readonly Bitmap[]): number {
  return new Set(bitmaps.map(({ pixels }) => pixels.join())).size;
}

function inLivery({ pixels }: Bitmap): number {
  return pixels.filter((index) => index >= LIVERY.first && index < LIVERY.first + LIVERY.length).length;
}

function glowing({ pixels }: Bitmap): number {
  return pixels.filter((index) => index >= FIRST_GLOWING).length;
}

function expectDrawn({ width, height, pixels }: Bitmap): void {
  expect(pixels.length).toBe(width * height);
  const colours = [...new Set(pixels)].filter((index) => index !== 0);
  expect(colours.length).toBeGreaterThan(1);
  expect(colours.filter((index) => !USED.has(index))).toEqual([]);
}

test('the ramps fit the palette without overlapping', () => {
  expect(PALETTE).toHaveLength(256);
  expect(USED.size).toBe(Object.values(RAMPS).reduce((sum, { length }) => sum + length, 0));
  expect([Math.min(...USED), Math.max(...USED)]).toEqual([1, 255]);
});

test('sixteen liveries differ in colour and in emblem, and change only their own entries', () => {
  expect(new Set(LIVERIES.map(({ colour }) => colour)).size).toBe(16);
  expect(distinct(LIVERIES.map(({ emblem }) => emblem))).toBe(16);
  for (const livery of LIVERIES) {
    expect(livery.emblem.pixels).toHaveLength(livery.emblem.width * livery.emblem.height);
    expect(paletteIn(livery).toSpliced(LIVERY.first, LIVERY.length)).toEqual(
      PALETTE.toSpliced(LIVERY.first, LIVERY.length),
    );
  }
});

test('textures are square, opaque, free of livery and all different', () => {
  const { walls, door, lockedDoor, jamb, floor, ceiling } = gallery;
  const faces = Object.values(walls).flatMap(({ plain, adorned, torch }) => [...plain, ...adorned, ...torch]);
  const textures = [...faces, door, lockedDoor, jamb, floor, ceiling];
  for (const texture of textures) {
    expectDrawn(texture);
    expect([texture.width, texture.height]).toEqual([TEXELS, TEXELS]);
    expect(texture.pixels.includes(0)).toBe(false);
    expect(inLivery(texture)).toBe(0);
  }
  expect(distinct(textures)).toBe(textures.length);
});

test.each(['grey_wall', 'blue_wall'] as const)('every %s has the same edges, so any two tile', (name) => {
  const { plain, adorned, torch } = gallery.walls[name];
  const edges = [...plain, ...adorned, ...torch].map((texture) =>
    upTo(TEXELS)
      .flatMap((y) => [pixelAt(texture, 0, y), pixelAt(texture, TEXELS - 1, y)])
      .join(),
  );
  expect(new Set(edges).size).toBe(1);
});

test('items and decorations fit their cell', () => {
  for (const sprite of [...Object.values(gallery.items), ...Object.values(gallery.decorations).flat()]) {
    expectDrawn(sprite);
    expect(Math.max(sprite.anchorX, sprite.width - sprite.anchorX)).toBeLessThanOrEqual(TEXELS / 2);
    expect(sprite.anchorY).toBeLessThanOrEqual(TEXELS);
  }
});

test('no frame of an effect, and no icon, is empty or repeated', () => {
  const { rocket, explosion, puff, sparks, shimmer, icons, decorations } = gallery;
  expect(rocket).toHaveLength(SIDES);
  for (const frames of [
    rocket,
    explosion,
    puff,
    sparks,
    shimmer,
    Object.values(icons),
    ...Object.values(decorations),
  ]) {
    for (const frame of frames) expectDrawn(frame);
    expect(distinct(frames)).toBe(frames.length);
  }
});

test('every face shows its health and its mood', () => {
  const faces = upTo(FACE_STAGES).flatMap((stage) => EXPRESSIONS.map((mood) => gallery.face(stage, mood)));
  for (const face of faces) {
    expectDrawn(face);
    expect([face.width, face.height]).toEqual([32, 32]);
  }
  expect(distinct(faces)).toBe(faces.length);
});

describe.each(WEAPONS)('with the %s', (weapon) => {
  test('a guard differs in every pose and from every side, and always shows his livery', () => {
    const figures = POSES.flatMap((pose) => upTo(SIDES).map((side) => gallery.figure(weapon, pose, side)));
    for (const figure of figures) {
      expectDrawn(figure);
      expect(inLivery(figure)).toBeGreaterThan(25);
      expect(figure.anchorY).toBeLessThanOrEqual(TEXELS);
    }
    expect(distinct(figures)).toBe(figures.length);
  });

  test('he aims to the right from side 2, and to the left from side 6', () => {
    const [right, left] = [gallery.figure(weapon, 'fire', 2), gallery.figure(weapon, 'fire', 6)];
    expect(right.anchorX).toBeLessThan(right.width / 2);
    expect(left.anchorX).toBeGreaterThan(left.width / 2);
  });

  test('the hand shows its cuff, runs off the bottom of the view, and flashes if it holds a gun', () => {
    const { idle, firing } = gallery.held(weapon);
    for (const frame of [idle, ...firing]) {
      expectDrawn(frame);
      expect(inLivery(frame)).toBeGreaterThan(50);
      expect(frame.height - frame.anchorY).toBeGreaterThan(10);
    }
    expect(glowing(idle)).toBe(0);
    expect(glowing(firing[0]) > 0).toBe(weapon !== 'knife');
  });

  test('the hand at rest leaves the middle of the view clear', () => {
    const { idle } = gallery.held(weapon);
    const middle = upTo(30 * 30).map((at) =>
      pixelAt(
        idle,
        idle.anchorX - 15 + (at % 30),
        idle.anchorY - HAND_VIEW_HEIGHT / 2 - 15 + Math.floor(at / 30),
      ),
    );
    expect(Math.max(...middle)).toBe(0);
  });
});

test('what is drawn on demand is drawn once', () => {
  expect(gallery.figure('pistol', 'stand', 3)).toBe(gallery.figure('pistol', 'stand', 3));
  expect(gallery.held('knife')).toBe(gallery.held('knife'));
});
