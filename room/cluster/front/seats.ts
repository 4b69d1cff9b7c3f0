// Makes the front's idea of who sits where agree with a match that has moved, or that went on without it.

import type { PlayerId } from '#common/match/seating.ts';
import { sameMatch } from '#common/protocol/topics.ts';
import type { MatchHandle } from '../../match/handle.ts';
import type { SavedPerson } from '../../people/people.ts';
import type { Room } from '../../room.ts';
import type { RemoteMatch } from './remote-match.ts';

/** Whoever has taken another seat loses theirs here. Whoever the match does not have is released. */
export function squareSeats(
  { people, matches }: Pick<Room, 'people' | 'matches'>,
  match: MatchHandle,
  seated: readonly PlayerId[],
  reason: 'failed' | 'left',
): void {
  const { address } = match;
  const isHere = (player: PlayerId): boolean => sameMatch(people.get(player)?.seatedAt ?? {}, address);
  for (const player of seated) if (!isHere(player)) match.evict(player, () => !isHere(player));
  for (const { id, seatedAt } of people.all) {
    if (!seatedAt || !sameMatch(seatedAt, address) || seated.includes(id)) continue;
    if (reason !== 'left') people.tell(id, { type: 'unseated', ...address, reason });
    matches.services.released(id, address, reason);
  }
}

/** The worker knows better than the last checkpoint, but not better than a front that has spoken to someone. */
export function adoptPeople(
  room: Pick<Room, 'people' | 'matches'>,
  match: RemoteMatch,
  seated: readonly SavedPerson[],
): void {
  const { people } = room;
  for (const kept of seated) {
    const known = people.get(kept.id);
    const current = known && people.isOnline(known) ? known : undefined;
    const person =
      current?.name === undefined
        ? people.restore({ ...kept, inbox: current?.inbox ?? kept.inbox })
        : current;
    person.seatedAt ??= match.address;
    match.inform(person.id);
  }
  squareSeats(
    room,
    match,
    seated.map(({ id }) => id),
    'left',
  );
}
