// What the host may do in the midst of a burst. Nothing waits for it.

import fc from 'fast-check';
import { hostAction } from '#common/protocol/console.ts';
import { RefusalError } from '#common/protocol/refusals.ts';
import type { RoomAction } from '#room/lobby/host/actions.ts';
import type { World } from './world.ts';

export const hostMove = fc.record(
  {
    type: fc.constantFrom(
      'deal',
      'deal',
      'start',
      'pause',
      'resume',
      'end',
      'remove',
      'readmit',
      'rename',
      'offer',
    ),
    /** Whether it is for everyone, and every match or game. */
    all: fc.boolean(),
    start: fc.boolean(),
    name: fc.constantFrom('Ana', 'Ben', 'Hugo', null),
  },
  { noNullPrototype: true },
);

type HostMove = typeof hostMove extends fc.Arbitrary<infer Value> ? Value : never;

export function direct(
  world: World,
  { type, all, start, name }: HostMove,
  actor: number,
  target: number,
): void {
  const { room } = world.life;
  const { people, removed, matches, games } = room.overview();
  const pick = <T>(list: readonly T[], index: number): T | undefined => list[index % list.length];
  const person = pick(type === 'readmit' ? removed : people, actor)?.id ?? 'nobody';
  const game = pick(games, target)?.id;
  const { game: of, match } = pick(matches, target) ?? {};
  const some = all ? undefined : people.slice(actor).map(({ id }) => id);
  const fields = {
    deal: { game, people: some, size: 2, shuffle: false, start },
    remove: { person },
    readmit: { person },
    rename: { person, name },
    offer: { games: all ? games.map(({ id }) => id) : [game] },
  }[type] ?? { match: all ? undefined : { game: of, match } };
  room.host.act(hostAction.parse({ type, ...fields }) as RoomAction).catch((error: unknown) => {
    if (!(error instanceof RefusalError)) world.logged.push(`The host's ${type} threw ${error}`);
  });
}
