// Turns a view into sprites. It remembers what a view does not hold: who is walking, who has just fired or
// been hit, and the effects under way. Make one for each round.

import { type Frames, type Gallery, type Sprite, teamLivery } from '#assets/raycast/gallery.ts';
import type { Layout } from '#common/games/raycast/layout.ts';
import { FURNITURE, isOneOf, ORNAMENTS } from '#common/games/raycast/map.ts';
import { TICK_RATE } from '#common/games/raycast/tuning.ts';
import type { RaycastEvent, RaycastView } from '#common/games/raycast/view.ts';
import { flagsOf, teamAt } from '../sides.ts';
import { Effects } from './effects.ts';
import { Figures, sideShown } from './figures.ts';
import { FLICKER_MS } from './frame.ts';
import type { Camera } from './screen.ts';
import { FULL_LIGHT } from './shades.ts';
import { type Billboard, SpriteList } from './sprite-list.ts';
import type { World } from './world.ts';

export type Scene = Pick<RaycastView, 'players' | 'items' | 'rockets' | 'bodies'> &
  Partial<Pick<RaycastView, 'scores' | 'flags'>>;

/** Cells. Further items and decorations are specks, and leaving them out bounds the work on any map. */
const RANGE = 32;
/** Items stand out from a dark floor. */
const ITEM_LEVEL = Math.round(FULL_LIGHT * 0.8);
const ROCKET_LIFT = 0.42;
/** Cells: how far behind its carrier a flag is, and how high it is held. */
const CARRIED = { behind: 0.12, lift: 0.14 };

export class Cast {
  readonly #sprites = new SpriteList();
  readonly #gallery: Gallery;
  readonly #layout: Layout;
  readonly #figures: Figures;
  readonly #effects: Effects;
  /** For each cell. */
  readonly #decorations: (Frames | null)[];
  readonly #instant = { now: 0.5, tick: 0.5, givenTick: Number.NaN, givenAt: 0.5 };

  constructor({ art: { gallery }, layout }: World) {
    this.#gallery = gallery;
    this.#layout = layout;
    this.#figures = new Figures(gallery);
    this.#effects = new Effects(gallery);
    this.#decorations = Array.from(layout.cells, () => null);
    for (const { row, column, tile } of layout.things) {
      if (isOneOf(FURNITURE, tile) || isOneOf(ORNAMENTS, tile)) {
        this.#decorations[row * layout.width + column] = gallery.decorations[tile];
      }
    }
  }

  /** Call it for every event, as the event is shown. `now` is in milliseconds. */
  notice(event: RaycastEvent, view: RaycastView, now: number): void {
    this.#figures.notice(event, now);
    this.#effects.notice(event, view, now);
  }

  /**
   * The same list every time. `seat` is the player being looked through, who is left out, and `tick` is
   * the view's, with its fraction.
   */
  fill(view: Scene, camera: Camera, seat: number | null, tick: number, now: number): SpriteList {
    const sprites = this.#sprites;
    const instant = this.#instant;
    if (tick !== instant.givenTick) instant.givenAt = now;
    instant.givenTick = tick;
    instant.now = now;
    // Ticks stop when the round does, and the last to die must still reach the floor.
    instant.tick = tick + ((now - instant.givenAt) * TICK_RATE) / 1000;

    sprites.clear();
    for (const player of view.players) {
      if (player.status === 'alive' && player.seat !== seat) {
        this.#figures.showPlayer(sprites, player, camera, instant);
      }
    }
    if (flagsOf(view).length > 0) this.#showFlags(view, seat);
    this.#showRockets(view, camera);
    this.#effects.show(sprites, camera, now);
    for (const body of view.bodies) {
      const underCamera = Math.abs(body.x - camera.x) + Math.abs(body.y - camera.y) < 1;
      const team = teamAt(view, body.seat);
      if (body.seat !== seat || !underCamera)
        this.#figures.showBody(sprites, body, team === null ? body.seat : teamLivery(team), instant);
    }
    this.#showDecorations(camera);
    this.#showItems(view, camera);
    return sprites;
  }

  #showFlags(view: Scene, seat: number | null): void {
    for (const { team, x, y, carrier } of flagsOf(view)) {
      const [stand, frames] = [this.#layout.stands[team], this.#gallery.flags[team]];
      if (!stand || !frames) continue;
      const frame = frames[((this.#instant.now / FLICKER_MS) & 0xffffff) % frames.length] ?? frames[0];
      this.#showInColours(this.#gallery.stand, team, stand.column + 0.5, stand.row + 0.5);
      if (x !== null && y !== null) this.#showInColours(frame, team, x, y);
      for (const bearer of view.players) {
        if (bearer.seat !== carrier || carrier === seat) continue;
        const facing = (bearer.angle * Math.PI) / 180;
        const [east, south] = [-CARRIED.behind * Math.cos(facing), CARRIED.behind * Math.sin(facing)];
        this.#showInColours(frame, team, bearer.x + east, bearer.y + south).lift = CARRIED.lift;
      }
    }
  }

  #showInColours(image: Sprite, team: number, x: number, y: number): Billboard {
    const billboard = this.#sprites.add(image);
    billboard.x = x;
    billboard.y = y;
    billboard.livery = teamLivery(team);
    billboard.glow = FULL_LIGHT;
    return billboard;
  }

  #showRockets({ rockets }: Scene, camera: Camera): void {
    const frames = this.#gallery.rocket;
    for (const rocket of rockets) {
      const billboard = this.#sprites.add(frames[0]);
      billboard.x = rocket.x;
      billboard.y = rocket.y;
      billboard.lift = ROCKET_LIFT;
      billboard.glow = FULL_LIGHT;
      billboard.image = frames[sideShown(billboard, rocket.angle | 0, camera)] ?? frames[0];
    }
  }

  #showItems({ items }: Scene, camera: Camera): void {
    const aheadX = Math.cos((camera.angle * Math.PI) / 180);
    const aheadY = -Math.sin((camera.angle * Math.PI) / 180);
    for (const item of items) {
      const east = item.x - camera.x;
      const south = item.y - camera.y;
      if (east * aheadX + south * aheadY <= 0 || east * east + south * south > RANGE * RANGE) continue;
      const billboard = this.#sprites.add(this.#gallery.items[item.kind]);
      billboard.x = item.x;
      billboard.y = item.y;
      billboard.glow = ITEM_LEVEL;
    }
  }

  #showDecorations({ x, y, angle }: Camera): void {
    const { width, height } = this.#layout;
    const aheadX = Math.cos((angle * Math.PI) / 180);
    const aheadY = -Math.sin((angle * Math.PI) / 180);
    const beat = (this.#instant.now / FLICKER_MS) & 0xffffff;
    const first = Math.max(0, x - RANGE) | 0;
    const end = Math.min(width, x + RANGE + 1) | 0;
    for (let row = Math.max(0, y - RANGE) | 0; row < height && row <= y + RANGE; row++) {
      for (let column = first; column < end; column++) {
        const frames = this.#decorations[row * width + column];
        if (!frames) continue;
        const east = column + 0.5 - x;
        const south = row + 0.5 - y;
        if (east * aheadX + south * aheadY <= 0 || east * east + south * south > RANGE * RANGE) continue;
        const billboard = this.#sprites.add(frames[(beat + row + column * 3) % frames.length] ?? frames[0]);
        billboard.x = column + 0.5;
        billboard.y = row + 0.5;
      }
    }
  }
}
