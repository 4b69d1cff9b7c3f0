// Renames, mutes and removes players, and holds every command to what the host has decided.

import type { Refusal } from '#common/protocol/refusals.ts';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import { MUTED } from '../../people/chat-limits.ts';
import { NAME_TAKEN, type NamedPerson, type Person, REMOVED } from '../../people/people.ts';
import { GAME_OFF } from '../queue.ts';
import { type ConsoleParts, decline, stored } from './parts.ts';
import { Declined } from './refusal.ts';

export class Moderation {
  readonly #parts: ConsoleParts;

  constructor(parts: ConsoleParts) {
    this.#parts = parts;
  }

  /** `match` is where the command was sent, unless to the lobby. */
  refusal(person: Person, type: string, match: MatchAddress | undefined): Refusal | undefined {
    const { rulings } = this.#parts;
    const ruling = rulings.on(person);
    if (ruling?.removed) {
      // A key may have taken a name before it showed the secret that gives it away.
      if (person.name !== undefined) void this.#expel(person);
      // A page that heard no pong would take the link for lost, and never learn that it may come back.
      return type === 'ping' ? undefined : REMOVED;
    }
    if (type === 'chat' && ruling?.muted) return MUTED;
    const newcomer = type === 'join' && match && !sameMatch(person.seatedAt ?? {}, match);
    return newcomer && !rulings.offers(match.game) ? GAME_OFF : undefined;
  }

  async rename(person: NamedPerson, name: string | null): Promise<void> {
    const { people, rulings, matches, writeQueue, store } = this.#parts;
    if (name === null) return stored(rulings.rule(person, { renamed: false }));
    if (!people.isFree(name, person)) decline(NAME_TAKEN);

    const ruled = rulings.rule(person, { renamed: true, name });
    const seats = this.#tabsOf(person).map(async (tab) => {
      const from = tab.name;
      const to = from === undefined ? undefined : people.claimName(tab, name);
      if (from === undefined || !to || to.refusal) return;
      people.tell(tab.id, { type: 'renamed', name: to.value });
      await matches.find(tab.seatedAt)?.direct({ type: 'rename', player: tab.id, from, to: to.value });
    });
    // A result that is still waiting for the disk would bring the old name back.
    const standings = writeQueue.flush().then(() => store.ratings.rename(person.account ?? person.id, name));
    await stored(ruled, standings, ...seats);
  }

  mute(person: Person, muted: boolean): Promise<void> {
    const tabs = this.#tabsOf(person);
    const ruled = this.#parts.rulings.rule(person, { muted });
    for (const { id, seatedAt } of tabs) {
      this.#parts.matches.find(seatedAt)?.inform?.(id);
      this.#parts.people.tell(id, { type: 'muted', muted });
    }
    return stored(ruled);
  }

  remove(person: Person): Promise<void> {
    const ruled = this.#parts.rulings.rule(person, { removed: true });
    return stored(ruled, ...this.#tabsOf(person).map((tab) => this.#expel(tab)));
  }

  readmit(id: string): Promise<void> {
    const { people, rulings } = this.#parts;
    const ruling = rulings.removed.find((one) => one.id === id);
    if (!ruling) throw new Declined('no_such_person', 'Nobody with that id is removed.');
    const waiting = people.all.filter((person) => rulings.on(person) === ruling);
    const ruled = rulings.amend(ruling, { removed: false });
    for (const person of waiting) people.tell(person.id, { type: 'readmitted' });
    return stored(ruled);
  }

  async #expel(person: Person): Promise<void> {
    const { people, matches, queue } = this.#parts;
    queue.remove(person);
    people.dropName(person);
    await matches.find(person.seatedAt)?.direct({ type: 'remove', player: person.id, reason: 'removed' });
    people.tell(person.id, { type: 'removed' });
  }

  /** The person first, and then every other key that came with their lasting secret. */
  #tabsOf(person: Person): Person[] {
    const { account } = person;
    const others = this.#parts.people.all.filter((other) => other !== person && other.account === account);
    return account === undefined ? [person] : [person, ...others];
  }
}
