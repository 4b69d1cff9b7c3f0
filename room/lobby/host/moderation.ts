// What the host decides about one person, or about everyone: it is stored, and put into effect at once.

import type { Switches } from '#common/protocol/console.ts';
import { RefusalError, refused } from '#common/protocol/refusals.ts';
import { type Client, isNamed } from '#room/people/clients.ts';
import type { Who } from '#room/people/who.ts';
import type { Person } from '#room/store/person.ts';
import type { SwitchStore } from '#room/store/switches.ts';
import type { Enforcer } from '../people/enforcer.ts';
import { stored } from '../people/stored.ts';

export class Moderation {
  readonly #who: Who;
  readonly #enforcer: Enforcer;
  readonly #switches: SwitchStore;

  constructor(who: Who, enforcer: Enforcer, switches: SwitchStore) {
    this.#who = who;
    this.#enforcer = enforcer;
    this.#switches = switches;
  }

  offer(games: readonly string[]): Promise<void> {
    const { clients, rulings } = this.#who;
    const ruled = this.#switches.set({
      withdrawnGames: rulings.games.filter((game) => !games.includes(game)),
    });
    clients.tellAll({ type: 'offer', games: rulings.offered });
    return stored(ruled);
  }

  async switch(wanted: Partial<Switches>): Promise<void> {
    const { clients, rulings } = this.#who;
    const { generatedNames } = rulings.switches;
    const ruled = this.#switches.set(wanted);
    const checks = clients.named().map((client) => this.#enforcer.check(client));
    if (wanted.onlyListed === false) this.#readmit(clients.all.filter((client) => !isNamed(client)));
    const renamed = rulings.switches.generatedNames !== generatedNames;
    await stored(ruled, ...checks, ...(renamed ? [this.#enforcer.showAll()] : []));
  }

  rename(person: Person, name: string | null): Promise<void> {
    const refusal = name === null ? undefined : this.#who.names.refusal(name, person);
    if (refusal) throw new RefusalError(refusal);
    if (name === null && person.listed)
      throw refused(
        'bad_message',
        'Someone on the class list has the name that you give them. Take them off it first.',
      );
    return this.#rule(person, name === null ? { renamed: false } : { renamed: true, name });
  }

  mute(person: Person, muted: boolean): Promise<void> {
    for (const { id } of this.#enforcer.keysOf(person)) this.#who.clients.tell(id, { type: 'muted', muted });
    return this.#rule(person, { muted });
  }

  remove(person: Person): Promise<void> {
    return this.#rule(person, { removed: true });
  }

  async readmit(person: Person): Promise<void> {
    if (!person.removed) throw refused('no_such_person', 'Nobody with that id is removed.');
    await this.#rule(person, { removed: false });
    this.#readmit(this.#enforcer.keysOf(person));
  }

  async list(person: Person, listed: boolean): Promise<void> {
    const refusal = listed ? this.#who.names.refusal(person.name, person) : undefined;
    if (refusal) throw new RefusalError(refusal);
    await this.#rule(person, { listed });
    if (listed) this.#readmit(this.#enforcer.keysOf(person).filter((client) => !isNamed(client)));
  }

  #readmit(keys: readonly Client[]): void {
    const { clients, rulings } = this.#who;
    for (const key of keys)
      if (!rulings.barrier(rulings.personOf(key))) clients.tell(key.id, { type: 'readmitted' });
  }

  async #rule(person: Person, ruling: Partial<Person>): Promise<void> {
    const { people, names } = this.#who;
    const keys = names.clientsOf(person.id);
    // So that leaving the secret out of later commands changes nothing.
    if (ruling.renamed || ruling.muted || ruling.removed)
      for (const { id } of keys) people.setLogin(id, person);
    people.change(person, ruling);
    const from = keys.map(({ name }) => name);
    await Promise.all(keys.map((client) => this.#enforcer.check(client)));
    await stored(people.saved(), this.#enforcer.show(person, from));
  }
}
