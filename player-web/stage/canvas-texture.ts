// A canvas as a texture. Phaser's own `createCanvas` and `addCanvas` read every pixel back, which takes frames.

import type Phaser from 'phaser';

export class CanvasTexture {
  readonly texture: Phaser.Textures.Texture;

  constructor(scene: Phaser.Scene, key: string, canvas: HTMLCanvasElement) {
    const texture = scene.textures.create(key, canvas);
    if (!texture) throw new Error(`The texture "${key}" is still in use.`);
    texture.add('__BASE', 0, 0, 0, canvas.width, canvas.height);
    this.texture = texture;
  }

  /** Call it after painting on the canvas again. */
  refresh(): void {
    this.texture.source[0]?.update();
  }

  destroy(): void {
    this.texture.manager.remove(this.texture);
  }
}
