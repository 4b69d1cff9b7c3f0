// The room service: it reads every command topic, and sends each command to the lobby or to its match.

import { CHAT_HISTORY } from '#common/protocol/limits.ts';
import { COMMAND_FILTERS, commandAddress, topics } from '#common/protocol/topics.ts';
import { ChatChannel } from './chat/channel.ts';
import { chatGate } from './chat/gate.ts';
import { NO_SUCH_MATCH } from './hosting/hosted-match.ts';
import { Intake } from './intake.ts';
import { Archive } from './keeping/archive.ts';
import { recover } from './keeping/recovery.ts';
import { postBulletin } from './lobby/bulletin.ts';
import { Lobby } from './lobby/lobby.ts';
import { Matches, type RoomParts } from './matches.ts';
import { People } from './people.ts';
import { Scheduler } from './scheduler.ts';
import { causeOf } from './store/data-folder.ts';

export interface Room {
  /** Settles when all that has happened is on the disk, or the disk has refused it. */
  stored(): Promise<void>;
  /** Stops, tells everyone so, and checkpoints every match. */
  close(): Promise<void>;
}

/** A room that runs in real time. */
export async function startRoom(parts: Omit<RoomParts, 'clock'>): Promise<Room> {
  const clock = new Scheduler();
  const room = await openRoom({ ...parts, clock });
  const stopClock = clock.run();
  return {
    ...room,
    close() {
      stopClock();
      return room.close();
    },
  };
}

/** A room on the caller's clock. */
export async function openRoom(parts: RoomParts): Promise<Room> {
  const { bus, clock, store, log } = parts;
  const people = new People(bus, clock);
  const intake = new Intake(bus, clock, people);
  const archive = new Archive(store, clock, parts.replayBudget);
  const matches = new Matches(parts, people, archive);
  const lobbyChat = new ChatChannel(bus, store.chat, topics.lobbyChat);
  try {
    if (parts.chat) lobbyChat.lines = await store.chat.latest(topics.lobbyChat, CHAT_HISTORY);
    await recover(parts, people, matches);
  } catch (error) {
    if (store.data.trouble === undefined)
      log.warn(`Not all that was saved could be loaded: ${causeOf(error)}.`);
  }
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
    stored: () => archive.flush(),
    async close() {
      for (const unsubscribe of subscriptions) unsubscribe();
      people.tellAll({ type: 'closing' });
      for (const match of matches.all) match.suspend();
      await archive.flush();
      if (archive.failing) log.warn('The running matches, and any unsaved results, could not be saved.');
    },
  };
}
