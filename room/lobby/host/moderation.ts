// What the host decides about people, games and ratings: it is stored, and put into effect at once.

import { RefusalError, refused } from '#common/protocol/refusals.ts';
import type { MatchRegistry } from '../../match/registry.ts';
import { NAME_TAKEN, type NamedPerson, type People, type Person } from '../../people/people.ts';
import type { Rulings } from '../../people/rulings.ts';
import type { Ratings } from '../../store/ratings.ts';
import type { Queue } from '../queue.ts';
import { stored } from './stored.ts';

export class Moderation {
  readonly #people: People;
  readonly #matches: MatchRegistry;
  readonly #queue: Queue;
  readonly #rulings: Rulings;
  readonly #ratings: () => Promise<Ratings>;

  /** `ratings` settles once the results that wait for the disk are stored, since those would undo a change. */
  constructor(
    people: People,
    matches: MatchRegistry,
    queue: Queue,
    rulings: Rulings,
    ratings: () => Promise<Ratings>,
  ) {
    this.#people = people;
    this.#matches = matches;
    this.#queue = queue;
    this.#rulings = rulings;
    this.#ratings = ratings;
  }

  /** A key may have taken a name before it showed the secret that gives it away. */
  enforce(person: Person): void {
    if (person.name !== undefined && this.#rulings.on(person)?.removed) void this.#expel(person);
  }

  offer(games: readonly string[]): Promise<void> {
    const ruled = this.#rulings.offer(games);
    this.#people.tellAll({ type: 'offer', games: this.#rulings.offered });
    return stored(ruled);
  }

  resetRatings(game: string | undefined): Promise<void> {
    return stored(this.#ratings().then((ratings) => ratings.reset(game)));
  }

  async rename(handle: string, name: string | null): Promise<void> {
    const person = this.#called(handle);
    if (name === null) return stored(this.#rulings.rule(person, { renamed: false }));
    if (!this.#people.isFree(name, person)) throw new RefusalError(NAME_TAKEN);

    const ruled = this.#rulings.rule(person, { renamed: true, name });
    const seats = this.#tabsOf(person).map(async (tab) => {
      const from = tab.name;
      const to = from === undefined ? undefined : this.#people.claimName(tab, name);
      if (from === undefined || !to || to.refusal) return;
      this.#people.tell(tab.id, { type: 'renamed', name: to.value });
      await this.#matches.find(tab.seatedAt)?.direct({ type: 'rename', player: tab.id, from, to: to.value });
    });
    const standings = this.#ratings().then((ratings) => ratings.rename(person.account ?? person.id, name));
    await stored(ruled, standings, ...seats);
  }

  mute(handle: string, muted: boolean): Promise<void> {
    const person = this.#called(handle);
    const tabs = this.#tabsOf(person);
    const ruled = this.#rulings.rule(person, { muted });
    for (const { id } of tabs) this.#people.tell(id, { type: 'muted', muted });
    return stored(ruled);
  }

  remove(handle: string): Promise<void> {
    const person = this.#called(handle);
    const ruled = this.#rulings.rule(person, { removed: true });
    return stored(ruled, ...this.#tabsOf(person).map((tab) => this.#expel(tab)));
  }

  readmit(id: string): Promise<void> {
    const ruling = this.#rulings.removed.find((one) => one.id === id);
    if (!ruling) throw refused('no_such_person', 'Nobody with that id is removed.');
    const waiting = this.#people.all.filter((person) => this.#rulings.on(person) === ruling);
    const ruled = this.#rulings.amend(ruling, { removed: false });
    for (const person of waiting) this.#people.tell(person.id, { type: 'readmitted' });
    return stored(ruled);
  }

  async #expel(person: Person): Promise<void> {
    this.#queue.remove(person);
    this.#people.dropName(person);
    await this.#matches
      .find(person.seatedAt)
      ?.direct({ type: 'remove', player: person.id, reason: 'removed' });
    this.#people.tell(person.id, { type: 'removed' });
  }

  #called(handle: string): NamedPerson {
    const person = this.#people.named().find((one) => one.handle === handle);
    if (person) return person;
    throw refused('no_such_person', 'Nobody has that id in the overview. The player may have left.');
  }

  /** The person first, and then every other key that came with their lasting secret. */
  #tabsOf(person: Person): Person[] {
    const { account } = person;
    const others = this.#people.all.filter((other) => other !== person && other.account === account);
    return account === undefined ? [person] : [person, ...others];
  }
}
