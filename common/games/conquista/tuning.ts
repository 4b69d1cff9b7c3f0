// Conquista's numbers.

export const TICK_RATE = 30;
export const SEATS = { min: 2, max: 8 } as const;

export interface Level {
  /** Troops a second. */
  readonly production: number;
  /** Production stops here. Reinforcements may go beyond it. */
  readonly capacity: number;
  /** The population paid to reach this level. */
  readonly cost: number;
}

/** Level 1 first. */
export const LEVELS: readonly Level[] = [
  { production: 1, capacity: 20, cost: 0 },
  { production: 2, capacity: 50, cost: 10 },
  { production: 2.75, capacity: 100, cost: 20 },
  { production: 3.5, capacity: 150, cost: 50 },
  { production: 4, capacity: 200, cost: 100 },
];

export const START_POPULATION = 5;
export const NEUTRAL_POPULATION = 10;
/** Map units a second. */
export const MARCH_SPEED = 100;
/** In fog, how far a city sees, by level, and how far a column does. */
export const CITY_SIGHT: readonly number[] = [230, 250, 270, 290, 310];
export const COLUMN_SIGHT = 130;

/** The troops that send mode 1 takes. */
export const SQUAD = 5;
/** The least distance between two cities, which leaves room to draw and click each. */
export const CITY_SPACING = 100;
