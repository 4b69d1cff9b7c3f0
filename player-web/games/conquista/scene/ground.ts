// The country on the stage, cut into tiles so that a conquest repaints and uploads only its own few.

import type Phaser from 'phaser';
import { reducedMotion } from 'sala/page';
import type { CityView } from '#common/games/conquista/view.ts';
import type { Rect } from '../board.ts';
import { type Country, overlap } from '../land/country.ts';

/** Ground units: about a province. */
const TILE = 200;
/** Pixels that a tile runs under the next, so that no seam shows at any zoom. */
const OVERLAP = 2;
const SPREAD_MS = 900;
const REPAINT_MS = 30;

interface Tile {
  readonly area: Rect;
  readonly texture: Phaser.Textures.CanvasTexture;
}

export class Ground {
  readonly #country: Country;
  readonly #tiles: Tile[] = [];
  /** Whose colour each province has settled in. */
  readonly #owners: (number | null)[];
  /** When each conquest began to spread. */
  readonly #spreading = new Map<number, number>();
  #paintedAt = -Infinity;
  #updatedAt = -Infinity;

  constructor(
    scene: Phaser.Scene,
    country: Country,
    view: Rect,
    density: number,
    cities: readonly CityView[],
  ) {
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
        scene.add.image(left, top, texture).setOrigin(0);
        country.paint(texture.context, area, { owners: this.#owners });
        texture.refresh();
        this.#tiles.push({ area, texture });
      }
    }
  }

  /** It follows the cities and not the events, so it comes right after any gap. */
  update(cities: readonly CityView[], now: number): void {
    // What changed during a gap, such as a seek, has had its time to spread.
    const since = now - this.#updatedAt > SPREAD_MS ? -Infinity : now;
    this.#updatedAt = now;
    if (now - this.#paintedAt < REPAINT_MS) return;
    for (const { id, owner } of cities) {
      if (owner !== this.#owners[id] && !this.#spreading.has(id)) this.#spreading.set(id, since);
    }
    if (this.#spreading.size === 0) return;
    this.#paintedAt = now;

    const owners = cities.map(({ owner }) => owner);
    const progress = new Map<number, number>();
    const changed = new Set(this.#spreading.keys());
    for (const [id, began] of this.#spreading) {
      const share = (now - began) / SPREAD_MS;
      if (share < 1 && !reducedMotion.peek()) {
        progress.set(id, 1 - (1 - share) ** 1.6);
        continue;
      }
      this.#spreading.delete(id);
      this.#owners[id] = owners[id] ?? null;
      for (const { neighbour } of this.#country.provinces[id]?.borders ?? []) changed.add(neighbour ?? id);
    }

    const stale = this.#country.provinces.filter((_, id) => changed.has(id));
    for (const { area, texture } of this.#tiles) {
      if (!stale.some(({ bounds }) => overlap(bounds, area))) continue;
      this.#country.paint(texture.context, area, { owners: this.#owners, coming: { owners, progress } });
      texture.refresh();
    }
  }

  destroy(): void {
    for (const { texture } of this.#tiles) texture.destroy();
  }
}
