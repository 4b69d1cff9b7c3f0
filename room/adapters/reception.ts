// What the lobby knows, for clients whose messages carry no name to say `hello` with.

import type { MatchAddress } from '#common/protocol/topics.ts';
import type { MatchListing } from '#common/protocol/view.ts';
import type { Room } from '../room.ts';
import type { Clock } from '../scheduler.ts';

export interface HeldSeat {
  readonly address: MatchAddress;
  readonly name: string;
}

export interface Reception {
  /** Counts a message as a sign of life, and against its key's limit. False when it is over that. */
  hear(key: string): boolean;
  seatOf(key: string): HeldSeat | undefined;
  /** Oldest first. */
  matches(): MatchListing[];
}

export function receptionOf(room: Pick<Room, 'clients' | 'directory' | 'heard'>, clock: Clock): Reception {
  const { clients } = room;
  return {
    hear(key) {
      const client = clients.heard(key);
      client.adapted = true;
      if (!clients.get(client.id) || !client.allowance.take(clock.realTime)) return false;
      room.heard(client);
      return true;
    },
    seatOf(key) {
      const { seatedAt, name } = clients.withKey(key) ?? {};
      return seatedAt && name !== undefined ? { address: seatedAt, name } : undefined;
    },
    matches: () => room.directory.listings(),
  };
}
