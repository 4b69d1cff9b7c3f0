// The host's standing choices, against which every command is checked.

import type { Switches } from '#common/protocol/console.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import type { People } from '../store/people.ts';
import type { Person } from '../store/person.ts';
import type { SwitchStore } from '../store/switches.ts';
import { type Login, personOf } from './logins.ts';

export const GAME_OFF = refuse('game_off', 'the host has taken that game off offer');
export const MUTED = refuse('muted', 'the host has muted you');
export const REMOVED = refuse('removed', 'the host has removed you from this server');
const NOT_LISTED = refuse(
  'not_listed',
  'the host lets in only those on the class list: sign in with your code',
);

/** What a command is checked against. */
export interface RulingSource {
  personOf(client: Login): Pick<Person, 'muted' | 'removed'> | undefined;
  offers(game: string): boolean;
}

export class Rulings implements RulingSource {
  /** The ids of all the games, on offer or not. */
  readonly games: readonly string[];

  readonly #people: People;
  readonly #switches: SwitchStore;

  constructor(people: People, switches: SwitchStore, games: readonly string[]) {
    this.#people = people;
    this.#switches = switches;
    this.games = games;
  }

  get switches(): Switches {
    const { onlyListed, generatedNames, paused } = this.#switches.values;
    return { onlyListed, generatedNames, paused };
  }

  /** The persons of each team of the last deal into teams. */
  get dealtTeams(): string[][] {
    return this.#switches.values.dealtTeams.map((ids) => ids.flatMap((id) => this.#people.get(id)?.id ?? []));
  }

  get offered(): string[] {
    return this.games.filter((game) => this.offers(game));
  }

  offers(game: string): boolean {
    return !this.#switches.values.withdrawnGames.includes(game);
  }

  personOf(client: Login): Person | undefined {
    return personOf(this.#people, client);
  }

  /** Why that person, or a stranger, may not come in. */
  barrier(person: Person | undefined): Refusal | undefined {
    return barrierFor(person, this.#switches.values);
  }
}

export function barrierFor(person: Person | undefined, { onlyListed }: Switches): Refusal | undefined {
  if (person?.removed) return REMOVED;
  return onlyListed && !person?.listed ? NOT_LISTED : undefined;
}
