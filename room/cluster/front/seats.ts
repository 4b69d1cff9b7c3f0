// Makes the front's idea of who sits where agree with a match that has moved, or that went on without it.

import type { PlayerId } from '#common/match/seating.ts';
import { sameMatch } from '#common/protocol/topics.ts';
import { restoreClient } from '#room/match/persistence/recovery.ts';
import type { SavedClient } from '#room/people/clients.ts';
import type { MatchHandle } from '../../match/handle.ts';
import type { Room } from '../../room.ts';
import type { RemoteMatch } from './remote-match.ts';

/** Whoever has taken another seat loses theirs here. Whoever the match does not have is released. */
export function squareSeats(
  { clients, matches }: Pick<Room, 'clients' | 'matches'>,
  match: MatchHandle,
  seated: readonly PlayerId[],
  reason: 'failed' | 'left',
): void {
  const { address } = match;
  const isHere = (player: PlayerId): boolean => sameMatch(clients.get(player)?.seatedAt ?? {}, address);
  for (const player of seated) if (!isHere(player)) match.evict(player, () => !isHere(player));
  for (const { id, seatedAt } of clients.all) {
    if (!seatedAt || !sameMatch(seatedAt, address) || seated.includes(id)) continue;
    if (reason !== 'left') clients.tell(id, { type: 'unseated', ...address, reason });
    matches.services.released(id, address, reason);
  }
}

/** The worker knows better than the last checkpoint, but not better than a front that has spoken to someone. */
export function adoptClients(
  room: Pick<Room, 'clients' | 'names' | 'matches'>,
  match: RemoteMatch,
  seated: readonly SavedClient[],
): void {
  const { clients, names } = room;
  for (const kept of seated) {
    const known = clients.get(kept.id);
    const current = known && clients.isOnline(known) ? known : undefined;
    const client =
      current?.name === undefined
        ? restoreClient(clients, names, { ...kept, inbox: current?.inbox ?? kept.inbox })
        : current;
    client.seatedAt ??= match.address;
    match.inform(client.id);
  }
  squareSeats(
    room,
    match,
    seated.map(({ id }) => id),
    'left',
  );
}
