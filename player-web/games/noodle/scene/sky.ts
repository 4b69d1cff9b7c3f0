// The sky, as one narrow strip that is repeated across the canvas. In software, that is far cheaper than to stretch it.

import type Phaser from 'phaser';
import { CanvasTexture } from 'sala/page';
import { SKIES } from '#assets/noodle/sky.ts';

/** Pixels. */
const STRIP = 256;
/** It is painted again in so many steps from dusk to night. */
const STEPS = 64;

export class Sky {
  readonly #canvas: HTMLCanvasElement;
  readonly #picture: CanvasTexture;
  readonly #horizon: number;
  #step: number | undefined;

  /** Its colours run from the top of the canvas to `horizon`, in pixels. */
  constructor(scene: Phaser.Scene, horizon: number) {
    const { width, height } = scene.scale;
    this.#canvas = Object.assign(document.createElement('canvas'), { width: STRIP, height });
    this.#picture = new CanvasTexture(scene, 'sky', this.#canvas);
    this.#horizon = horizon;
    for (let x = 0; x < width; x += STRIP) scene.add.image(x, 0, 'sky').setOrigin(0).setDepth(-1);
  }

  /** `night` is from 0 to 1. */
  darken(night: number): void {
    const step = Math.round(night * STEPS);
    const context = step !== this.#step && this.#canvas.getContext('2d');
    if (!context) return;
    this.#step = step;
    for (const [colours, globalAlpha] of [
      [SKIES.dusk, 1],
      [SKIES.night, step / STEPS],
    ] as const) {
      const fillStyle = context.createLinearGradient(0, 0, 0, this.#horizon);
      for (const [at, colour] of colours.entries()) fillStyle.addColorStop(at / (colours.length - 1), colour);
      Object.assign(context, { fillStyle, globalAlpha }).fillRect(0, 0, STRIP, this.#canvas.height);
    }
    this.#picture.refresh();
  }

  destroy(): void {
    this.#picture.destroy();
  }
}
