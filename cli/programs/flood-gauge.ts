// Tells a flood from a burst. It goes by real time, which is the program's, and not by the room's clock.

export interface FloodLimit {
  readonly perSecond: number;
  /** How far ahead of that rate a program may get. */
  readonly burst: number;
}

/** Gives a function that takes an amount, and says whether that makes a flood. */
export function floodGauge({ perSecond, burst }: FloodLimit): (amount: number) => boolean {
  let level = 0;
  let readAt = performance.now();
  return (amount) => {
    const now = performance.now();
    level = Math.max(0, level - ((now - readAt) * perSecond) / 1000) + amount;
    readAt = now;
    return level > burst;
  };
}
