// What the host's actions work on, and the look-ups that they share.

import type { Game } from '#common/game/contract.ts';
import { HOST_REFUSALS, type HostRefusalCode } from '#common/protocol/console.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { ChatChannel } from '../../match/chat-channel.ts';
import type { MatchHandle } from '../../match/handle.ts';
import type { MatchRegistry, RoomParts } from '../../match/registry.ts';
import type { NamedPerson, People } from '../../people/people.ts';
import type { Rulings } from '../../people/rulings.ts';
import { causeOf } from '../../store/data-folder.ts';
import type { WriteQueue } from '../../store/write-queue.ts';
import type { Queue } from '../queue.ts';
import { Declined } from './refusal.ts';

export interface ConsoleParts extends Pick<RoomParts, 'games' | 'maps' | 'store'> {
  readonly people: People;
  readonly matches: MatchRegistry;
  readonly queue: Queue;
  readonly lobbyChat: ChatChannel;
  readonly rulings: Rulings;
  readonly writeQueue: WriteQueue;
}

export function gameNamed({ games }: ConsoleParts, id: string): Game {
  const game = games.find((one) => one.id === id);
  if (game) return game;
  throw new Declined('bad_message', `The games are ${games.map((one) => one.id).join(', ')}.`);
}

export function matchAt({ matches }: ConsoleParts, address: MatchAddress): MatchHandle {
  const match = matches.find(address);
  if (match) return match;
  throw new Declined('no_such_match', 'That match is over.');
}

export function personCalled({ people }: ConsoleParts, handle: string): NamedPerson {
  const person = people.named().find((one) => one.handle === handle);
  if (person) return person;
  throw new Declined('no_such_person', 'Nobody has that id in the overview. The player may have left.');
}

/** Throws what a table or a chat has refused. */
export function decline({ code, message }: Refusal): never {
  throw new Declined(Object.hasOwn(HOST_REFUSALS, code) ? (code as HostRefusalCode) : 'bad_message', message);
}

export async function stored(...writes: Promise<void>[]): Promise<void> {
  await Promise.all(writes).catch((error: unknown) => {
    throw new Declined('not_stored', `It could not be saved: ${causeOf(error)}.`);
  });
}
