// The country on the stage. A conquest repaints and uploads only the tiles under it, and spreads as a small picture of
// the province's old colours is rubbed out above them.

import type Phaser from 'phaser';
import { CanvasTexture, reducedMotion } from 'sala/page';
import type { CityView } from '#common/games/conquista/view.ts';
import { grown, type Rect } from '../board.ts';
import { clipTo, createCanvas } from '../land/canvas.ts';
import { type Conquest, type Country, FRONTIER_REACH, overlap } from '../land/country.ts';
import type { Province } from '../land/provinces.ts';

/** In pixels: a tile's side, and how far it runs under the next, so that no seam shows at any zoom. */
const TILE = 384;
const OVERLAP = 2;
const SPREAD_MS = 900;
const REPAINT_MS = 45;
/** Both are under all else. */
const DEPTH = { tile: -2, spread: -1 };

interface Tile {
  readonly area: Rect;
  readonly context: CanvasRenderingContext2D;
  readonly picture: CanvasTexture;
}

interface Spread {
  readonly began: number;
  paintedAt: number;
  readonly conquest: Conquest;
  readonly picture: CanvasTexture;
  readonly image: Phaser.GameObjects.Image;
}

export class Ground {
  readonly #scene: Phaser.Scene;
  readonly #country: Country;
  readonly #density: number;
  readonly #tiles: Tile[] = [];
  /** Whose colour each province has on the tiles. */
  readonly #owners: (number | null)[];
  /** By city. */
  readonly #spreading = new Map<number, Spread>();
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
    this.#density = density;
    this.#owners = cities.map(({ owner }) => owner);
    const side = (TILE + OVERLAP) / density;
    for (let top = 0; top < view.height * density; top += TILE) {
      for (let left = 0; left < view.width * density; left += TILE) {
        const context = createCanvas(TILE + OVERLAP, TILE + OVERLAP, false);
        const area = { x: view.x + left / density, y: view.y + top / density, width: side, height: side };
        country.paint(context, area, this.#owners);
        const picture = new CanvasTexture(scene, `ground ${left} ${top}`, context.canvas);
        scene.add.image(left, top, picture.texture).setOrigin(0).setDepth(DEPTH.tile);
        this.#tiles.push({ area, context, picture });
      }
    }
  }

  /** It follows the cities and not the events, so it comes right after any gap. */
  update(cities: readonly CityView[], now: number): void {
    // What changed during a gap, such as a seek, has had its time to spread.
    const atOnce = Math.abs(now - this.#updatedAt) > SPREAD_MS || reducedMotion.peek();
    this.#updatedAt = now;
    const fallen = [...this.#country.provinces.entries()].filter(
      ([id]) => (cities[id]?.owner ?? null) !== this.#owners[id],
    );
    for (const [id, province] of fallen) {
      this.#clear(id);
      if (!atOnce) this.#spread(id, province, now);
    }
    for (const [id] of fallen) this.#owners[id] = cities[id]?.owner ?? null;
    for (const [, province] of fallen) this.#repaint(province);

    for (const [id, { began }] of this.#spreading)
      if (now < began || now >= began + SPREAD_MS || atOnce) this.#clear(id);
    // One a frame, so that many conquests at once move in coarser steps, and cost no more.
    const [stalest] = [...this.#spreading.values()].sort((a, b) => a.paintedAt - b.paintedAt);
    if (!stalest || now - stalest.paintedAt < REPAINT_MS) return;
    stalest.paintedAt = now;
    stalest.conquest.spread(1 - (1 - (now - stalest.began) / SPREAD_MS) ** 1.6);
    stalest.picture.refresh();
  }

  destroy(): void {
    for (const { picture } of [...this.#tiles, ...this.#spreading.values()]) picture.destroy();
  }

  /** Its neighbours' frontiers change with it. */
  #repaint({ bounds }: Province): void {
    const stale = grown(bounds, FRONTIER_REACH);
    for (const { area, context, picture } of this.#tiles) {
      if (!overlap(stale, area)) continue;
      context.save();
      clipTo(context, stale, area, this.#density);
      this.#country.paint(context, area, this.#owners, grown(stale, 2 / this.#density));
      context.restore();
      picture.refresh();
    }
  }

  #spread(id: number, province: Province, began: number): void {
    const conquest = this.#country.conquest(province, this.#owners[id] ?? null, this.#owners);
    const picture = new CanvasTexture(this.#scene, `conquest ${id}`, conquest.picture);
    const image = this.#scene.add.image(conquest.x, conquest.y, picture.texture);
    image.setOrigin(0).setDepth(DEPTH.spread);
    this.#spreading.set(id, { began, paintedAt: began, conquest, picture, image });
  }

  #clear(id: number): void {
    const spread = this.#spreading.get(id);
    spread?.image.destroy();
    spread?.picture.destroy();
    this.#spreading.delete(id);
  }
}
