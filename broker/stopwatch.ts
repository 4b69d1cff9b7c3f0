// Times a piece of work, less any time for which the system had set the process aside. On a busy machine
// that would otherwise be blamed on whichever client was being served.

/** Asking for the CPU's time is a system call, so it is done no more often than this, and for no less work. */
const GRAIN_MS = 2;

/** All in milliseconds. */
export interface Stopwatch {
  now(): number;
  /** Gives a function that says how long the work has taken. */
  start(): () => number;
}

function processCpuMs(): number {
  const { user, system } = process.cpuUsage();
  return (user + system) / 1000;
}

export function workStopwatch(now = (): number => performance.now(), cpuMs = processCpuMs): Stopwatch {
  let reading = { at: -Infinity, cpuMs: 0 };
  return {
    now,
    start() {
      const began = now();
      if (began - reading.at > GRAIN_MS) reading = { at: began, cpuMs: cpuMs() };
      const before = reading.cpuMs;
      return () => {
        const ms = now() - began;
        // Windows counts the CPU's time in steps of 16 ms, and may show none.
        return ms <= GRAIN_MS ? ms : Math.min(ms, Math.max(GRAIN_MS, cpuMs() - before));
      };
    },
  };
}
