// What is seen for a moment after something happens: dust, bursts, a word, and the squash of a landing.

import type { Frames, Point } from '#assets/noodle/gallery.ts';
import { PALETTE } from '#assets/noodle/palette.ts';
import { played } from '../art.ts';
import type { Shot } from '../shot.ts';
import type { Painter } from './painter.ts';

const SQUASH_SECONDS = 0.14;
const SECONDS = { burst: 0.32, word: 0.8 };

/** In world coordinates. */
interface Flash extends Point {
  readonly shows: Frames | string;
  readonly since: number;
  readonly scale: number;
}

export class Effects {
  #flashes: Flash[] = [];
  readonly #landed = new Map<number, number>();

  add(shows: Frames | string, { x, y }: Point, seconds: number, scale = 1): void {
    this.#flashes.push({ shows, x, y, since: seconds, scale });
  }

  land(seat: number, seconds: number): void {
    this.#landed.set(seat, seconds);
  }

  /** From 1, on landing, down to 0. */
  squash(seat: number, seconds: number): number {
    const age = seconds - (this.#landed.get(seat) ?? Number.NEGATIVE_INFINITY);
    return age < 0 ? 0 : Math.max(0, 1 - age / SQUASH_SECONDS);
  }

  draw(painter: Painter, { seconds, scroll, calm }: Shot): void {
    this.#flashes = this.#flashes.filter(({ shows, x, y, since, scale }) => {
      const share = (seconds - since) / (typeof shows === 'string' ? SECONDS.word : SECONDS.burst);
      if (share < 0 || share >= 1) return false;
      if (typeof shows === 'string') {
        const lettering = { size: 34, colour: PALETTE.gold, alpha: Math.min(1, 3 * (1 - share)) };
        painter.write(shows, x - scroll + 140 * share, y - 110 - (calm ? 0 : 50 * share), lettering);
      } else {
        painter.draw(played(shows, share), x - scroll, y, { scaleX: scale, scaleY: scale });
      }
      return true;
    });
  }
}
