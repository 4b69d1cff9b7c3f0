// The generated map. Every city is placed once for each player, by turning or mirroring about the
// centre, so each player sees the same land around them.

import { below, between, chance, createRandom, type MapGenerator, pick, type Random } from 'sala/game';
import { distance, leastGap, type Point } from './geometry.ts';
import type { ConquistaMap, MapCity } from './map.ts';
import { CITY_SPACING, SEATS } from './tuning.ts';

/** From the outermost city to the edge. */
const MARGIN = 90;
/** Wider than the least that is allowed, so that columns show between neighbours. */
const SPACING = CITY_SPACING * 1.4;
/** Each new city is the roomiest of this many tries, which spreads them without making a grid. */
const TRIES = 6;
const MAX_ATTEMPTS = 400;

type Garrison = Pick<MapCity, 'level' | 'population'>;

const HAMLET: Garrison = { level: 1, population: null };
const VILLAGES: readonly Garrison[] = [
  HAMLET,
  HAMLET,
  HAMLET,
  { level: 1, population: 5 },
  { level: 2, population: 20 },
];
const PRIZES: readonly Garrison[] = [
  { level: 2, population: 15 },
  { level: 3, population: 30 },
  { level: 4, population: 50 },
];

/** An area about (0, 0), and the symmetry that it has. */
interface Land {
  /** Cities for each player, at the fewest. */
  readonly share: number;
  /** A place for a start, near the rim. */
  home(random: Random): Point;
  anywhere(random: Random): Point;
  /** The point as each player has it. */
  copies(point: Point): Point[];
}

/** Two or four players fit a wide screen: a half turn, or mirrors. */
function rectangle(random: Random, players: number): Land {
  const [halfWidth, halfHeight] = players === 2 ? [600, 330] : [720, 400];
  const flip = chance(random, 0.7) ? -1 : 1;
  return {
    share: players === 2 ? 6 : 5,
    home: (random) => ({
      x: halfWidth * between(random, 0.8, 1),
      y: halfHeight * between(random, players === 2 ? -0.9 : 0.7, 0.95),
    }),
    anywhere: (random) => ({ x: between(random, 0, halfWidth), y: between(random, -halfHeight, halfHeight) }),
    copies: ({ x, y }) =>
      players === 2
        ? [
            { x, y },
            { x: -x, y: flip * y },
          ]
        : [
            { x, y },
            { x: -x, y },
            { x: -x, y: -y },
            { x, y: -y },
          ],
  };
}

/** Other numbers of players are equal only around a circle. */
function disc(players: number): Land {
  const radius = 330 + 40 * players;
  const at = (random: Random, reach: number): Point =>
    turn({ x: radius * reach, y: 0 }, between(random, 0, 1));
  return {
    share: players === 3 ? 5 : 4,
    home: (random) => at(random, between(random, 0.88, 1)),
    anywhere: (random) => at(random, Math.sqrt(between(random, 0, 1))),
    copies: (point) => Array.from({ length: players }, (_, player) => turn(point, player / players)),
  };
}

function turn({ x, y }: Point, turns: number): Point {
  const [cos, sin] = [Math.cos(2 * Math.PI * turns), Math.sin(2 * Math.PI * turns)];
  return { x: x * cos - y * sin, y: x * sin + y * cos };
}

/** How far a city here would be from the nearest other, its own copies included. */
function room(land: Land, cities: readonly Point[], point: Point): number {
  return Math.min(leastGap(land.copies(point)), ...cities.map((city) => distance(city, point)));
}

function settle(random: Random, land: Land): MapCity[] {
  const home = land.home(random);
  const cities: MapCity[] = land.copies(home).map((point) => ({ ...point, ...HAMLET, start: true }));
  const add = (points: readonly Point[], choices: readonly Garrison[]): void => {
    const garrison = pick(random, choices) ?? HAMLET;
    cities.push(...points.map((point) => ({ ...point, ...garrison, start: false })));
  };
  if (chance(random, 0.7)) add([{ x: 0, y: 0 }], PRIZES);
  // Everyone has somewhere easy to go first: a hamlet, on the inland side of home.
  const bearing = Math.atan2(-home.y, -home.x) / (2 * Math.PI) + between(random, -0.12, 0.12);
  const stride = turn({ x: SPACING * between(random, 1.15, 1.5), y: 0 }, bearing);
  add(land.copies({ x: home.x + stride.x, y: home.y + stride.y }), [HAMLET]);
  let wanted = land.share - 2 + below(random, 3);
  for (let attempt = 0; wanted > 0 && attempt < MAX_ATTEMPTS; attempt++) {
    const [best] = Array.from({ length: TRIES }, () => land.anywhere(random))
      .map((point) => ({ point, room: room(land, cities, point) }))
      .sort((a, b) => b.room - a.room);
    if (!best || best.room < SPACING) continue;
    const points = land.copies(best.point);
    // Prizes lie where players must contest them, and never on a doorstep.
    const remote = points.every((point) => distance(point, home) > 2.5 * SPACING);
    add(points, remote && chance(random, 0.3) ? PRIZES : VILLAGES);
    wanted -= 1;
  }
  return cities;
}

/** Away from zero alike on both sides, so that mirrored cities stay exactly mirrored. */
function whole(value: number): number {
  return Math.sign(value) * Math.round(Math.abs(value));
}

function generate(seed: number, players: number): ConquistaMap {
  const random = createRandom(seed);
  const count = Math.min(Math.max(players, SEATS.min), SEATS.max);
  const land = count === 2 || count === 4 ? rectangle(random, count) : disc(count);
  const cities = settle(random, land).map((city) => ({ ...city, x: whole(city.x), y: whole(city.y) }));
  const [xs, ys] = [cities.map((city) => city.x), cities.map((city) => city.y)];
  const [left, top] = [Math.min(...xs) - MARGIN, Math.min(...ys) - MARGIN];
  return {
    name: symmetric.name,
    width: Math.max(...xs) + MARGIN - left,
    height: Math.max(...ys) + MARGIN - top,
    cities: cities.map((city) => ({ ...city, x: city.x - left, y: city.y - top })),
  };
}

export const symmetric: MapGenerator<ConquistaMap> = { name: 'Symmetric', seats: SEATS.max, generate };
