// The room service: it reads every command topic, and sends each command to the lobby or to its match.

import { COMMAND_FILTERS, commandAddress, topics } from '#common/protocol/topics.ts';
import { chatGate } from './chat/gate.ts';
import { openLobbyChat } from './chat/lobby-chat.ts';
import { NO_SUCH_MATCH } from './hosting/hosted-match.ts';
import { Intake } from './intake.ts';
import { postBulletin } from './lobby/bulletin.ts';
import { Lobby } from './lobby/lobby.ts';
import { Matches, type RoomParts } from './matches.ts';
import { People } from './people.ts';
import { Scheduler } from './scheduler.ts';

export interface Room {
  /** Stops, and tells everyone so. */
  close(): void;
}

/** A room that runs in real time. */
export async function startRoom(parts: Omit<RoomParts, 'clock'>): Promise<Room> {
  const clock = new Scheduler();
  const room = await openRoom({ ...parts, clock });
  const stopClock = clock.run();
  return {
    close() {
      stopClock();
      room.close();
    },
  };
}

/** A room on the caller's clock. */
export async function openRoom(parts: RoomParts): Promise<Room> {
  const lobbyChat = await openLobbyChat(parts);
  const { bus, clock } = parts;
  const people = new People(bus, clock);
  const intake = new Intake(bus, clock, people);
  const matches = new Matches(parts, people);
  const lobby = new Lobby(parts, people, matches, lobbyChat);
  const chatRefusal = chatGate(clock, parts.chat);
  postBulletin(bus, clock, topics.matches, () => matches.all.map(({ listing }) => listing));
  postBulletin(bus, clock, topics.online, () => people.online());

  function receive(topic: string, payload: Uint8Array): void {
    const address = topic === topics.lobbyCommands ? undefined : commandAddress(topic);
    const read = intake.read(payload, address);
    if (!read) return;
    const [person, request] = read;
    matches.find(person.seatedAt)?.heard(person.id, person.name);

    const match = matches.find(address);
    const refusal = address && !match ? NO_SUCH_MATCH : chatRefusal(person, request.type);
    if (refusal) request.refuse(refusal);
    else if (match) match.handle(request);
    else lobby.handle(person, request);
  }

  const subscriptions = COMMAND_FILTERS.map((filter) => bus.subscribe(filter, receive));
  return {
    close() {
      for (const unsubscribe of subscriptions) unsubscribe();
      people.tellAll({ type: 'closing' });
    },
  };
}
