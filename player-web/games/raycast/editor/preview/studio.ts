// Takes still pictures of a map with the game's raycaster.

import { type Gallery, liveryOf } from '#assets/raycast/gallery.ts';
import { flagAtHome } from '#common/games/raycast/flags.ts';
import { ITEMS, isOneOf, type RaycastMap, teamOfTile } from '#common/games/raycast/map.ts';
import { middleOf, type Point } from '#common/games/raycast/walk.ts';
import { type Art, prepareArt } from '../../render/art.ts';
import { Cast, type Scene } from '../../render/cast.ts';
import { drawFrame } from '../../render/frame.ts';
import { createScreen, EYE_HEIGHT, type Screen } from '../../render/screen.ts';
import { prepareWorld, type World } from '../../render/world.ts';
import { type Order, PICTURE } from './order.ts';

interface Stage {
  readonly world: World;
  readonly cast: Cast;
  readonly scene: Scene;
  readonly spawns: readonly (Point & { readonly livery: number })[];
}

/** In cells. A door slides open as the camera comes from `far` to `near`, and no guard stands that near. */
const REACH = { near: 0.75, far: 1.25 } as const;

export class Studio {
  readonly #art: Art;
  readonly #screen: Screen = createScreen(PICTURE.width, PICTURE.height);
  #stage: Stage | undefined;

  constructor(gallery: Gallery) {
    this.#art = prepareArt(gallery);
  }

  /** The same pixels every time, drawn anew. */
  shoot({ map, pose }: Order): Uint32Array {
    if (map) this.#stage = this.#build(map);
    if (!this.#stage) throw new Error('The first order must bring a map.');
    const { world, cast, scene, spawns } = this.#stage;
    const camera = { ...pose, eye: EYE_HEIGHT, flash: 0 };
    const distance = ({ x, y }: Point): number => Math.hypot(x - pose.x, y - pose.y);

    const sprites = cast.fill(scene, camera, null, 0, 0);
    const { gallery } = this.#art;
    for (const spawn of spawns) {
      if (distance(spawn) > REACH.near)
        Object.assign(sprites.add(gallery.figure('pistol', 'stand', 0)), spawn);
    }
    const doors = world.layout.doors.map((door) => ({
      open: Math.min(1, Math.max(0, (REACH.far - distance(middleOf(door))) / (REACH.far - REACH.near))),
      locked: door.kind === 'locked_door',
    }));
    drawFrame(this.#screen, world, camera, doors, sprites, 0);
    return this.#screen.pixels;
  }

  #build(map: RaycastMap): Stage {
    const world = prepareWorld(this.#art, map);
    const { things, spawns, stands } = world.layout;
    const flags = stands.map((_, team) => flagAtHome(world.layout, team));
    const items = things.flatMap(({ tile, ...cell }, id) =>
      isOneOf(ITEMS, tile) ? [{ id, kind: tile, ...middleOf(cell) }] : [],
    );
    return {
      world,
      cast: new Cast(world),
      scene: { players: [], rockets: [], bodies: [], items, flags },
      spawns: spawns.map((cell) => ({
        ...middleOf(cell),
        livery: liveryOf({ seat: 0, team: teamOfTile(cell.tile) }),
      })),
    };
  }
}
