// Everyone whom this Sala remembers. They are all in memory, since every command asks whose key it has. A change
// holds at once and is written behind, and again until that works.

import { ANONYMOUS, generatedName } from '#common/protocol/given-names.ts';
import { MAX_PEOPLE } from '#common/protocol/limits.ts';
import { SerialQueue } from '#common/serial-queue.ts';
import type { DataFolder } from './data-folder.ts';
import {
  deletePerson,
  idPrefix,
  loadPeople,
  mergePerson,
  newPerson,
  type Person,
  savePerson,
} from './person.ts';
import type { Statement } from './sqlite.ts';
import type { SwitchStore } from './switches.ts';

/** Past it, the browser that was signed in first has to sign in again. */
const MAX_LOGINS = 100;

export class People {
  readonly #data: DataFolder;
  readonly #switches: SwitchStore;
  /** By `keysOf`. */
  readonly #index = new Map<string, Person>();
  readonly #stored = new Set<Person>();
  readonly #changed = new Set<Person>();
  /** What must be written with the next changes. */
  readonly #statements: Statement[] = [];
  readonly #listeners: ((person: Person) => void)[] = [];
  readonly #writes = new SerialQueue();
  #nextWrite: Promise<void> | undefined;
  #loaded = false;
  #nextNumber = 0;

  constructor(data: DataFolder, switches: SwitchStore) {
    this.#data = data;
    this.#switches = switches;
  }

  get all(): Person[] {
    return [...this.#stored];
  }

  get count(): number {
    return this.#stored.size;
  }

  /** The id of someone who was merged gives the person whom they became. */
  get(id: string | null | undefined): Person | undefined {
    return this.#index.get(`id ${id}`);
  }

  withLogin(hash: string | undefined): Person | undefined {
    return this.#index.get(`login ${hash}`);
  }

  withCode(hash: string): Person | undefined {
    return this.#index.get(`code ${hash}`);
  }

  /** False for a newcomer for whom there was no room. They last until `release`. */
  isStored(person: Person | undefined): boolean {
    return person !== undefined && this.#stored.has(person);
  }

  /** Whether this data folder gave that id, whatever has become of its person. */
  isOwnId(id: string): boolean {
    return id.startsWith(idPrefix(this.#switches.values.salt));
  }

  /** The name that others see. */
  shownName(person: Person): string {
    const generated = this.#switches.values.generatedNames && !person.erasing;
    return generated ? generatedName(person.number) : this.recordedName(person);
  }

  /** The name in the host's exports, which is never a generated one. */
  recordedName({ name, number, removed, renamed, listed, erasing }: Person): string {
    return erasing || (removed && !renamed && !listed) ? ANONYMOUS : name || generatedName(number);
  }

  /** It hears of every change, a merge or an erasure included. */
  onChange(listener: (person: Person) => void): void {
    this.#listeners.push(listener);
  }

  add(fields: Partial<Person>): Person {
    const person = newPerson(this.#switches.values.salt, this.#nextNumber++, fields);
    if (this.#stored.size < MAX_PEOPLE) this.#stored.add(person);
    this.change(person, {});
    return person;
  }

  change(person: Person, fields: Partial<Person>): void {
    this.#unindex(person);
    Object.assign(person, fields);
    for (const key of keysOf(person)) this.#index.set(key, person);
    if (this.#stored.has(person)) this.#changed.add(person);
    this.#announce(person);
  }

  /** Makes that key or secret this person, and nobody else. With no person, it makes it nobody. */
  setLogin(hash: string, person: Person | undefined): void {
    const former = this.withLogin(hash);
    if (former === person) return;
    if (former) this.change(former, { logins: former.logins.filter((login) => login !== hash) });
    if (person) this.change(person, { logins: [...person.logins, hash].slice(-MAX_LOGINS) });
  }

  /** `into` keeps their id and name. A ruling on either holds for both. */
  merge(from: Person, into: Person): void {
    this.#drop(from, mergePerson(from.id, into.id));
    this.change(into, {
      logins: [...from.logins, ...into.logins].slice(-MAX_LOGINS),
      formerIds: [...into.formerIds, from.id, ...from.formerIds],
      code: into.code ?? from.code,
      seenAt: into.awaited ? from.seenAt : Math.max(from.awaited ? 0 : from.seenAt, into.seenAt),
      program: from.program && into.program,
      awaited: from.awaited && into.awaited,
      listed: from.listed || into.listed,
      muted: from.muted || into.muted,
      removed: from.removed || into.removed,
    });
    this.#announce(from);
  }

  /** Deletes them with their ratings, chat and maps. Rounds keep the name that they recorded. */
  forget(person: Person): void {
    this.#drop(person, deletePerson(person.id));
    this.#announce(person);
  }

  /** Call it when a person has no key here any more. */
  release(person: Person): void {
    if (this.#stored.has(person)) this.change(person, { seenAt: Date.now() });
    else this.#unindex(person);
  }

  /** Settles when every change so far is on the disk. It rejects if the disk refuses. */
  saved(): Promise<void> {
    this.#nextWrite ??= this.#writes.run(() => this.#write());
    return this.#nextWrite;
  }

  /** For those who need not wait. The data folder tells the host of a refusal. */
  saveSoon(): void {
    this.saved().catch(() => undefined);
  }

  async #write(): Promise<void> {
    // What changes in this same turn joins the write.
    await undefined;
    this.#nextWrite = undefined;
    if (!this.#loaded) await this.#load();
    const [changed, statements] = [[...this.#changed], this.#statements.splice(0)];
    this.#changed.clear();
    if (changed.length + statements.length === 0) return;
    await this.#data.write([...statements, ...changed.map(savePerson)]).catch((error: unknown) => {
      for (const person of changed) if (this.#stored.has(person)) this.#changed.add(person);
      this.#statements.unshift(...statements);
      throw error;
    });
  }

  /** A disk that refused at the start may be read only later. Whoever came meanwhile may turn out to be known. */
  async #load(): Promise<void> {
    await this.#switches.load();
    const known = await loadPeople(this.#data);
    const early = this.all;
    this.#loaded = true;
    for (const person of known) {
      this.#stored.add(person);
      this.#nextNumber = Math.max(this.#nextNumber, person.number + 1);
      for (const key of keysOf(person)) this.#index.set(key, person);
    }
    for (const person of early) {
      const same = person.logins
        .map((hash) => this.withLogin(hash))
        .find((other) => other && other !== person);
      if (same) this.merge(person, same);
      else this.change(person, { number: this.#nextNumber++ });
    }
  }

  #drop(person: Person, statements: readonly Statement[]): void {
    this.#unindex(person);
    this.#stored.delete(person);
    this.#changed.delete(person);
    this.#statements.push(...statements);
  }

  #unindex(person: Person): void {
    for (const key of keysOf(person)) if (this.#index.get(key) === person) this.#index.delete(key);
  }

  #announce(person: Person): void {
    if (this.#data.trouble === undefined) this.saveSoon();
    for (const listener of this.#listeners) listener(person);
  }
}

function keysOf({ id, formerIds, logins, code }: Person): string[] {
  return [
    ...[id, ...formerIds].map((one) => `id ${one}`),
    ...logins.map((hash) => `login ${hash}`),
    ...(code ? [`code ${code.hash}`] : []),
  ];
}
