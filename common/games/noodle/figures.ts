// The groups of platforms that courses are made of. None has a dead end: wherever a runner is stopped,
// one full jump leads on.

import { PLATFORM_HEIGHTS } from './tuning.ts';

const [KERB, BEAM, AWNING, ROOF, RIDGE] = PLATFORM_HEIGHTS;

/** Distance from the start of the figure, and height above the street. */
type Spot = readonly [along: number, height: number];

export interface Figure {
  /** The share of the course that comes before it may appear. */
  readonly from: number;
  /** Top left corners, from left to right. */
  readonly platforms: readonly Spot[];
  /** The centre of the place for a pickup. */
  readonly prize?: Spot;
}

export const BOWL_STAND: Figure = { from: 0, platforms: [[0, KERB]] };
/** At the stand's far end, where a jump onto it comes down. */
export const BOWL_SPOT = { along: 164, height: KERB };

// biome-ignore format: a figure a line
export const OBSTACLES: readonly Figure[] = [
  { from: 0, platforms: [[0, KERB]] },
  { from: 0, platforms: [[0, BEAM]] },
  { from: 0, platforms: [[0, AWNING], [400, KERB]] },
  { from: 0.2, platforms: [[0, KERB], [200, BEAM]] },
  { from: 0.2, platforms: [[0, KERB], [60, RIDGE]] },
  { from: 0.3, platforms: [[0, BEAM], [320, BEAM]] },
  { from: 0.4, platforms: [[0, KERB], [0, BEAM]] },
  { from: 0.4, platforms: [[0, AWNING], [200, AWNING], [540, BEAM]] },
  { from: 0.55, platforms: [[0, KERB], [200, KERB], [260, ROOF]] },
  { from: 0.65, platforms: [[0, KERB], [0, BEAM], [0, AWNING]] },
];

// biome-ignore format: a figure a line
export const CLIMBS: readonly Figure[] = [
  { from: 0, platforms: [[0, BEAM]], prize: [220, 330] },
  { from: 0, platforms: [[0, KERB], [280, AWNING]], prize: [430, AWNING + 44] },
  { from: 0, platforms: [[0, AWNING]], prize: [150, AWNING + 44] },
  { from: 0.25, platforms: [[0, BEAM], [290, ROOF]], prize: [440, ROOF + 44] },
  { from: 0.45, platforms: [[0, BEAM], [280, ROOF], [560, RIDGE], [640, KERB]], prize: [710, RIDGE + 44] },
  { from: 0.6, platforms: [[0, AWNING], [280, ROOF], [400, KERB]], prize: [430, ROOF + 44] },
];
