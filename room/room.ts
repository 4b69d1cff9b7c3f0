// The room service: it reads every command topic, and sends each command to the lobby or to its match.

import { heldWhileAway } from '#broker/outside/hold.ts';
import type { Sender } from '#common/protocol/bus.ts';
import { CHAT_HISTORY } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { COMMAND_FILTERS, commandAddress, type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { Reception } from './adapters/adapter.ts';
import { adapters } from './adapters/index.ts';
import { loopback, throughBroker } from './adapters/loopback.ts';
import { WorkerPool } from './cluster/front/worker-pool.ts';
import { steadyTime } from './cluster/protocol.ts';
import { figuresOf, type RoomFigures } from './figures.ts';
import { BUILD } from './installation.ts';
import { HostActions } from './lobby/host/actions.ts';
import { Moderation } from './lobby/host/moderation.ts';
import { publishList } from './lobby/list-publisher.ts';
import { Lobby } from './lobby/lobby.ts';
import { Queue } from './lobby/queue.ts';
import { ChatChannel } from './match/chat-channel.ts';
import { processMeter } from './match/load/meter.ts';
import { recover } from './match/persistence/recovery.ts';
import { MatchRegistry, type RoomParts } from './match/registry.ts';
import { NO_SUCH_MATCH } from './match/runner.ts';
import { chatLimits } from './people/chat-limits.ts';
import { CommandReader } from './people/command-reader.ts';
import { deferredWorkMs } from './people/deferred-work.ts';
import type { People, Person } from './people/people.ts';
import { CountingPeople } from './people/refusal-counts.ts';
import { Rulings } from './people/rulings.ts';
import { type BeatTimer, type Clock, Scheduler } from './scheduler.ts';
import { storeWriter } from './store/batch-writer.ts';
import { causeOf } from './store/data-folder.ts';
import { loadPlacements, type StoredPlacement } from './store/placements.ts';
import { WriteQueue } from './store/write-queue.ts';

const SERVER_FULL = refuse(
  'server_full',
  'this server has as many players as it takes: try again in a few seconds',
);

export interface Room {
  /** What the host's screen sees and does. `consoleRoutes` serves it. */
  readonly console: HostActions;
  figures(): RoomFigures;
  /** Settles when all that has happened is on the disk, or the disk has refused it. */
  stored(): Promise<void>;
  /** Stops, tells everyone so, and checkpoints every match. */
  close(): Promise<void>;
}

/** A room that runs in real time. */
export async function startRoom(parts: Omit<RoomParts, 'clock'>, timed?: BeatTimer): Promise<Room> {
  const clock = new Scheduler((error) => parts.log.error({ err: error }, 'A timed task failed'), timed);
  const { outside } = parts;
  const workers = outside && {
    build: BUILD,
    time: steadyTime(),
    sever: (id: string) => outside.sever(id),
  };
  const room = await openRoom({ ...parts, meter: parts.meter ?? processMeter(), clock, workers });
  const stopClock = clock.run(outside && heldWhileAway(outside));
  return {
    ...room,
    close() {
      stopClock();
      return room.close();
    },
  };
}

/** A room on the caller's clock. */
export async function openRoom(given: RoomParts): Promise<Room> {
  const { clock, store, log } = given;
  const { bus, line } = given.workers ? throughBroker(given.bus) : loopback(given.bus, log);
  const parts = { ...given, bus };
  const rulings = new Rulings(
    store.rulings,
    parts.games.map(({ id }) => id),
  );
  const people = new CountingPeople(bus, clock, {
    maxKeys: parts.maxKeys,
    rulingOn: (person) => rulings.on(person),
  });
  const { refusals } = people;
  const reader = new CommandReader(bus, clock, people);
  const writeQueue = new WriteQueue(storeWriter(store, parts.replayBudget), clock);
  const pool =
    parts.workers &&
    new WorkerPool({ ...parts, ...parts.workers, people, writeQueue, rulings }, await placementsIn(parts));
  const matches = new MatchRegistry(parts, people, writeQueue, pool);
  const lobbyChat = new ChatChannel(bus, store.chat, topics.lobbyChat);
  try {
    await rulings.load();
    if (parts.chat) lobbyChat.lines = await store.chat.latest(topics.lobbyChat, CHAT_HISTORY);
    await recover(parts, people, matches);
  } catch (error) {
    if (store.data.trouble === undefined)
      log.warn(`Not all that was saved could be loaded: ${causeOf(error)}.`);
  }
  const queue = new Queue(parts, matches, rulings);
  const whole = { ...parts, people, matches, queue, lobbyChat, rulings, writeQueue };
  const lobby = new Lobby(whole);
  const moderation = new Moderation(whole);
  const chatRefusal = chatLimits(clock, parts.chat);
  const reception = receptionOf(people, matches, lobby, clock);
  publishList(bus, clock, topics.matches, reception.matches);
  publishList(bus, clock, topics.online, () => people.online());

  function refusalOf(person: Person, type: string, address: MatchAddress | undefined): Refusal | undefined {
    if (!people.get(person.id)) return SERVER_FULL;
    return address && !matches.find(address) ? NO_SUCH_MATCH : moderation.refusal(person, type, address);
  }

  function receive(topic: string, payload: Uint8Array, excess?: boolean, sender?: Sender): void {
    const address = topic === topics.lobbyCommands ? undefined : commandAddress(topic);
    if (pool && matches.find(address)?.heardElsewhere) return;
    if (excess) {
      refusals.add('rate_limited');
      reader.turnAway(payload, address);
      return;
    }
    const counted = refusals.total;
    const read = reader.read(payload, address);
    if (!read) {
      // Without a good key, there was no person to tell.
      if (refusals.total === counted) refusals.add('bad_message');
      return;
    }
    const [person, request] = read;
    matches.find(person.seatedAt)?.heard(person.id, person.name);

    const match = matches.find(address);
    const refusal =
      refusalOf(person, request.type, address) ??
      chatRefusal(person, request.type, { sender, lobby: !address });
    if (!refusal) sender?.charge(deferredWorkMs(request.type));
    if (refusal) request.refuse(refusal);
    else if (match) match.handle(request);
    else lobby.handle(person, request);
  }

  const stops = [
    ...adapters.map((start) => start({ bus: given.bus, line, reception, clock, log })),
    ...COMMAND_FILTERS.map((filter) => bus.subscribe(filter, receive)),
    pool?.start({ ...whole, refusal: refusalOf }),
  ];
  return {
    console: new HostActions(whole, moderation),
    figures: () => figuresOf(people, matches, clock),
    stored: () => writeQueue.flush(),
    async close() {
      for (const stop of stops) stop?.();
      // Those who play on a worker play on.
      for (const { id, seatedAt } of people.all)
        if (!matches.find(seatedAt)?.remote) people.tell(id, { type: 'closing' });
      for (const match of matches.all) match.suspend?.();
      await writeQueue.flush();
      if (writeQueue.failing) log.warn('The running matches, and any unsaved results, could not be saved.');
    },
  };
}

/** None if the disk refuses, of which the data folder tells the host. */
async function placementsIn({ store, games }: RoomParts): Promise<StoredPlacement[]> {
  const placements = await loadPlacements(store.data).catch(() => []);
  return placements.filter(({ game }) => games.some(({ id }) => id === game));
}

function receptionOf(people: People, matches: MatchRegistry, lobby: Lobby, clock: Clock): Reception {
  return {
    hear(key) {
      const person = people.heard(key);
      person.adapted = true;
      if (!people.get(person.id) || !person.allowance.take(clock.realTime)) return false;
      matches.find(person.seatedAt)?.heard(person.id, person.name);
      return true;
    },
    seatOf(key) {
      const { seatedAt, name } = people.withKey(key) ?? {};
      return seatedAt && name !== undefined ? { address: seatedAt, name } : undefined;
    },
    matches: () => lobby.listings(),
  };
}
