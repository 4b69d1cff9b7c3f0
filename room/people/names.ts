// The name under which each key plays. The keys of one person that have one name are one player, as the tabs of a
// browser are. A name that the host gave is kept for its person while they are away.

import type { PlayerId } from '#common/match/seating.ts';
import type { Checked } from '#common/protocol/check.ts';
import { isReserved } from '#common/protocol/name-keys.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import type { People } from '../store/people.ts';
import type { Person } from '../store/person.ts';
import type { Client, Clients, NamedClient, SavedClient } from './clients.ts';
import { enrol } from './logins.ts';
import { NameTable } from './name-table.ts';
import type { Rulings } from './rulings.ts';

export const NAME_TAKEN = refuse('name_taken', 'someone else has that name, or one that looks like it');
const NAME_RESERVED = refuse(
  'name_taken',
  "that name looks like a built-in bot's, or like one of Sala's own",
);

export const NO_NAME = refuse('no_name', 'this key has no name yet: say hello first');

export class Names {
  readonly #clients: Clients;
  readonly #people: People;
  readonly #rulings: Rulings;
  readonly #table = new NameTable<Client | Person>();
  /** By person. The one that took or confirmed its name last comes last. */
  readonly #named = new Map<string, Set<NamedClient>>();

  constructor(clients: Clients, people: People, rulings: Rulings) {
    this.#clients = clients;
    this.#people = people;
    this.#rulings = rulings;
    clients.onForgotten((client) => this.drop(client));
    people.onChange((person) => this.#reserve(person));
    for (const person of people.all) this.#reserve(person);
  }

  /** Each person who holds a name now, with the key that stands for them. */
  present(): { person: Person; client: NamedClient }[] {
    return [...this.#named.keys()].flatMap((id) => {
      const [person, client] = [this.#people.get(id), this.speakerFor(id)];
      return person && client ? { person, client } : [];
    });
  }

  clientsOf(person: string | undefined): NamedClient[] {
    return [...(this.#named.get(person ?? '') ?? [])];
  }

  /** Of a person's keys, one that is online, before that one that is seated, and then the one that was used last. */
  speakerFor(person: string): NamedClient | undefined {
    const weight = (client: Client): number =>
      2 * Number(this.#clients.isOnline(client)) + Number(!!client.seatedAt);
    return this.clientsOf(person)
      .sort((a, b) => weight(a) - weight(b))
      .at(-1);
  }

  /** The other keys of the same player. */
  twinsOf(client: Client): NamedClient[] {
    return this.clientsOf(client.person).filter((other) => other !== client && other.name === client.name);
  }

  /** With the key's person, even before it has taken a name. */
  describe(player: PlayerId): SavedClient | undefined {
    const saved = this.#clients.describe(player);
    return saved && { ...saved, person: saved.person ?? this.#rulings.personOf(saved)?.id };
  }

  /** Why that person may not have that name. */
  refusal(name: string, person: Person | undefined): Refusal | undefined {
    if (isReserved(name)) return NAME_RESERVED;
    const held = this.clientsOf(person?.id).some((client) => client.name === name);
    return held || this.#table.isFree(name, person?.id) ? undefined : NAME_TAKEN;
  }

  /** False while the host decides it. Someone who is muted could speak through their name. */
  isOwn({ renamed, listed, muted, name }: Person): boolean {
    return !(renamed || listed || (muted && name !== '') || this.#rulings.switches.generatedNames);
  }

  /** Gives the key the name wished for, unless the host has chosen another. With no wish, it is the person's own. */
  claim(client: Client, wished: string | undefined): Checked<NamedClient> {
    const known = this.#rulings.personOf(client);
    const barrier = this.#rulings.barrier(known);
    if (barrier) return { refusal: barrier };
    const unchanged = wished === undefined || (wished === client.name && known?.id === client.person);
    const chosen = !unchanged && (!known?.name || this.isOwn(known)) ? wished : undefined;
    const refusal = chosen === undefined ? undefined : this.refusal(chosen, known);
    if (refusal) return { refusal };

    const person = known ?? enrol(this.#people, client);
    const name = chosen ?? person.name;
    // Only a change is written, or every command that carries a name would cost a write.
    if (name !== person.name || person.awaited || !this.#named.has(person.id))
      this.#people.change(person, { name, seenAt: Date.now(), awaited: undefined });
    const kept = client.person === person.id ? client.name : undefined;
    const given = (this.isOwn(person) && (chosen ?? kept)) || this.#due(person);
    // Someone who comes back to find their name taken stays "Ana 2", or standings would show two of one name.
    if (name !== '' && given !== (chosen ?? kept ?? name) && this.isOwn(person))
      this.#people.change(person, { name: given });
    return { value: this.#give(client, person, given) };
  }

  /** For a key that a checkpoint has brought back. It gets no name if it was signed out or erased since. */
  restore(client: Client, { name, person: id }: SavedClient): void {
    const known = this.#rulings.personOf(client);
    if (typeof name !== 'string' || (!known && this.#people.get(id))) return;
    // A checkpoint may have reached the disk before its person did.
    const person = known ?? enrol(this.#people, client, id === undefined ? {} : { id });
    if (person.name === '') this.#people.change(person, { name });
    this.#give(client, person, this.isOwn(person) ? this.#table.nearest(name, person.id) : this.#due(person));
  }

  /** Gives those keys the name that their person has now, and tells each whose name has changed. */
  refresh(person: Person, clients: readonly Client[] = this.clientsOf(person.id)): void {
    for (const client of clients) {
      const former = client.name;
      const { name } = this.#give(client, person, this.#due(person));
      const ownName = this.isOwn(person) || undefined;
      if (name !== former) this.#clients.tell(client.id, { type: 'renamed', name, ownName });
    }
  }

  drop(client: Client): void {
    const person = this.#people.get(client.person);
    this.#take(client);
    if (person && !this.#named.has(person.id)) this.#people.release(person);
  }

  #due(person: Person): string {
    const name = this.#people.shownName(person);
    const held = this.clientsOf(person.id).some((client) => client.name === name);
    return held ? name : this.#table.nearest(name, person.id);
  }

  #give(client: Client, { id: person }: Person, name: string): NamedClient {
    if (client.person === person) this.#named.get(person)?.delete(client as NamedClient);
    else this.#take(client);
    const named = Object.assign(client, { person, name });
    this.#table.set(client, { person, name });
    this.#named.set(person, (this.#named.get(person) ?? new Set<NamedClient>()).add(named));
    return named;
  }

  #take(client: Client): void {
    const { person = '' } = client;
    const named = this.#named.get(person);
    if (named?.delete(client as NamedClient) && named.size === 0) this.#named.delete(person);
    this.#table.set(client, undefined);
    Object.assign(client, { person: undefined, name: undefined });
  }

  #reserve(person: Person): void {
    const { id, name, listed, renamed, erasing } = person;
    const reserved = (listed || renamed) && !erasing && this.#people.get(id) === person;
    this.#table.set(person, reserved ? { person: id, name } : undefined);
  }
}
