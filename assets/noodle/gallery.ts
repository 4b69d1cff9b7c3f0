// The catalogue of Noodle Run's drawings. Sizes are in view units (1376 by 736), and all face right.
// The endings, for either ninja, are files in `pictures/`.

import { BOWL, steam } from './bowl.ts';
import { distances } from './distance.ts';
import { districts } from './districts.ts';
import { type Art, type Box, glow, type Point, place, type Sprite, sprite } from './drawing.ts';
import { dust, impact, stars } from './effects.ts';
import { cutIn, hero, pickup } from './hero.ts';
import { drawMoves, type NinjaMove } from './moves.ts';
import { bowlSpot, ninja, ninjaHead, type Seat } from './ninja.ts';
import { PALETTE } from './palette.ts';
import { PLATFORMS } from './platforms.ts';
import { chasing, GRIP, grabbing, reaching, samurai, samuraiHead, triumphant } from './samurai.ts';
import { type Frames, frames, mapFrames } from './skeleton.ts';
import { horizon, MOON, SUN } from './sky.ts';
import { gate, street, verge } from './street.ts';

export type { Frames, NinjaMove, Point, Sprite };

const VIEW = { width: 1376, height: 736, street: 656 } as const;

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

/** Anchored under his back, to stand on the street at about x = 50. */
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
  const progress = (column * width) / (routeLength * parallax);
  return tiles[Math.min(Math.floor(progress * tiles.length), tiles.length - 1)] ?? tiles[0];
}

function centred(content: Art, radius: number): Sprite {
  return sprite(content, [-radius, -radius, 2 * radius, 2 * radius]);
}

function animate(count: number, box: Box, draw: (phase: number) => Art): Frames {
  return frames(count, (phase) => sprite(() => draw(phase), box));
}

/** Shows each scene between `top` and `bottom` of the view, with its y = 0 on the view's `base`. */
function layer(parallax: number, top: number, bottom: number, base: number, scenes: Frames<Art>): Layer {
  const box: Box = [0, 0, VIEW.width, bottom - top];
  const tiles = mapFrames(scenes, (scene) => sprite(place(scene, 0, base - top), box));
  return { parallax, top, width: VIEW.width, tiles };
}

function ninjaArt(seat: Seat): NinjaArt {
  return {
    moves: drawMoves((pose) =>
      Object.assign(
        sprite(() => ninja(seat, pose), [-80, -124, 164, 156]),
        { bowl: bowlSpot(pose) },
      ),
    ),
    head: centred(place(ninjaHead(seat, 'keen'), 0, 4, 0.82), 28),
  };
}

function samuraiArt(): SamuraiArt {
  const box: Box = [-104, -350, 344, 366];
  return {
    run: animate(8, box, (phase) => samurai(chasing(phase))),
    reach: animate(8, box, (phase) => samurai(reaching(phase))),
    grab: animate(4, box, (phase) => samurai(grabbing((phase * 4) / 3))),
    grip: GRIP,
    triumph: animate(4, [-104, -392, 356, 408], (phase) => samurai(triumphant(phase))),
    head: centred(place(samuraiHead(false), 1, 8, 0.42), 30),
  };
}

export function drawGallery(): Gallery {
  const heroBox: Box = [-190, -130, 340, 210];
  return {
    sun: centred(SUN, 170),
    moon: centred(MOON, 130),
    layers: [
      layer(0.05, 130, 560, 0, [horizon()]),
      layer(0.3, 196, VIEW.street, VIEW.street, distances()),
      layer(0.6, 300, VIEW.street, VIEW.street, districts()),
      layer(1, VIEW.street, VIEW.height, VIEW.street, [street()]),
    ],
    foreground: layer(1.35, 680, VIEW.height, VIEW.height, [verge()]),
    gate: sprite(gate, [-232, -452, 464, 532]),
    platforms: mapFrames(PLATFORMS, (platform) => sprite(platform, [-4, -4, 208, 44])),
    ninjas: [ninjaArt(0), ninjaArt(1)],
    samurai: samuraiArt(),
    hero: {
      fly: animate(4, heroBox, (phase) => hero(phase, 0.3)),
      punch: mapFrames([0, 0.7, 1], (reach) => sprite(() => hero(reach / 2, reach), heroBox)),
    },
    cutIn: sprite(cutIn, [-688, -140, VIEW.width, 280]),
    bowl: centred(glow(0, 0, 46, PALETTE.gold, 0.55) + BOWL, 46),
    steam: animate(8, [-28, -68, 56, 52], steam),
    pickup: animate(6, [-48, -48, 96, 96], pickup),
    impact: animate(5, [-80, -80, 160, 160], impact),
    dust: animate(5, [-36, -26, 72, 42], dust),
    stars: animate(6, [-38, -20, 76, 40], stars),
  };
}
