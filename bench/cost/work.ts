// The work that every server is given: the same rules, map, settings and recorded inputs.

import { randomInt } from 'node:crypto';
import { readFileSync } from 'node:fs';
import { raycast } from '#common/games/raycast/game.ts';
import type { RaycastSettings } from '#common/games/raycast/settings.ts';
import type { RaycastInput } from '#common/games/raycast/view.ts';
import { Play } from '#common/match/play.ts';
import type { Seat } from '#common/match/seating.ts';

export const SEATS = 8;
export const RATE = raycast.tickRate;
/** Nobody is ever out, and no round ends while it is measured. */
export const SETTINGS = raycast.settings.parse({ lives: 'unlimited', timeLimit: 60 });

export interface Work {
  readonly map: unknown;
  /** By recording, seat and tick. */
  readonly recordings: readonly (readonly (readonly RaycastInput[])[])[];
}

/** Every child is told where the work is. */
export function readWork(): Work {
  return JSON.parse(readFileSync(process.env.BENCH_WORK ?? '', 'utf8'));
}

/** A round as Sala plays it, input queues included, for the servers that are not Sala. */
export function deal(map: unknown, sight: RaycastSettings['sight']): Play {
  const source = { name: '', seats: SEATS, generate: () => map };
  const taken = Array.from(
    { length: SEATS },
    (_, seat): Seat => ({
      seat,
      name: `Player ${seat}`,
      player: String(seat),
      person: `person ${seat}`,
      ready: true,
      heardAt: 0,
      heldFor: null,
    }),
  );
  return Play.deal(
    raycast,
    {
      title: '',
      mapId: raycast.maps.default,
      map: source,
      seats: SEATS,
      teams: 0,
      start: 'full',
      settings: { ...SETTINGS, sight },
    },
    taken,
    // By lot, as Sala's are. With a recording's own seed, its inputs would find their bullets and fire far more.
    randomInt(2 ** 32),
  );
}
