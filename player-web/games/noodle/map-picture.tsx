// A course's thumbnail: the whole street, folded into a row for each district, from dusk to night.

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { MapProps } from 'sala/page';
import { BOWL } from '#assets/noodle/bowl.ts';
import { districts } from '#assets/noodle/districts.ts';
import { type Art, art, fill, glow, inked, place, rect, sprite, times } from '#assets/noodle/drawing.ts';
import { pickup } from '#assets/noodle/hero.ts';
import { run } from '#assets/noodle/moves.ts';
import { ninja } from '#assets/noodle/ninja.ts';
import { PALETTE } from '#assets/noodle/palette.ts';
import { reaching, samurai } from '#assets/noodle/samurai.ts';
import { DUSK, NIGHT } from '#assets/noodle/sky.ts';
import { gate } from '#assets/noodle/street.ts';
import type { Course, Point } from '#common/games/noodle/course.ts';
import { PLATFORM, STREET_Y, VIEW } from '#common/games/noodle/tuning.ts';
import { Picture } from './picture.tsx';
import { text } from './text.ts';
import type { NoodlePageTypes } from './types.ts';

const { ink, mauve, cream, gold, jade, pink, red, amber } = PALETTE;

const ROWS = [
  { sky: DUSK, platform: jade },
  { sky: DUSK, platform: pink },
  { sky: NIGHT, platform: red },
  { sky: NIGHT, platform: amber },
] as const;
/** In the picture's units. `street` is from a row's top, and the course keeps `margin` from its ends. */
const ROW = { width: 900, height: 150, street: 134, margin: 56 };
/** Heights are drawn larger than lengths, so that platforms stand apart. */
const RISE = 0.29;
const SCENERY = { scale: 0.34, tiles: 4 };

/** Wider than the row, to fill a frame of any shape. */
function backdrop(sky: string, district: Art): Art {
  const tile = VIEW.width * SCENERY.scale;
  const band = (top: number, height: number): string => rect(-tile, top, tile * SCENERY.tiles, height);
  return art(
    fill(band(0, ROW.height * 1.3), sky),
    times(SCENERY.tiles, (index) => place(district, (index - 1) * tile, ROW.street, SCENERY.scale)),
    fill(band(0, ROW.height), ink, 0.3),
    fill(band(ROW.street, ROW.height), ink),
    fill(band(ROW.street, 3), mauve),
  );
}

function drawCourse({ platforms, pickups, bowl, finish }: Course): string {
  const rowLength = finish / ROWS.length;
  const scale = (ROW.width - 2 * ROW.margin) / rowLength;
  const rowOf = (x: number): number => Math.min(Math.floor(x / rowLength), ROWS.length - 1);
  function put(content: Art, { x, y }: Point, size = 1): Art {
    const row = rowOf(x);
    const top = row * ROW.height + ROW.street - (STREET_Y - y) * RISE;
    return place(content, ROW.margin + (x - row * rowLength) * scale, top, size);
  }
  function slab(x: number): Art {
    const width = PLATFORM.width * scale;
    return (
      inked(rect(0, 0, width, 11, 2), ROWS[rowOf(x)]?.platform ?? jade) +
      fill(rect(1, 1, width - 2, 3), cream)
    );
  }

  const scenes = districts();
  const cast =
    samurai(reaching(0)) +
    place(ninja(1, run(0.875)), 370, 0, 1.5) +
    place(ninja(0, run(0.375)), 540, 0, 1.5);
  const picture = art(
    fill(rect(-ROW.width, -ROW.width, 3 * ROW.width, 3 * ROW.width), ink),
    ...ROWS.map(({ sky }, row) => place(backdrop(sky, scenes[row] ?? ''), 0, row * ROW.height)),
    put(gate(), { x: finish, y: STREET_Y }, 0.24),
    ...platforms.map((platform) => put(slab(platform.x), platform)),
    ...pickups.map((spot) => put(pickup(0), spot, 0.42)),
    put(place(glow(0, 0, 60, gold, 0.8) + BOWL, 0, -10), bowl, 0.7),
    put(cast, { x: 0, y: STREET_Y }, 0.36),
  );
  return sprite(picture, [0, 0, ROW.width, ROWS.length * ROW.height]).svg;
}

export function MapPicture({ map }: MapProps<NoodlePageTypes>): JSX.Element {
  const svg = useMemo(() => drawCourse(map), [map]);
  return <Picture svg={svg} kind="map" alt={text().mapOf(map.platforms.length)} />;
}
