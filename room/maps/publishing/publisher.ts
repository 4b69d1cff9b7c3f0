// Who has published which map. A change is on the disk before it reaches the library or is answered.

import { setTimeout as delay } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Game } from '#common/game/contract.ts';
import { formatProblem } from '#common/maps/problem.ts';
import { readMap } from '#common/maps/read.ts';
import type { PublishedMap } from '#common/protocol/api.ts';
import { printable } from '#common/protocol/printable.ts';
import { type RefusalError, refused } from '#common/protocol/refusals.ts';
import { SerialQueue } from '#common/serial-queue.ts';
import type { People } from '#room/store/people.ts';
import type { Person } from '#room/store/person.ts';
import type { MapStore, StoredMap } from '../../store/published-maps.ts';
import type { MapLibrary } from '../library.ts';
import type { PublishLimits } from './limits.ts';
import { idFromName } from './map-id.ts';
import { readUpload, type Upload } from './upload.ts';

/** Between two readings the matches have the thread for this many times as long as the first took. */
const REST = 3;

export interface PublisherParts {
  readonly games: readonly Game[];
  readonly library: MapLibrary;
  readonly store: MapStore;
  readonly people: People;
  readonly limits: PublishLimits;
  readonly log: Logger;
}

interface Entry {
  readonly stored: StoredMap;
  /** The id in the library. It is the stored one, unless a file has come to bear that since. */
  readonly id: string;
  /** Undefined for one that this release cannot read. */
  readonly loaded: Pick<Upload, 'map' | 'facts'> | undefined;
  /** It is not while its author is muted or removed. */
  offered: boolean;
}

function summary({ stored: { game, name, updatedAt }, id, loaded }: Entry): PublishedMap {
  return { game, id, name, updatedAt, playable: loaded !== undefined };
}

function isSilenced(author: Person | undefined): boolean {
  return !author || Boolean(author.muted || author.removed || author.erasing);
}

function nameTaken(name: string): RefusalError {
  return refused('name_taken', `Someone else has published a map called "${name}". Choose another name.`);
}

/** `author` is a person's id. What is turned down rejects with `RefusalError`. */
export class Publisher {
  readonly #parts: PublisherParts;
  readonly #entries = new Set<Entry>();
  /** One at a time, so that what was checked still holds when it is written. */
  readonly #changes = new SerialQueue();
  readonly #authors = new Set<string>();
  #restedAt = 0;

  /** Offers what was stored. A map that no longer loads is reported, and stays its author's. */
  constructor(parts: PublisherParts, stored: readonly StoredMap[]) {
    this.#parts = parts;
    for (const map of stored) this.#restore(map);
    parts.people.onChange((person) => {
      // Everyone's arrival is a change, and nearly all of them have no map.
      if ([person.id, ...person.formerIds].some((id) => this.#authors.has(id))) this.#review();
    });
  }

  mapsOf(author: string | undefined): PublishedMap[] {
    return [...this.#entries].filter((entry) => this.#authorOf(entry)?.id === (author ?? '')).map(summary);
  }

  /** Everyone's, for the host. */
  all(): PublishedMap[] {
    return [...this.#entries].map(summary);
  }

  publish(author: string, bytes: Uint8Array): Promise<{ published: PublishedMap; replaced: boolean }> {
    return this.#changes.run(async () => {
      const { game, map, facts, yaml } = await this.#read(bytes);
      const { name } = facts;
      // Reading may have taken long.
      if (isSilenced(this.#parts.people.get(author)))
        throw refused('muted', 'The host does not let you publish.');
      const stored = { game, id: idFromName(name), name, author, yaml, updatedAt: Date.now() };
      const old = [...this.#entries].find(
        (entry) => entry.stored.game === game && entry.stored.id === stored.id,
      );
      if (!old) this.#checkNew(stored);
      // A merge may be on its way to the disk, with the map's new author.
      await this.#written(this.#parts.people.saved());
      if (!(await this.#written(this.#parts.store.put(stored)))) throw nameTaken(name);

      const entry = { stored, id: old?.id ?? stored.id, loaded: { map, facts }, offered: true };
      if (old) this.#entries.delete(old);
      this.#entries.add(entry);
      this.#parts.library.offer(game, entry.id, map, facts);
      this.#review();
      this.#parts.log.info(`The ${game} map "${name}" was published as ${entry.id}.`);
      return { published: summary(entry), replaced: old !== undefined };
    });
  }

  remove(author: string | undefined, game: string, id: string): Promise<PublishedMap> {
    return this.#changes.run(async () => {
      const entry = this.#find(game, id);
      if (!entry && !this.#parts.library.find(game, id)) {
        throw refused('no_such_map', 'There is no such map. api/published lists yours.');
      }
      if (!entry || this.#authorOf(entry)?.id !== (author ?? '')) {
        throw refused('not_yours', 'That map was not published with this secret.');
      }
      return this.#delete(entry);
    });
  }

  /** For the host: deletes a map, whoever published it. */
  takeDown(game: string, id: string): Promise<PublishedMap> {
    return this.#changes.run(async () => {
      const entry = this.#find(game, id);
      if (!entry) throw refused('no_such_map', 'No published map has that id.');
      return this.#delete(entry);
    });
  }

  #authorOf({ stored }: Entry): Person | undefined {
    return this.#parts.people.get(stored.author);
  }

  /** Holds the library to what has become of each author. The store has deleted the maps of one who is forgotten. */
  #review(): void {
    for (const entry of this.#entries) {
      const { stored, id, loaded } = entry;
      const author = this.#authorOf(entry);
      this.#authors.add(stored.author);
      if (!author) this.#entries.delete(entry);
      if (!loaded || entry.offered !== isSilenced(author)) continue;
      entry.offered = !entry.offered;
      if (entry.offered) this.#parts.library.offer(stored.game, id, loaded.map, loaded.facts);
      else this.#parts.library.withdraw(stored.game, id);
    }
  }

  #find(game: string, id: string): Entry | undefined {
    return [...this.#entries].find((entry) => entry.stored.game === game && entry.id === id);
  }

  async #delete(entry: Entry): Promise<PublishedMap> {
    await this.#written(this.#parts.store.remove(entry.stored));
    this.#entries.delete(entry);
    this.#parts.library.withdraw(entry.stored.game, entry.id);
    return summary(entry);
  }

  #restore(stored: StoredMap): void {
    const { games, library, log } = this.#parts;
    const { game } = stored;
    const label = printable(`published map ${game}/${stored.id}`);
    // No name gives an id with an underscore, so this one is never another published map's.
    let id = stored.id;
    for (let count = 2; library.find(game, id); count++) id = `${stored.id}_${count}`;
    if (id !== stored.id) log.warn(`${label}: another map now has its id, so it is offered as ${id}`);

    const owners = games.filter((one) => one.id === game);
    const result = readMap(owners, Buffer.from(stored.yaml), stored.name);
    for (const error of result.errors) log.warn(formatProblem(label, error));
    this.#entries.add({ stored, id, loaded: result.ok ? result : undefined, offered: false });
    this.#review();
  }

  #checkNew({ game, id, name, author }: StoredMap): void {
    const { library, limits } = this.#parts;
    const builtIn = library.list().filter((map) => map.game === game && !map.published);
    if (builtIn.some((map) => idFromName(map.id) === id || idFromName(map.name) === id)) {
      throw refused('name_reserved', `"${name}" is one of this server's own maps. Choose another name.`);
    }
    if (this.mapsOf(author).length >= limits.mapsPerAuthor) {
      const message = `An author may have ${limits.mapsPerAuthor} maps on this server. Delete one of yours first.`;
      throw refused('too_many_maps', message);
    }
    if (this.#entries.size >= limits.maps) {
      throw refused('server_full', `This server holds ${limits.maps} published maps, and takes no more.`);
    }
  }

  async #read(bytes: Uint8Array): Promise<Upload> {
    await delay(Math.max(0, this.#restedAt - performance.now()));
    const began = performance.now();
    try {
      return readUpload(this.#parts.games, bytes);
    } finally {
      const ended = performance.now();
      this.#restedAt = ended + (ended - began) * REST;
    }
  }

  #written<T>(write: Promise<T>): Promise<T> {
    return write.catch((error: unknown) => {
      this.#parts.log.error({ err: error }, 'A change to the published maps could not be stored.');
      throw refused('not_stored', "The server could not write to its disk. The server's log has the cause.");
    });
  }
}
