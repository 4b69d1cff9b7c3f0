// What a room says of itself when it is asked. It holds no name, title or code of a match.

import type { Phase } from '#common/protocol/view.ts';
import type { LoadFigures } from './match/load/load-guard.ts';
import type { MatchRegistry } from './match/registry.ts';
import type { CountingPeople } from './people/refusal-counts.ts';
import type { Clock } from './scheduler.ts';

export interface RoomFigures {
  readonly online: number;
  /** The game of each person who holds a seat. */
  readonly seated: readonly string[];
  readonly matches: readonly { readonly game: string; readonly phase: Phase }[];
  readonly refusals: ReadonlyMap<string, number>;
  readonly skippedMs: number;
  readonly load: LoadFigures;
}

export function figuresOf(people: CountingPeople, matches: MatchRegistry, clock: Clock): RoomFigures {
  return {
    online: people.named().filter((person) => people.isOnline(person)).length,
    seated: people.all.flatMap(({ seatedAt }) => seatedAt?.game ?? []),
    matches: matches.all.map(({ listing: { game, phase } }) => ({ game, phase })),
    refusals: people.refusals.byCode,
    skippedMs: clock.skipped,
    load: matches.services.load.figures,
  };
}
