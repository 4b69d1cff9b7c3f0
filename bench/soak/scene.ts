// What the clients of one spell of load share: the server's doors, the end of the spell, and the tally.

import { setTimeout } from 'node:timers/promises';
import type { Metronome } from '#cli/load/metronome.ts';
import type { Script } from '#cli/load/script.ts';
import type { Game } from '#common/game/contract.ts';
import { nextSeed, type Random } from '#common/game/random.ts';
import type { Doors } from './probe.ts';

export type Kind = 'page' | 'program';

export class Tally {
  /** Each 5 s window of play, as a share of the updates that were due. */
  readonly windows: Record<Kind, number[]> = { page: [], program: [] };
  readonly counts: Record<string, number> = {};
  readonly #rounds = new Set<string>();

  count(what: string): void {
    this.counts[what] = (this.counts[what] ?? 0) + 1;
  }

  /** Once, however many saw it end. */
  round(game: string, id: string): void {
    if (!this.#rounds.has(id)) this.count(`rounds finished: ${game}`);
    this.#rounds.add(id);
  }
}

export interface Scene extends Doors {
  readonly repertoire: readonly { readonly game: Game; readonly script: Script }[];
  readonly metronome: Metronome;
  readonly tally: Tally;
  readonly over: AbortSignal;
}

/** False, and at once, when the spell is over. */
export function pass({ over }: Scene, ms: number): Promise<boolean> {
  return setTimeout(ms, true, { signal: over }).catch(() => false);
}

/** Fit for a key or an inbox. */
export function token(random: Random): string {
  return [0, 1, 2].map(() => nextSeed(random).toString(36).padStart(7, '0')).join('');
}
