// The country on the stage. A conquest spreads in a small picture of its own, and then repaints and uploads only the
// tiles under it.

import type Phaser from 'phaser';
import { reducedMotion } from 'sala/page';
import type { CityView } from '#common/games/conquista/view.ts';
import type { Rect } from '../board.ts';
import { type Conquest, type Country, FRONTIER_DEPTH, overlap } from '../land/country.ts';

/** Ground units: about a province. */
const TILE = 200;
/** Pixels that a tile runs under the next, so that no seam shows at any zoom. */
const OVERLAP = 2;
const SPREAD_MS = 900;
const REPAINT_MS = 30;
/** Both are under all else. */
const DEPTH = { tile: -2, spread: -1 };

interface Tile {
  readonly area: Rect;
  readonly texture: Phaser.Textures.CanvasTexture;
}

interface Spread {
  readonly began: number;
  readonly owner: number | null;
  readonly conquest: Conquest;
  readonly texture: Phaser.Textures.CanvasTexture;
  readonly image: Phaser.GameObjects.Image;
}

export class Ground {
  readonly #scene: Phaser.Scene;
  readonly #country: Country;
  readonly #tiles: Tile[] = [];
  /** Whose colour each province has settled in. */
  readonly #owners: (number | null)[];
  /** By city. */
  readonly #spreading = new Map<number, Spread>();
  #paintedAt = -Infinity;
  #updatedAt = -Infinity;

  constructor(
    scene: Phaser.Scene,
    country: Country,
    view: Rect,
    density: number,
    cities: readonly CityView[],
  ) {
    this.#scene = scene;
    this.#country = country;
    this.#owners = cities.map(({ owner }) => owner);
    const pixels = Math.ceil(TILE * density);
    const full = pixels + OVERLAP;
    const side = full / density;
    for (let top = 0; top < view.height * density; top += pixels) {
      for (let left = 0; left < view.width * density; left += pixels) {
        const texture = scene.textures.createCanvas(`ground ${left} ${top}`, full, full);
        if (!texture) throw new Error('The ground of an earlier scene is still in use.');
        const area = { x: view.x + left / density, y: view.y + top / density, width: side, height: side };
        scene.add.image(left, top, texture).setOrigin(0).setDepth(DEPTH.tile);
        country.paint(texture.context, area, this.#owners);
        texture.refresh();
        this.#tiles.push({ area, texture });
      }
    }
  }

  /** It follows the cities and not the events, so it comes right after any gap. */
  update(cities: readonly CityView[], now: number): void {
    // What changed during a gap, such as a seek, has had its time to spread.
    const atOnce = now - this.#updatedAt > SPREAD_MS || reducedMotion.peek();
    this.#updatedAt = now;
    if (now - this.#paintedAt < REPAINT_MS) return;
    this.#paintedAt = now;

    const owners = cities.map(({ owner }) => owner);
    const stale: Rect[] = [];
    for (const [id, province] of this.#country.provinces.entries()) {
      const owner = owners[id] ?? null;
      let spread = this.#spreading.get(id);
      if (!spread && owner === this.#owners[id]) continue;
      const began = spread?.began ?? now;
      const share = (now - began) / SPREAD_MS;
      if (share < 1 && !atOnce) {
        if (spread?.owner !== owner)
          spread = this.#spread(id, this.#country.conquest(province, owner, owners), owner, began);
        spread.conquest.paint(spread.texture.context, 1 - (1 - share) ** 1.6);
        spread.texture.refresh();
        continue;
      }
      this.#clear(id);
      this.#owners[id] = owner;
      // Its neighbours' frontiers change with it.
      const [{ x, y, width, height }, rim] = [province.bounds, FRONTIER_DEPTH + OVERLAP];
      stale.push({ x: x - rim, y: y - rim, width: width + 2 * rim, height: height + 2 * rim });
    }

    for (const { area, texture } of this.#tiles) {
      if (!stale.some((bounds) => overlap(bounds, area))) continue;
      this.#country.paint(texture.context, area, this.#owners);
      texture.refresh();
    }
  }

  destroy(): void {
    for (const { texture } of [...this.#tiles, ...this.#spreading.values()]) texture.destroy();
  }

  #spread(id: number, conquest: Conquest, owner: number | null, began: number): Spread {
    this.#clear(id);
    const { x, y, width, height } = conquest;
    const texture = this.#scene.textures.createCanvas(`conquest ${id}`, width, height);
    if (!texture) throw new Error('A conquest of an earlier scene is still in use.');
    const image = this.#scene.add.image(x, y, texture).setOrigin(0).setDepth(DEPTH.spread);
    const spread = { began, owner, conquest, texture, image };
    this.#spreading.set(id, spread);
    return spread;
  }

  #clear(id: number): void {
    const spread = this.#spreading.get(id);
    spread?.image.destroy();
    spread?.texture.destroy();
    this.#spreading.delete(id);
  }
}
