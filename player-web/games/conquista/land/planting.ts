// Where the woods, hills, mountains and fields go.

import { between, chance, pick, type Random } from 'sala/game';
import type { SceneryKind } from '#assets/conquista/scenery.ts';
import type { Point, Rect } from '../board.ts';
import type { Geography } from './geography.ts';

export interface Plant extends Point {
  readonly kind: SceneryKind;
  readonly scale: number;
}

/** What is known of a spot when its plant is chosen. */
interface Spot extends Point {
  readonly height: number;
  readonly remoteness: number;
  /** 0 on a river. */
  readonly dryness: number;
  /** Near 1 on the crest of a range, and negative in the lowlands. */
  readonly highland: number;
  readonly forest: number;
  readonly random: Random;
}

export interface Soil {
  height(point: Point): number;
  watershed(point: Point): number;
}

/** Beyond the area, for what stands outside it and leans in. */
const OVERHANG = 60;

function landmark({ height, remoteness, dryness, highland, random }: Spot): SceneryKind | undefined {
  if (height < -110 && chance(random, 0.004)) return 'whale';
  if (height < -45) return chance(random, 0.11) ? 'wave' : undefined;
  if (height < 26 || dryness < 0.07 || remoteness < 62) return undefined;
  if (remoteness < 88)
    return dryness > 0.12 && chance(random, 0.4) ? pick(random, ['corn', 'corn', 'greens']) : undefined;
  if (highland > 0.42 && remoteness > 100 && height > 36) return 'mountain';
  return highland > 0.05 && chance(random, 0.55) ? 'hill' : undefined;
}

function growth({ remoteness, dryness, highland, forest, random }: Spot): SceneryKind | undefined {
  if (dryness < 0.025 || remoteness < 58 || highland > 0.42) return undefined;
  if (remoteness > 84 && highland < 0.2 && forest > 0.22 && chance(random, 0.9)) {
    return highland > -0.5 ? 'fir' : pick(random, ['oak', 'oak', 'oak', 'birch']);
  }
  if (remoteness > 90 && chance(random, 0.025)) return pick(random, ['oak', 'fir', 'birch', 'boulders']);
  return chance(random, 0.1) ? pick(random, ['tuft', 'tuft', 'flowers']) : undefined;
}

/** From back to front. A spot's plant does not depend on the area, so a resized window keeps its woods. */
export function plantsOf(geography: Geography, soil: Soil, area: Rect): Plant[] {
  const plants: Plant[] = [];

  /** Nothing is sown below the height `lowest`. */
  function sow(
    across: number,
    down: number,
    lowest: number,
    choose: (spot: Spot) => SceneryKind | undefined,
  ): void {
    for (
      let row = Math.floor((area.y - OVERHANG) / down);
      row * down < area.y + area.height + OVERHANG;
      row++
    ) {
      for (
        let column = Math.floor(area.x / across) - 1;
        column * across < area.x + area.width + across;
        column++
      ) {
        const random = geography.randomAt({ x: column * across, y: row * down });
        const x = (column + (row & 1) / 2 + between(random, -0.3, 0.3)) * across;
        const at = { x, y: (row + between(random, -0.3, 0.3)) * down };
        const height = soil.height(at);
        if (height < lowest) continue;
        const remoteness = geography.remoteness(at);
        // The wilds are wilder.
        const wild = Math.min(remoteness / 1600, 0.2);
        const kind = choose({
          x: at.x,
          y: at.y,
          random,
          remoteness,
          height,
          dryness: Math.abs(soil.watershed(at)),
          highland: 0.62 - 2.6 * Math.abs(geography.noise(at, 900)) + 0.3 * geography.noise(at, 310) + wild,
          forest: geography.lushness(at) + wild,
        });
        if (kind)
          plants.push({ ...at, kind, scale: between(random, 0.8, 1.15) ** (kind === 'mountain' ? 2 : 1) });
      }
    }
  }

  sow(50, 30, -Infinity, landmark);
  sow(17, 12, 14, growth);
  return plants.sort((a, b) => a.y - b.y);
}
