// The class list: persons whom the host has made beforehand, their codes, and the joining of two who are one.

import type { Card } from '#common/protocol/console.ts';
import { MAX_PEOPLE } from '#common/protocol/limits.ts';
import { nameKeys, rosterFault } from '#common/protocol/name-keys.ts';
import { refused } from '#common/protocol/refusals.ts';
import type { Codes } from '#room/people/codes.ts';
import type { Who } from '#room/people/who.ts';
import type { People } from '#room/store/people.ts';
import type { Person } from '#room/store/person.ts';
import type { WriteQueue } from '#room/store/write-queue.ts';
import type { Enforcer } from '../people/enforcer.ts';
import { stored } from '../people/stored.ts';
import { byName } from './overview.ts';

export class ClassList {
  readonly #who: Who;
  readonly #codes: Codes;
  readonly #enforcer: Enforcer;
  readonly #writeQueue: WriteQueue;

  constructor(who: Who, codes: Codes, enforcer: Enforcer, writeQueue: WriteQueue) {
    this.#who = who;
    this.#codes = codes;
    this.#enforcer = enforcer;
    this.#writeQueue = writeQueue;
  }

  /** A refusal comes before anyone is added. */
  async add(names: readonly string[]): Promise<Card[]> {
    const { people } = this.#who;
    checkRoster(names);
    if (people.count + names.length > MAX_PEOPLE)
      throw refused('server_full', `Sala remembers ${MAX_PEOPLE} persons at most.`);
    // Codes are hashed with the store's salt, so none is made while the store cannot be read.
    await stored(people.saved());
    const given = people.all.filter(({ listed, renamed, erasing }) => (listed || renamed) && !erasing);
    const byKey = new Map(
      given.flatMap((person) => nameKeys(person.name).map((key) => [key, person] as const)),
    );
    const cards = names.map(async (name): Promise<Card> => {
      const [known] = nameKeys(name).flatMap((key) => byKey.get(key) ?? []);
      if (known?.listed && known.code) return { id: known.id, name: known.name, code: null };
      const person = known ?? people.add({ name, awaited: true });
      people.change(person, { listed: true });
      return { id: person.id, name: person.name, code: await this.#codes.issue(person) };
    });
    return this.#stored(await Promise.all(cards));
  }

  /** With no id, for the whole list. */
  async newCodes(id: string | undefined, signOut: boolean): Promise<Card[]> {
    const { people } = this.#who;
    const persons =
      id === undefined
        ? people.all.filter(({ listed, erasing }) => listed && !erasing).sort(byName)
        : [findPerson(people, id)];
    const cards = persons.map(async (person): Promise<Card> => {
      const code = await this.#codes.issue(person);
      if (signOut) await this.#enforcer.signOut(person);
      return { id: person.id, name: person.name, code };
    });
    return this.#stored(await Promise.all(cards));
  }

  async merge(from: string, into: string): Promise<void> {
    const { people, names } = this.#who;
    // A result that is on its way to the disk would rate the one who is about to go.
    await this.#writeQueue.flush();
    const [gone, kept] = [findPerson(people, from), findPerson(people, into)];
    if (gone === kept) throw refused('bad_message', 'Those two are one person already.');
    const keys = [...names.clientsOf(gone.id), ...names.clientsOf(kept.id)];
    const former = keys.map(({ name }) => name);
    people.merge(gone, kept);
    // Twice, since one of the two may have been "Ana 2" only because the other was Ana.
    for (const _ of keys.slice(0, 2)) names.refresh(kept, keys);
    await Promise.all(keys.map((client) => this.#enforcer.check(client)));
    for (const { id } of keys) this.#who.clients.tell(id, { type: 'muted', muted: kept.muted ?? false });
    await stored(people.saved(), this.#enforcer.show(kept, former));
  }

  async #stored(cards: Card[]): Promise<Card[]> {
    await stored(this.#who.people.saved());
    return cards;
  }
}

export function findPerson(people: People, id: string): Person {
  const person = people.get(id);
  if (person && !person.erasing) return person;
  throw refused('no_such_person', 'Nobody has that id. They may have been erased.');
}

function checkRoster(names: readonly string[]): void {
  const fault = rosterFault(names);
  if (!fault) return;
  const [first, second] = fault.names;
  throw refused(
    fault.code,
    second === undefined
      ? `"${first}" looks like the name of a built-in bot.`
      : `"${first}" and "${second}" could not be told apart. Add an initial to one.`,
  );
}
