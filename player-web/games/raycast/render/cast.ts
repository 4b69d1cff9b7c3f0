// Turns a view into sprites. It remembers what a view does not hold: who is walking, who has just fired or
// been hit, and the effects under way. Make one for each round.

import type { Frames, Gallery } from '#assets/raycast/gallery.ts';
import type { Layout } from '#common/games/raycast/layout.ts';
import { FURNITURE, isOneOf, ORNAMENTS } from '#common/games/raycast/map.ts';
import { TICK_RATE } from '#common/games/raycast/tuning.ts';
import type { RaycastEvent, RaycastView } from '#common/games/raycast/view.ts';
import { Effects } from './effects.ts';
import { Figures, sideShown } from './figures.ts';
import { FLICKER_MS } from './frame.ts';
import type { Camera } from './screen.ts';
import { FULL_LIGHT } from './shades.ts';
import { SpriteList } from './sprite-list.ts';
import type { World } from './world.ts';

export type Scene = Pick<RaycastView, 'players' | 'items' | 'rockets' | 'bodies'>;

/** Cells. Further items and decorations are specks, and leaving them out bounds the work on any map. */
const RANGE = 32;
/** Items stand out from a dark floor. */
const ITEM_LEVEL = Math.round(FULL_LIGHT * 0.8);
const ROCKET_LIFT = 0.42;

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
    this.#showRockets(view, camera);
    this.#effects.show(sprites, camera, now);
    for (const body of view.bodies) {
      const underCamera = Math.abs(body.x - camera.x) + Math.abs(body.y - camera.y) < 1;
      if (body.seat !== seat || !underCamera) this.#figures.showBody(sprites, body, instant);
    }
    this.#showDecorations(camera);
    this.#showItems(view, camera);
    return sprites;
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
