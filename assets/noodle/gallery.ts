// The catalogue of Noodle Run's drawings. Sizes are in view units (1376 by 736), and all face right.

import { fill, inked, oval, type Point, rect, type Sprite, sprite } from './drawing.ts';
import { NINJA_COLOURS, PALETTE } from './palette.ts';

export type { Point, Sprite };

/** An animation. */
export type Frames<Frame = Sprite> = readonly [Frame, ...Frame[]];

export type NinjaMove = 'idle' | 'run' | 'rise' | 'fall' | 'land' | 'strike' | 'tumble' | 'caught' | 'cheer';

export interface NinjaFrame extends Sprite {
  /** Where a carried bowl's centre goes, from the anchor. The bowl is drawn in front, at full size. */
  readonly bowl: Point;
}

export interface NinjaArt {
  /** Anchored between the feet. `strike` plays once, with its swipe drawn in; the others loop. */
  readonly moves: Readonly<Record<NinjaMove, Frames<NinjaFrame>>>;
  /** About 44 across, anchored at its centre. */
  readonly head: Sprite;
}

/** Anchored between the feet, which belong on the street at about x = 50. */
export interface SamuraiArt {
  readonly run: Frames;
  /** In step with `run`, frame for frame, with an arm stretched out for someone near. */
  readonly reach: Frames;
  /** Plays once. */
  readonly grab: Frames;
  /** Where the anchor of a `caught` ninja goes in the last frame of `grab`, from the samurai's anchor. */
  readonly grip: Point;
  /** With the bowl drawn in. */
  readonly triumph: Frames;
  readonly head: Sprite;
}

/** Column `n` has its top left corner at x = n * width - scroll * parallax, y = top. */
export interface Layer {
  readonly parallax: number;
  readonly top: number;
  readonly width: number;
  /** In the order of the route. Any tile joins any other: `tileAt` chooses. */
  readonly tiles: Frames;
}

export interface Gallery {
  /** Narrow strips of the view's height, to stretch across it. `night` fades in over `dusk`. */
  readonly sky: { readonly dusk: Sprite; readonly night: Sprite };
  /** Anchored at their centres, between the sky and the layers. The horizon is at about y = 430. */
  readonly sun: Sprite;
  readonly moon: Sprite;
  /** From back to front, ending with the street. */
  readonly layers: readonly Layer[];
  /** Goes in front of the cast. */
  readonly foreground: Layer;
  /** Anchored where the finish line meets the street. Goes behind the cast. */
  readonly gate: Sprite;
  /** One style for each district, anchored at the top left corner of the solid 200 by 32. */
  readonly platforms: Frames;
  readonly ninjas: readonly [NinjaArt, NinjaArt];
  readonly samurai: SamuraiArt;
  /** `fly` is anchored at his chest and `punch`, which plays once, too. His fist lands 130 ahead. */
  readonly hero: { readonly fly: Frames; readonly punch: Frames };
  /** The Sumashu warning, 1376 by 280, anchored at its centre. Its right third is free for words. */
  readonly cutIn: Sprite;
  /** This and all below are anchored at their centres. */
  readonly bowl: Sprite;
  /** Loops, placed at the same point as the bowl. */
  readonly steam: Frames;
  /** Loops. */
  readonly pickup: Frames;
  /** Plays once, about 140 across. */
  readonly impact: Frames;
  /** Plays once, about 60 across. */
  readonly dust: Frames;
  /** Loops over a stunned ninja's head. */
  readonly stars: Frames;
}

/** The tile for a column of a layer, on a route that scrolls `routeLength` units from start to finish. */
export function tileAt({ tiles, width, parallax }: Layer, column: number, routeLength: number): Sprite {
  const progress = (column * width) / (routeLength * parallax + width);
  return tiles[Math.min(Math.floor(progress * tiles.length), tiles.length - 1)] ?? tiles[0];
}

function block(width: number, height: number, colour: string): Sprite {
  return sprite(inked(rect(-width / 2, -height, width, height, 8), colour), [
    -width / 2,
    -height,
    width,
    height,
  ]);
}

function disc(r: number, colour: string): Sprite {
  return sprite(inked(oval(0, 0, r - 2), colour), [-r, -r, 2 * r, 2 * r]);
}

function band(width: number, height: number, colour: string): Sprite {
  return sprite(fill(rect(0, 0, width, height), colour), [0, 0, width, height]);
}

function ninja(colour: string): NinjaArt {
  const f: Frames<NinjaFrame> = [{ ...block(44, 84, colour), bowl: { x: 30, y: -70 } }];
  const moves = { idle: f, run: f, rise: f, fall: f, land: f, strike: f, tumble: f, caught: f, cheer: f };
  return { moves, head: disc(22, colour) };
}

export function drawGallery(): Gallery {
  const { rose, night, cream, violet, indigo, red, gold, jade, ink } = PALETTE;
  const big: Frames = [block(160, 300, red)];
  return {
    sky: { dusk: band(8, 736, rose), night: band(8, 736, night) },
    sun: disc(90, gold),
    moon: disc(60, cream),
    layers: [
      { parallax: 0.6, top: 400, width: 1376, tiles: [band(1376, 256, violet)] },
      { parallax: 1, top: 656, width: 1376, tiles: [band(1376, 80, indigo)] },
    ],
    foreground: { parallax: 1.3, top: 720, width: 1376, tiles: [band(1376, 16, ink)] },
    gate: block(60, 400, red),
    platforms: [band(200, 32, cream)],
    ninjas: [ninja(NINJA_COLOURS[0].main), ninja(NINJA_COLOURS[1].main)],
    samurai: {
      run: big,
      reach: big,
      grab: big,
      grip: { x: 130, y: -150 },
      triumph: big,
      head: disc(22, red),
    },
    hero: { fly: [disc(80, jade)], punch: [disc(90, jade)] },
    cutIn: sprite(fill(rect(-688, -140, 1376, 280), gold), [-688, -140, 1376, 280]),
    bowl: disc(28, cream),
    steam: [disc(6, cream)],
    pickup: [disc(28, jade)],
    impact: [disc(50, gold)],
    dust: [disc(12, cream)],
    stars: [disc(8, gold)],
  };
}
