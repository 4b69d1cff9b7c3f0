// What a row of the benchmark is, and how its figures are judged.

import type { Metronome } from '#cli/load/metronome.ts';
import type { Wire } from '#cli/load/wire.ts';

export const LOAD_SECONDS = 10;
export const MB = 1e6;

export interface Finding {
  readonly text: string;
  readonly ok: boolean;
}

/** What a row is given. Whatever it opens through this is closed after it. */
export interface Rig {
  readonly port: number;
  /** The root of the Sala under test, whose own client code the idle pages run. */
  readonly root: string;
  /** Aborted when the row is over. */
  readonly signal: AbortSignal;
  connect(): Promise<Wire>;
  every(...beat: Parameters<Metronome['every']>): void;
  /** The honest player is measured from this call until the row returns. */
  measure(): Promise<void>;
}

export interface Row {
  readonly name: string;
  /** Writes what must be there before Sala starts, and gives any further flags. */
  prepare?(dataFolder: string): readonly string[];
  /** Gives the proof that the load happened, and the row's own outcome. The load goes on until the kill. */
  run(rig: Rig): Promise<Finding[]>;
}

function shown(value: number): string {
  return value.toLocaleString('en', { maximumFractionDigits: value < 10 ? 2 : value < 100 ? 1 : 0 });
}

export function atLeast(least: number, value: number, unit = ''): Finding {
  return judged(value >= least, value, unit, `at least ${shown(least)}`);
}

export function atMost(most: number, value: number, unit = ''): Finding {
  return judged(value <= most, value, unit, `at most ${shown(most)}`);
}

export function under(limit: number, value: number, unit = ''): Finding {
  return judged(value < limit, value, unit, `under ${shown(limit)}`);
}

function judged(ok: boolean, value: number, unit: string, wanted: string): Finding {
  const text = `${shown(value)} ${unit}`.trim();
  return { ok, text: ok ? text : `${text}, not ${wanted}` };
}
