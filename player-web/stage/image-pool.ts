// Images for a scene that draws each frame from scratch. They are made once, and lie in the order taken.

import type Phaser from 'phaser';

export class ImagePool {
  readonly #scene: Phaser.Scene;
  readonly #images: Phaser.GameObjects.Image[] = [];
  #taken = 0;

  constructor(scene: Phaser.Scene) {
    this.#scene = scene;
  }

  /** Hides them all, for a new frame. */
  clear(): void {
    for (const image of this.#images) image.setVisible(false);
    this.#taken = 0;
  }

  /** The next one, in front of those before. It keeps the place, scale and alpha of its last use. */
  take(texture: string, frame?: string): Phaser.GameObjects.Image {
    const image = this.#images[this.#taken] ?? this.#scene.add.image(0, 0, texture, frame);
    this.#images[this.#taken++] = image;
    if (image.texture.key !== texture) image.setTexture(texture, frame);
    else if (frame !== undefined && image.frame.name !== frame) image.setFrame(frame);
    return image.setVisible(true);
  }
}
