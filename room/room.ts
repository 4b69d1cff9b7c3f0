// The room service. It puts the people, the matches and the lobby together, and sends each command to the lobby or
// to its match.

import type { Logger } from 'pino';
import type { Game } from '#common/game/contract.ts';
import type { MapFinder } from '#common/match/options.ts';
import type { Bus, BusHandler } from '#common/protocol/bus.ts';
import { CHAT_HISTORY } from '#common/protocol/limits.ts';
import { commandAddress, topics } from '#common/protocol/topics.ts';
import type { Phase } from '#common/protocol/view.ts';
import { Cups } from './lobby/cups/cups.ts';
import { Directory } from './lobby/directory.ts';
import { HostActions } from './lobby/host/actions.ts';
import { ClassList } from './lobby/host/class-list.ts';
import { Moderation } from './lobby/host/moderation.ts';
import { overviewOf, type RoomOverview } from './lobby/host/overview.ts';
import { Lobby } from './lobby/lobby.ts';
import { Matchmaker } from './lobby/matchmaker.ts';
import { Enforcer } from './lobby/people/enforcer.ts';
import { Eraser } from './lobby/people/eraser.ts';
import { OwnPerson } from './lobby/people/own-person.ts';
import { Retention } from './lobby/people/retention.ts';
import { ChatChannel } from './match/chat-channel.ts';
import type { MatchLauncher } from './match/handle.ts';
import { type LoadFigures, LoadGuard } from './match/load/load-guard.ts';
import type { Meter } from './match/load/meter.ts';
import { recover } from './match/persistence/recovery.ts';
import { MatchRegistry } from './match/registry.ts';
import type { MatchServices } from './match/services.ts';
import { type Client, Clients } from './people/clients.ts';
import { Codes } from './people/codes.ts';
import { CommandReader } from './people/command-reader.ts';
import { Names } from './people/names.ts';
import { Rulings } from './people/rulings.ts';
import type { Who } from './people/who.ts';
import type { Clock } from './scheduler.ts';
import { storeWriter } from './store/batch-writer.ts';
import { causeOf } from './store/data-folder.ts';
import type { People } from './store/people.ts';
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
  /** `LADDER_TABLES` when left out. */
  readonly ladderTables?: number;
  /** `MAX_KEYS` when left out. */
  readonly maxKeys?: number;
  /** For how long chat, rounds and absent persons are kept. For good when left out. */
  readonly keepDays?: number;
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

export class Room implements Who {
  readonly clients: Clients;
  readonly names: Names;
  readonly people: People;
  readonly rulings: Rulings;
  readonly matches: MatchRegistry;
  readonly reader: CommandReader;
  readonly directory: Directory;
  readonly host: HostActions;
  readonly cups: Cups;
  readonly writeQueue: WriteQueue;

  readonly #options: RoomOptions;
  readonly #lobby: Lobby;
  readonly #lobbyChat: ChatChannel;
  readonly #matchmaker: Matchmaker;
  readonly #enforcer: Enforcer;
  readonly #eraser: Eraser;
  readonly #retention: Retention;

  constructor(options: RoomOptions) {
    const { bus, clock, games, maps, log, store, chat } = options;
    const { people, switches } = store;
    const rulings = new Rulings(
      people,
      switches,
      games.map(({ id }) => id),
    );
    const clients = new Clients(bus, clock, options.maxKeys);
    const names = new Names(clients, people, rulings);
    const who = { clients, names, people, rulings };
    const writeQueue = new WriteQueue(storeWriter(store, options.replayBudget), clock);
    const load = new LoadGuard(clock, options.meter, log);
    const ratings: MatchServices['ratings'] = (game, holders) =>
      store.ratings.shown(game, holders).catch(() => undefined);
    const services = { bus, clock, maps, load, writeQueue, chatLog: store.chat, ratings };
    const matches = new MatchRegistry(games, clients, names, services, log, options.maxMatches);

    this.#options = options;
    this.clients = clients;
    this.names = names;
    this.people = people;
    this.rulings = rulings;
    this.matches = matches;
    this.writeQueue = writeQueue;
    this.reader = new CommandReader(clock, clients, {
      rulings,
      games: rulings.games,
      chat,
      gameAt: (address) => matches.find(address)?.game,
      heard: (client) => this.heard(client),
      failed: (address, error) => matches.find(address)?.fail(error),
    });
    const lobbyChat = new ChatChannel(bus, store.chat, topics.lobbyChat);
    const matchmaker = new Matchmaker(games, who, matches, options.ladderTables);
    const enforcer = new Enforcer(who, matches, matchmaker.queue, lobbyChat);
    const cups = new Cups(games, who, matches, store.cups, writeQueue);
    const eraser = new Eraser(store, enforcer, matches, cups, writeQueue);
    const codes = new Codes(people, switches, clock);
    this.cups = cups;
    this.#lobbyChat = lobbyChat;
    this.#matchmaker = matchmaker;
    this.#enforcer = enforcer;
    this.#eraser = eraser;
    this.#retention = new Retention(store, names, lobbyChat, options.keepDays);
    this.directory = new Directory(who, matches, lobbyChat);
    this.host = new HostActions({
      games,
      who,
      matches,
      switches,
      lobbyChat,
      moderation: new Moderation(who, enforcer, switches),
      classList: new ClassList(who, codes, enforcer, writeQueue),
      eraser,
      cups,
      flush: () => writeQueue.store(),
      ratings: () => writeQueue.flush().then(() => store.ratings),
    });
    const own = new OwnPerson(who, codes, enforcer, eraser, clock);
    this.#lobby = new Lobby(this.directory, matchmaker, own, lobbyChat, log);
  }

  /** Opens the main tables, and brings back all that was stored. It never rejects. */
  async open(launcher?: MatchLauncher): Promise<void> {
    const { store, games, chat, log } = this.#options;
    this.matches.start(launcher);
    try {
      if (chat) this.#lobbyChat.keep(await store.chat.latest(topics.lobbyChat, CHAT_HISTORY));
      await this.cups.recover();
      await recover(store, games, this.clients, this.names, this.matches, log);
      await this.#retention.sweep();
    } catch (error) {
      if (store.data.trouble === undefined)
        log.warn(`Not all that was saved could be loaded: ${causeOf(error)}.`);
    }
    await this.#eraser.start(!launcher);
    this.cups.run();
    this.#options.clock.every(1, () => {
      this.people.saveSoon();
      void this.#retention.sweep();
    });
  }

  /** For every command topic. */
  readonly receive: BusHandler = (topic, payload, excess, sender, reply) => {
    const address = topic === topics.lobbyCommands ? undefined : commandAddress(topic);
    if (excess) {
      this.reader.turnAway(payload, address, reply);
    } else if (address) {
      const request = this.reader.forMatch(payload, address, sender, reply);
      if (request) this.matches.find(address)?.handle(request);
    } else {
      const request = this.reader.forLobby(payload, sender, reply);
      const client = request && this.clients.get(request.player);
      if (request && client) this.#lobby.handle(client, request, this.#options.clock.now, sender);
    }
  };

  /** Any message from a key shows that its player is there, whichever topic it came on. */
  heard(client: Client): void {
    this.matches.find(client.seatedAt)?.heard(client.id, client.name);
    void this.#enforcer.check(client);
  }

  overview(): RoomOverview {
    return {
      ...overviewOf(this, this.matches, this.#matchmaker.queue, this.#lobbyChat),
      cup: this.cups.overview,
    };
  }

  figures(): RoomFigures {
    const { clients, matches } = this;
    return {
      online: this.names.present().filter(({ client }) => clients.isOnline(client)).length,
      seated: clients.all.flatMap(({ seatedAt }) => seatedAt?.game ?? []),
      matches: matches.all.map(({ listing: { game, phase } }) => ({ game, phase })),
      refusals: clients.refusals,
      skippedMs: this.#options.clock.skipped,
      load: matches.services.load.figures,
    };
  }

  /** Tells everyone that it is stopping, and checkpoints every match. */
  async close(): Promise<void> {
    for (const { id, seatedAt } of this.clients.all)
      if (!seatedAt) this.clients.tell(id, { type: 'closing' });
    for (const match of this.matches.all) match.shutDown();
    for (const { person } of this.names.present()) this.people.release(person);
    await Promise.allSettled([this.writeQueue.flush(), this.people.saved()]);
    if (this.writeQueue.failing)
      this.#options.log.warn('The running matches, and any unsaved results, could not be saved.');
  }
}
