// The room service. It puts the people, the matches and the lobby together, and sends each command to the lobby or
// to its match.

import type { Logger } from 'pino';
import type { Game } from '#common/game/contract.ts';
import type { MapFinder } from '#common/match/options.ts';
import type { Bus, BusHandler } from '#common/protocol/bus.ts';
import { CHAT_HISTORY } from '#common/protocol/limits.ts';
import { commandAddress, topics } from '#common/protocol/topics.ts';
import type { Phase } from '#common/protocol/view.ts';
import { Directory } from './lobby/directory.ts';
import { HostActions } from './lobby/host/actions.ts';
import { Moderation } from './lobby/host/moderation.ts';
import { overviewOf, type RoomOverview } from './lobby/host/overview.ts';
import { Lobby } from './lobby/lobby.ts';
import { Matchmaker } from './lobby/matchmaker.ts';
import { ChatChannel } from './match/chat-channel.ts';
import type { MatchLauncher } from './match/handle.ts';
import { type LoadFigures, LoadGuard } from './match/load/load-guard.ts';
import type { Meter } from './match/load/meter.ts';
import { recover } from './match/persistence/recovery.ts';
import { MatchRegistry } from './match/registry.ts';
import { CommandReader } from './people/command-reader.ts';
import { People, type Person } from './people/people.ts';
import { Rulings } from './people/rulings.ts';
import type { Clock } from './scheduler.ts';
import { storeWriter } from './store/batch-writer.ts';
import { causeOf } from './store/data-folder.ts';
import type { Store } from './store/store.ts';
import { WriteQueue } from './store/write-queue.ts';

export interface RoomOptions {
  readonly bus: Bus;
  readonly clock: Clock;
  readonly meter: Meter;
  readonly games: readonly Game[];
  readonly maps: MapFinder;
  readonly log: Logger;
  readonly store: Store;
  /** False when the host has turned it off. */
  readonly chat: boolean;
  /** Bytes. */
  readonly replayBudget: number;
  /** Not counting the main tables. `MAX_MATCHES` when left out. */
  readonly maxMatches?: number;
  /** `MAX_KEYS` when left out. */
  readonly maxKeys?: number;
}

/** For /metrics. It holds no name, title or code of a match. */
export interface RoomFigures {
  readonly online: number;
  /** The game of each person who holds a seat. */
  readonly seated: readonly string[];
  readonly matches: readonly { readonly game: string; readonly phase: Phase }[];
  readonly refusals: ReadonlyMap<string, number>;
  readonly skippedMs: number;
  readonly load: LoadFigures;
}

export class Room {
  readonly people: People;
  readonly rulings: Rulings;
  readonly matches: MatchRegistry;
  readonly reader: CommandReader;
  readonly directory: Directory;
  readonly host: HostActions;
  readonly writeQueue: WriteQueue;

  readonly #options: RoomOptions;
  readonly #lobby: Lobby;
  readonly #lobbyChat: ChatChannel;
  readonly #matchmaker: Matchmaker;
  readonly #moderation: Moderation;

  constructor(options: RoomOptions) {
    const { bus, clock, games, maps, log, store, chat } = options;
    const rulings = new Rulings(
      store.rulings,
      games.map(({ id }) => id),
    );
    const people = new People(bus, clock, rulings, options.maxKeys);
    const writeQueue = new WriteQueue(storeWriter(store, options.replayBudget), clock);
    const load = new LoadGuard(clock, options.meter, log);
    const services = { bus, clock, maps, load, writeQueue, chatLog: store.chat };
    const matches = new MatchRegistry(games, people, services, log, options.maxMatches);

    this.#options = options;
    this.people = people;
    this.rulings = rulings;
    this.matches = matches;
    this.writeQueue = writeQueue;
    this.reader = new CommandReader(bus, clock, people, {
      rulings,
      chat,
      gameAt: (address) => matches.find(address)?.game,
      heard: (person) => this.heard(person),
      failed: (address, error) => matches.find(address)?.fail(error),
    });
    this.#lobbyChat = new ChatChannel(bus, store.chat, topics.lobbyChat);
    this.#matchmaker = new Matchmaker(games, people, matches, rulings);
    this.#moderation = new Moderation(people, matches, this.#matchmaker.queue, rulings, () =>
      writeQueue.flush().then(() => store.ratings),
    );
    this.directory = new Directory(people, matches, rulings, this.#lobbyChat);
    this.host = new HostActions(games, people, matches, this.#moderation, this.#lobbyChat);
    this.#lobby = new Lobby(this.directory, this.#matchmaker, this.#lobbyChat, log);
  }

  /** Opens the main tables, and brings back all that was stored. It never rejects. */
  async open(launcher?: MatchLauncher): Promise<void> {
    const { store, games, chat, log } = this.#options;
    this.matches.start(launcher);
    try {
      await this.rulings.load();
      if (chat) this.#lobbyChat.lines = await store.chat.latest(topics.lobbyChat, CHAT_HISTORY);
      await recover(store, games, this.people, this.matches, log);
    } catch (error) {
      if (store.data.trouble === undefined)
        log.warn(`Not all that was saved could be loaded: ${causeOf(error)}.`);
    }
  }

  /** For every command topic. */
  readonly receive: BusHandler = (topic, payload, excess, sender) => {
    const address = topic === topics.lobbyCommands ? undefined : commandAddress(topic);
    if (excess) {
      this.reader.turnAway(payload, address);
    } else if (address) {
      const request = this.reader.forMatch(payload, address, sender);
      if (request) this.matches.find(address)?.handle(request);
    } else {
      const request = this.reader.forLobby(payload, sender);
      const person = request && this.people.get(request.player);
      if (request && person) this.#lobby.handle(person, request, this.#options.clock.now);
    }
  };

  /** Any message from a key shows that its player is there, whichever topic it came on. */
  heard(person: Person): void {
    this.matches.find(person.seatedAt)?.heard(person.id, person.name);
    this.#moderation.enforce(person);
  }

  overview(): RoomOverview {
    return overviewOf(this.people, this.matches, this.rulings, this.#matchmaker.queue, this.#lobbyChat);
  }

  figures(): RoomFigures {
    const { people, matches } = this;
    return {
      online: people.named().filter((person) => people.isOnline(person)).length,
      seated: people.all.flatMap(({ seatedAt }) => seatedAt?.game ?? []),
      matches: matches.all.map(({ listing: { game, phase } }) => ({ game, phase })),
      refusals: people.refusals,
      skippedMs: this.#options.clock.skipped,
      load: matches.services.load.figures,
    };
  }

  /** Tells everyone that it is stopping, and checkpoints every match. */
  async close(): Promise<void> {
    for (const { id, seatedAt } of this.people.all) if (!seatedAt) this.people.tell(id, { type: 'closing' });
    for (const match of this.matches.all) match.shutDown();
    await this.writeQueue.flush();
    if (this.writeQueue.failing)
      this.#options.log.warn('The running matches, and any unsaved results, could not be saved.');
  }
}
