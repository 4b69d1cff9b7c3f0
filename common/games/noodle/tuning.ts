// Every number of Noodle Run. Lengths are in the view's units with y down, speeds in units a second,
// and times in ticks.

export const SEATS = { min: 2, max: 2 };
export const TICK_RATE = 60;
/** Positions are kept, and sent, in steps of one over this. */
export const POSITION_STEPS = 16;

export const VIEW = { width: 1376, height: 736 };
export const STREET_Y = 656;
export const NINJA = { width: 44, height: 84 };
export const PLATFORM = { width: 200, height: 32 };
/** Of a platform's top above the street. The first two stop a runner on the street. */
export const PLATFORM_HEIGHTS = [64, 112, 152, 240, 320] as const;
/** Across the bowl, and a pickup. */
export const ITEM_SIZE = 56;

export const RUN_TICKS = 60 * TICK_RATE;
export const SCROLL_SPEED = 300;
/** The camera gathers speed for this long, which spares a slow starter. */
export const RUN_UP_TICKS = 3 * TICK_RATE;
/** From the left edge: where the samurai catches, where both ninjas start, and how far one may lead. */
export const SAMURAI_REACH = 150;
export const START_X = 600;
export const LEAD_LIMIT = 1080;

export const RUN = {
  speed: 375,
  speedBehind: 400,
  /** Speed gained in a tick. */
  acceleration: 90,
  /** A ninja who trails by more than this is behind. */
  behindBy: 24,
  /** A change of pace is announced this far ahead, so that a page has heard of it in time. */
  notice: 24,
};

export const JUMP = {
  speed: 1080,
  /** Speed gained in a tick: as a rule, and while rising with the key let go. */
  gravity: 60,
  gravityReleased: 130,
  maxFall: 1200,
  ledgeGrace: 6,
  buffer: 6,
};

export const ATTACK = {
  cooldown: TICK_RATE,
  /** A swing lasts `swing` ticks, and can land in the first `sharp` of them. */
  swing: 15,
  sharp: 6,
  /** How far apart two boxes may be, side to side, and count as touching. */
  reach: 20,
  /** Nobody attacks this early, while the two still stand on one spot. */
  truce: 150,
  /** Whoever is hit cannot attack for this long, so a steal is not undone at once. */
  disarm: 42,
};

export const SUMASHU = {
  /** The least street between one place and the climb to the next. A place has a pickup by `chance`. */
  spacing: 1260,
  chance: 0.8,
  warning: 72,
  /** The hero stays in the view for this long after his punch. */
  exit: 30,
  /** A jump begun within this time before the punch softens it. */
  dodge: 21,
};

/** Each throws a ninja toward the samurai, with no control while the stun lasts. */
export const BLOWS = {
  attack: { speed: 700, lift: 360, stun: 12 },
  punch: { speed: 1000, lift: 420, stun: 12 },
  softened: { speed: 450, lift: 240, stun: 6 },
};
