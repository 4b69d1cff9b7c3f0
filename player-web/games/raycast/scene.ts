// Drives the round a frame at a time, and shows the raycaster's pixels through Phaser.

import Phaser from 'phaser';
import { CanvasTexture, canvasSize, onSceneEnd, reducedMotion, type StageSize } from 'sala/page';
import { WEAPON_NAMES } from '#common/games/raycast/tuning.ts';
import { gallery } from './bitmaps.ts';
import type { Bout } from './bout.ts';
import { type Art, prepareArt } from './render/art.ts';
import { Cast } from './render/cast.ts';
import { drawFrame } from './render/frame.ts';
import { Governor } from './render/governor.ts';
import { drawHand } from './render/hand.ts';
import { createScreen, type Screen } from './render/screen.ts';
import { prepareWorld, type World } from './render/world.ts';
import { Wielding } from './wielding.ts';

const WEAPON_GAP_MS = 100;

interface Picture {
  readonly screen: Screen;
  readonly pixels: ImageData;
  readonly context: CanvasRenderingContext2D | null;
  readonly view: CanvasTexture;
  readonly image: Phaser.GameObjects.Image;
}

let art: Art | undefined;

export class CastleScene extends Phaser.Scene {
  readonly #bout: Bout;
  readonly #size: () => StageSize;
  readonly #world: World;
  readonly #cast: Cast;
  readonly #wielding = new Wielding(gallery);
  readonly #governor = new Governor();
  #picture: Picture | undefined;

  constructor(bout: Bout, size: () => StageSize) {
    super('castle');
    this.#bout = bout;
    this.#size = size;
    art ??= prepareArt(gallery);
    this.#world = prepareWorld(art, bout.visit.snapshot.peek().map);
    this.#cast = new Cast(this.#world);
  }

  create(): void {
    // Each takes a few frames to draw, which would be felt at its pickup, but need not hold up the first frame.
    for (const [at, weapon] of WEAPON_NAMES.entries())
      this.time.delayedCall(WEAPON_GAP_MS * (at + 1), () => gallery.held(weapon).firing);
    onSceneEnd(
      this,
      this.#bout.listen((news) => this.#wielding.notice(news, this.#bout.moment.peek().now)),
    );
  }

  override update(): void {
    const { now, tick, state, events, subject, camera: eyes } = this.#bout.advance();
    for (const event of events) this.#cast.notice(event, state, now);
    this.#picture?.image.setVisible(subject !== undefined);
    if (!subject) return;

    const { screen, pixels, context, view } = this.#fittedPicture();
    const { hand, flash } = this.#wielding.at(subject, eyes, now, reducedMotion.peek());
    const camera = { x: eyes.x, y: eyes.y, angle: eyes.angle, eye: eyes.eye, flash };
    const sprites = this.#cast.fill(state, camera, subject.seat, tick, now);
    const began = performance.now();
    drawFrame(screen, this.#world, camera, state.doors, sprites, now);
    if (subject.status === 'alive') drawHand(screen, this.#world, hand);
    context?.putImageData(pixels, 0, 0);
    this.#governor.record(pixels.width * pixels.height, performance.now() - began);
    view.refresh();
  }

  /** The stage's canvas shrinks to the picture's size, since the browser enlarges it at no cost to this thread. */
  #fittedPicture(): Picture {
    const stage = canvasSize(this.#size());
    const zoom = this.#governor.zoomFor(stage.width * stage.height);
    const [width, height] = [Math.ceil(stage.width / zoom), Math.ceil(stage.height / zoom)];
    if (this.scale.width !== width || this.scale.height !== height) this.scale.resize(width, height);
    if (this.#picture?.pixels.width === width && this.#picture.pixels.height === height) return this.#picture;
    this.#picture?.image.destroy();
    this.#picture?.view.destroy();

    const canvas = Object.assign(document.createElement('canvas'), { width, height });
    const context = canvas.getContext('2d', { alpha: false, willReadFrequently: true });
    const pixels = new ImageData(width, height);
    const screen = createScreen(width, height, new Uint32Array(pixels.data.buffer));
    const view = new CanvasTexture(this, 'view', canvas);
    this.#picture = { screen, pixels, context, view, image: this.add.image(0, 0, view.texture).setOrigin(0) };
    return this.#picture;
  }
}
