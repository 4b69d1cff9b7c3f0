// Puts pieces of the atlas on the stage. A busy frame has some 500, and Phaser's Canvas renderer would save and
// restore its context for each, so on that renderer, which the slowest machines get, they are copied directly.

import Phaser from 'phaser';
import { ImagePool } from 'sala/page';
import type { Atlas } from './atlas.ts';

/** Its place is in the scene's pixels. */
export interface Stamp {
  readonly frame: Phaser.Textures.Frame;
  readonly x: number;
  readonly y: number;
  readonly scale: number;
  readonly alpha: number;
}

type Stamper = (stamps: readonly Stamp[]) => void;

function asImages(scene: Phaser.Scene, atlas: Atlas): Stamper {
  const images = new ImagePool(scene);
  return (stamps) => {
    images.clear();
    for (const { frame, x, y, scale, alpha } of stamps)
      images.take(atlas.picture.texture.key, frame.name).setPosition(x, y).setScale(scale).setAlpha(alpha);
  };
}

function asCopies(scene: Phaser.Scene, atlas: Atlas): Stamper {
  let shown: readonly Stamp[] = [];
  function renderCanvas({ currentContext: context }: Phaser.Renderer.Canvas.CanvasRenderer): void {
    const { zoom, scrollX, scrollY } = scene.cameras.main;
    const { source } = atlas;
    let opacity = 1;
    context.save();
    context.resetTransform();
    for (const { frame, x, y, scale, alpha } of shown) {
      const { cutX, cutY, width, height, pivotX, pivotY } = frame;
      if (alpha !== opacity) context.globalAlpha = opacity = alpha;
      const across = width * scale * zoom;
      const down = height * scale * zoom;
      const left = (x - scrollX) * zoom - pivotX * across;
      const top = (y - scrollY) * zoom - pivotY * down;
      context.drawImage(source, cutX, cutY, width, height, left, top, across, down);
    }
    context.restore();
  }
  Object.assign(scene.add.image(0, 0, atlas.picture.texture), { renderCanvas });
  return (stamps) => {
    shown = stamps;
  };
}

/** The function that it returns replaces what is shown, from back to front. */
export function stamper(scene: Phaser.Scene, atlas: Atlas): Stamper {
  return (scene.game.renderer.type === Phaser.CANVAS ? asCopies : asImages)(scene, atlas);
}
