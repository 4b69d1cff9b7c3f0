// Whose a key or a lasting secret is. A key that shows a secret is that secret's person, and any other is its own.

import { hash } from 'node:crypto';
import type { People } from '../store/people.ts';
import type { Person } from '../store/person.ts';

/** A key and a secret, by their hashes. The two are hashed apart, and so never meet. */
export interface Login {
  readonly id?: string;
  readonly account?: string;
  /** The hash by which the first release knew the author of a map. */
  readonly author?: string;
}

/** A secret is long and random, so a slow hash would add nothing. */
export function hashSecret(secret: string): Required<Omit<Login, 'id'>> {
  return { account: hash('sha256', `account ${secret}`, 'base64url'), author: hash('sha256', secret) };
}

/** Undefined for someone whom Sala has never given a name. A person takes over any maps of the secret's. */
export function personOf(people: People, { id, account, author }: Login): Person | undefined {
  const person = people.withLogin(account) ?? people.withLogin(id);
  if (!person || account === undefined) return person;
  // The key came first, or the host has ruled on it.
  if (!people.withLogin(account)) {
    people.setLogin(account, person);
    people.change(person, { program: false });
  }
  const unclaimed = people.withLogin(author);
  if (unclaimed && author) {
    people.setLogin(author, undefined);
    people.merge(unclaimed, person);
  }
  return person;
}

/** The same, but a stranger becomes a person. */
export function enrol(people: People, login: Login, fields: Partial<Person> = {}): Person {
  const known = personOf(people, login);
  if (known) return known;
  const { id, account } = login;
  const person = people.add({ ...fields, logins: [account ?? id ?? ''], program: account === undefined });
  return personOf(people, login) ?? person;
}

/** Makes that key, or its secret if it has one, that person. With no person, it makes both nobody. */
export function signIn(people: People, { id, account }: Login, person: Person | undefined): void {
  if (id !== undefined) people.setLogin(id, account === undefined ? person : undefined);
  if (account !== undefined) people.setLogin(account, person);
}
