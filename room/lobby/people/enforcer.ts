// Puts a change to a person into effect wherever they are: their keys, their seats, every table and every chat.

import { type Rename, Renaming } from '#common/match/renaming.ts';
import type { Answer } from '#common/protocol/answers.ts';
import type { ChatChannel } from '#room/match/chat-channel.ts';
import type { MatchRegistry } from '#room/match/registry.ts';
import { type Client, isNamed } from '#room/people/clients.ts';
import type { Who } from '#room/people/who.ts';
import type { Person } from '#room/store/person.ts';
import { presentNames, renameOf } from '#room/store/present-names.ts';
import type { Queue } from '../queue.ts';

export class Enforcer {
  readonly #who: Who;
  readonly #matches: MatchRegistry;
  readonly #queue: Queue;
  readonly #lobbyChat: ChatChannel;

  constructor(who: Who, matches: MatchRegistry, queue: Queue, lobbyChat: ChatChannel) {
    this.#who = who;
    this.#matches = matches;
    this.#queue = queue;
    this.#lobbyChat = lobbyChat;
  }

  /** Every key of theirs that has spoken lately, with a name or without. */
  keysOf(person: Person): Client[] {
    return this.#who.clients.all.filter((client) => this.#who.rulings.personOf(client) === person);
  }

  /** Holds a key that has a name to who it is now. It may have shown another secret, or been shut out. */
  async check(client: Client): Promise<void> {
    if (!isNamed(client)) return;
    const { rulings, names, people } = this.#who;
    const person = rulings.personOf(client);
    if (!person) {
      // A secret that nobody has: a new person goes on under the name.
      const { name } = client;
      names.drop(client);
      return names.claim(client, name).refusal && this.expel(client, { type: 'signed_out' });
    }
    if (rulings.barrier(person))
      return this.expel(client, { type: person.removed ? 'removed' : 'not_listed' });
    if (person.id === client.person) return;
    const former = people.get(client.person);
    names.refresh(person, [client]);
    if (former && former !== person) people.release(former);
  }

  /** Takes its name, its seat and its place in a queue. */
  async expel(client: Client, news?: Answer): Promise<void> {
    const { clients, names } = this.#who;
    this.#queue.remove(client);
    // The host shuts people out. Anyone else has left by their own doing.
    const shutOut = news?.type === 'removed' || news?.type === 'not_listed';
    const match = shutOut ? this.#matches.find(client.seatedAt) : undefined;
    if (!shutOut) this.#matches.move(client, undefined);
    names.drop(client);
    await match?.direct({ type: 'remove', player: client.id, reason: 'removed' });
    if (news) clients.tell(client.id, news);
  }

  /** Shows a person as they are now, everywhere. `from` are the names that they had until now. */
  show(person: Person, from: readonly string[]): Promise<void> {
    const { names, people } = this.#who;
    if (!names.isOwn(person)) names.refresh(person);
    const ids = [person.id, ...person.formerIds];
    return this.rename(ids.map((id) => ({ ...renameOf(people, person, id), from })));
  }

  /** The same for everyone who is here. A table hears only of those who sit at it. */
  async showAll(): Promise<void> {
    const { names, people, clients } = this.#who;
    for (const { person } of names.present()) names.refresh(person);
    this.#lobbyChat.rename(presentNames(people));
    const orders = this.#matches.all.map((match) => {
      const { players } = match.report.row;
      const concerned = [...players.map(({ person }) => person), match.options.titledBy?.person];
      const renames = concerned
        .flatMap((id) => people.get(id) ?? [])
        .map((person) => renameOf(people, person));
      return match.direct({ type: 'rename', renames });
    });
    await Promise.all(orders);
    clients.tellPages({ type: 'chat_changed' });
  }

  /** In every match, since they may have left one that still has their name in its round, title or chat. */
  async rename(renames: readonly Rename[]): Promise<void> {
    this.#lobbyChat.rename(new Renaming(renames));
    await Promise.all(this.#matches.all.map((match) => match.direct({ type: 'rename', renames })));
    this.#who.clients.tellPages({ type: 'chat_changed' });
  }

  /** Every key and secret of theirs is nobody, but for `kept`. */
  async signOut(person: Person, kept?: Client): Promise<void> {
    const keys = this.keysOf(person);
    const logins = person.logins.filter((login) => login === (kept?.account ?? kept?.id));
    this.#who.people.change(person, { logins });
    const out = keys.filter((key) => !this.#who.rulings.personOf(key));
    await Promise.all(out.map((key) => this.expel(key, { type: 'signed_out' })));
  }
}
