// Drives the round a frame at a time, and shows the raycaster's pixels through Phaser.

import Phaser from 'phaser';
import { onSceneEnd, reducedMotion } from 'sala/page';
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

/** The most pixels that are raycast. */
const FINEST = 960 * 540;
const TEXTURE = 'view';
const WEAPON_GAP_MS = 100;

interface Picture {
  /** The canvas and the zoom that it was made for. */
  readonly fit: string;
  readonly screen: Screen;
  readonly texture: Phaser.Textures.CanvasTexture;
  readonly image: Phaser.GameObjects.Image;
}

let art: Art | undefined;

export class CastleScene extends Phaser.Scene {
  readonly #bout: Bout;
  readonly #world: World;
  readonly #cast: Cast;
  readonly #wielding = new Wielding(gallery);
  readonly #governor = new Governor();
  #picture: Picture | undefined;
  #drawnAt = performance.now();

  constructor(bout: Bout) {
    super('castle');
    this.#bout = bout;
    art ??= prepareArt(gallery);
    this.#world = prepareWorld(art, bout.visit.snapshot.peek().map);
    this.#cast = new Cast(this.#world);
  }

  create(): void {
    // Each takes a few frames to draw, which would be felt at its pickup, but need not hold up the first frame.
    for (const [at, weapon] of WEAPON_NAMES.entries())
      this.time.delayedCall(WEAPON_GAP_MS * (at + 1), () => gallery.held(weapon));
    onSceneEnd(
      this,
      this.#bout.listen((news) => this.#wielding.notice(news, this.#bout.moment.peek().now)),
    );
  }

  override update(): void {
    const before = this.#drawnAt;
    this.#drawnAt = performance.now();
    const { now, tick, state, events, subject, camera: eyes } = this.#bout.advance();
    for (const event of events) this.#cast.notice(event, state, now);
    this.#picture?.image.setVisible(subject !== undefined);
    if (!subject) return;

    this.#governor.record(this.#drawnAt - before);
    const { screen, texture } = this.#fittedPicture();
    const { hand, flash } = this.#wielding.at(subject, eyes, now, reducedMotion.peek());
    const camera = { x: eyes.x, y: eyes.y, angle: eyes.angle, eye: eyes.eye, flash };
    const sprites = this.#cast.fill(state, camera, subject.seat, tick, now);
    drawFrame(screen, this.#world, camera, state.doors, sprites, now);
    if (subject.status === 'alive') drawHand(screen, this.#world, hand);
    texture.context.putImageData(texture.imageData, 0, 0);
    texture.refresh();
  }

  /** Each of its pixels is a whole number of the canvas's, so that all are the same size. */
  #fittedPicture(): Picture {
    const { width, height } = this.scale;
    const zoom = Math.ceil(Math.sqrt((width * height) / FINEST) / this.#governor.scale);
    const fit = `${width} ${height} ${zoom}`;
    if (this.#picture?.fit === fit) return this.#picture;
    if (this.#picture) {
      this.#picture.image.destroy();
      this.textures.remove(TEXTURE);
    }

    const [columns, rows] = [Math.ceil(width / zoom), Math.ceil(height / zoom)];
    const texture = this.textures.createCanvas(TEXTURE, columns, rows);
    if (!texture) throw new Error(`Phaser made no texture of ${columns}x${rows} for the view.`);
    const screen = createScreen(columns, rows, new Uint32Array(texture.imageData.data.buffer));
    const image = this.add.image(0, 0, TEXTURE).setOrigin(0).setScale(zoom);
    this.#picture = { fit, screen, texture, image };
    return this.#picture;
  }
}
