import { describe, expect, it } from 'vitest';
import { type Pose, type Sprite, WALK_POSES } from '#assets/raycast/gallery.ts';
import type { PlayerView, RaycastView } from '#common/games/raycast/view.ts';
import { prepareArt } from './art.ts';
import { Cast } from './cast.ts';
import { type Billboard, MAX_SPRITES } from './sprite-list.ts';
import { gallery, mapOf } from './testing/studio.ts';
import { prepareWorld } from './world.ts';

const art = prepareArt(gallery);
/** Looking toward +x, so that its right is +y, or 270 degrees. */
const camera = { x: 0.5, y: 0.5, angle: 0, eye: 0.5, flash: 0 };
const EMPTY: RaycastView = { players: [], doors: [], items: [], rockets: [], bodies: [], secondsLeft: 9 };

function castFor(rows: readonly string[] = ['.........']): Cast {
  return new Cast(prepareWorld(art, mapOf(rows)));
}

function viewWith(player: Partial<PlayerView>): RaycastView {
  const tally = { kills: 0, deaths: 0, treasure: 0, fired: 0, spawns: 1, lives: 3, health: 100, bullets: 8 };
  const trigger = { cooldown: 0, burst: 0, spent: false, shots: 0 };
  const arms = { weapon: 'pistol', chosen: 'pistol', weapons: [], trigger, key: false } as const;
  const place = { x: 4.5, y: 0.5, angle: 180 };
  return {
    ...EMPTY,
    players: [{ seat: 1, status: 'alive', shielded: false, ...place, ...tally, ...arms, ...player }],
  };
}

function shown(cast: Cast, view: RaycastView, now = 0, tick = 0): Billboard[] {
  const { billboards, count } = cast.fill(view, camera, 0, tick, now);
  return billboards.slice(0, count);
}

function imageShown(cast: Cast, view: RaycastView, now = 0, tick = 0): Sprite | undefined {
  return shown(cast, view, now, tick)[0]?.image;
}

const front = (pose: Pose): Sprite => gallery.figure('pistol', pose, 0);

describe('an opponent', () => {
  it.each([
    [180, 0],
    [201, 0],
    [204, 1],
    [270, 2],
    [0, 4],
    [90, 6],
    [135, 7],
  ])('who faces %i degrees shows side %i', (angle, side) => {
    expect(imageShown(castFor(), viewWith({ angle }))).toBe(gallery.figure('pistol', 'stand', side));
  });

  it('shows a side by where they stand, not by where the camera points', () => {
    expect(imageShown(castFor(), viewWith({ y: 4.5, angle: 135 }))).toBe(front('stand'));
  });

  it('wears their livery and carries their weapon', () => {
    const [figure] = shown(castFor(), viewWith({ seat: 5, weapon: 'chain_gun' }));
    expect(figure?.livery).toBe(5);
    expect(figure?.image).toBe(gallery.figure('chain_gun', 'stand', 0));
  });

  it.each([
    [2, 11],
    [9, 23],
  ])('has an emblem overhead whose shape no other seat has, %i cells off and %i wide', (cells, width) => {
    const crests = gallery.crests.map(
      (_, seat) =>
        castFor().fill(viewWith({ seat, x: camera.x + cells, y: camera.y }), camera, null, 0, 0).billboards[1]
          .image,
    );
    expect(new Set(crests.map(({ pixels }) => pixels.join())).size).toBe(16);
    expect(crests[0].width).toBe(width);
  });

  it('is left out when looked through or dead', () => {
    expect(shown(castFor(), viewWith({ seat: 0 }))).toEqual([]);
    expect(shown(castFor(), viewWith({ status: 'dead' }))).toEqual([]);
  });

  it('walks by distance, and stands on stopping', () => {
    const cast = castFor();
    shown(cast, viewWith({ x: 8 }));
    WALK_POSES.forEach((pose, step) => {
      expect(imageShown(cast, viewWith({ x: 7.8 - step * 0.45 }), step)).toBe(front(pose));
    });
    expect(imageShown(cast, viewWith({ x: 7.8 - 3 * 0.45 }), 500)).toBe(front('stand'));
  });

  it('fires and flinches for a moment', () => {
    const [cast, view] = [castFor(), viewWith({})];
    cast.notice({ type: 'fired', seat: 1, weapon: 'pistol', x: 0, y: 0, struck: 'nothing' }, view, 0);
    expect(imageShown(cast, view, 10)).toBe(front('fire'));
    cast.notice({ type: 'hurt', seat: 1, by: 0, damage: 5, x: 0, y: 0 }, view, 500);
    expect(imageShown(cast, view, 510)).toBe(front('flinch'));
    expect(imageShown(cast, view, 1000)).toBe(front('stand'));
  });

  it('shimmers while shielded', () => {
    expect(gallery.shimmer).toContain(shown(castFor(), viewWith({ shielded: true })).at(-1)?.image);
  });
});

describe('the rest of the cast', () => {
  it('has a body fall from the tick of death, even if ticks stop', () => {
    const view = { ...EMPTY, bodies: [{ id: 1, seat: 1, x: 3, y: 0.5, fell: 50 }] };
    const [cast, fallen] = [castFor(), gallery.figure('knife', 'fall3', 0)];
    expect(imageShown(cast, view, 0, 50)).toBe(gallery.figure('knife', 'fall0', 0));
    expect(imageShown(cast, view, 1000, 50)).toBe(fallen);
    expect(imageShown(castFor(), view, 0, 90)).toBe(fallen);
  });

  it('plays an explosion once', () => {
    const cast = castFor();
    cast.notice({ type: 'exploded', x: 3, y: 0.5 }, EMPTY, 100);
    expect(imageShown(cast, EMPTY, 100)).toBe(gallery.explosion[0]);
    expect(imageShown(cast, EMPTY, 615)).toBe(gallery.explosion.at(-1));
    expect(shown(cast, EMPTY, 700)).toEqual([]);
  });

  it("puts a shot's dust on the shooter's side of the wall", () => {
    const [cast, view] = [castFor(), viewWith({ seat: 0 })];
    cast.notice({ type: 'fired', seat: 0, weapon: 'pistol', x: 9, y: 0.5, struck: 'wall' }, view, 0);
    const [puff] = shown(cast, view);
    expect(puff?.image).toBe(gallery.puff[0]);
    expect(puff?.x).toBeCloseTo(8.88);
  });

  it('shows items, rockets and decorations', () => {
    const items = [{ id: 1, kind: 'key', x: 2.5, y: 0.5 }] as const;
    const rockets = [{ id: 2, seat: 1, x: 3, y: 0.5, angle: 0 }];
    const images = shown(castFor(['....o']), { ...EMPTY, items, rockets }).map(({ image }) => image);
    expect(images).toEqual([gallery.rocket[4], gallery.decorations.barrel[0], gallery.items.key]);
  });

  it('takes only the near few of a huge map of lamps', () => {
    const lamps = shown(castFor(Array.from({ length: 256 }, () => 'i'.repeat(256))), EMPTY);
    expect(lamps.length).toBeGreaterThan(100);
    expect(lamps.length).toBeLessThan(MAX_SPRITES / 4);
  });
});
