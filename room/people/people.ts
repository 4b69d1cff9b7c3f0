// Everyone who has spoken lately: their inbox, their name and where they sit. A key is hashed on
// arrival, and nothing past this point holds it.

import { hash, randomBytes } from 'node:crypto';
import type { PlayerId } from '#common/match/seating.ts';
import type { Answer } from '#common/protocol/answers.ts';
import type { Bus } from '#common/protocol/bus.ts';
import type { Checked } from '#common/protocol/check.ts';
import { COMMANDS_PER_SECOND, MAX_KEYS, MAX_LISTED_NAMES, SILENCE_MS } from '#common/protocol/limits.ts';
import { refuse } from '#common/protocol/refusals.ts';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { Clock } from '../scheduler.ts';
import { KeyTable } from './key-table.ts';
import { Names } from './names.ts';
import type { RulingSource } from './rulings.ts';

/** What a seated player wants sent: the live view as JSON, or the binary stream. */
export interface Delivery {
  readonly feed?: boolean;
  readonly stream?: boolean;
}

export interface Inbox {
  readonly name: string;
  readonly sole: boolean;
}

export interface Person {
  readonly id: PlayerId;
  /** What the host's screen calls them. */
  readonly handle: string;
  readonly allowance: TokenBucket;
  heardAt: number;
  inbox?: Inbox;
  name?: string;
  /** The hash of their lasting secret. */
  account?: string;
  seatedAt?: MatchAddress;
  /** What they last asked to be sent, for a seat that they do not ask for. */
  delivery?: Delivery;
  /** An adapter speaks for them, and could not follow them to another match. */
  adapted?: boolean;
  /** News from before they were back, for their next message to bring. */
  owed?: Answer;
}

/** What a checkpoint holds of a person. */
export type SavedPerson = Pick<Person, 'id' | 'inbox' | 'name' | 'account' | 'delivery'>;

export type NamedPerson = Person & { name: string };

export const NAME_TAKEN = refuse('name_taken', 'someone who is online has that name');
export const REMOVED = refuse('removed', 'the host has removed you from this server');

export class People {
  /** By code: the commands that were refused, whether or not their senders had an inbox to be told in. */
  readonly refusals = new Map<string, number>();

  readonly #bus: Bus;
  readonly #clock: Clock;
  readonly #rulings: RulingSource;
  readonly #keys: KeyTable<Person>;
  readonly #names = new Names();
  /** The latest key for which there was no room. It is kept only to be told so. */
  #turnedAway: Person | undefined;

  constructor(bus: Bus, clock: Clock, rulings: RulingSource, maxKeys = MAX_KEYS) {
    this.#bus = bus;
    this.#clock = clock;
    this.#rulings = rulings;
    this.#keys = new KeyTable(maxKeys, (person) => this.dropName(person));
    clock.every(10, (now) => this.#keys.expire(now));
  }

  /** In order of arrival. */
  get all(): Person[] {
    return this.#keys.all;
  }

  named(): NamedPerson[] {
    return this.all.filter((person): person is NamedPerson => person.name !== undefined);
  }

  get(id: PlayerId): Person | undefined {
    return this.#keys.get(id);
  }

  withKey(key: string): Person | undefined {
    return this.get(idOf(key));
  }

  /** When there is no room for a new key, the person given is one whom `get` does not know. */
  heard(key: string, secret?: string): Person {
    const person = this.heardFrom(idOf(key));
    if (secret !== undefined) person.account = hash('sha256', `account ${secret}`, 'base64url');
    return person;
  }

  /** The same, when another process has heard the key. */
  heardFrom(id: PlayerId): Person {
    const { now } = this.#clock;
    const person = this.get(id) ?? newPerson(id, this.#clock);
    if (!this.get(id) && !this.#keys.makeRoom(now)) this.#turnedAway = person;
    else this.#keys.note(person, now);
    return person;
  }

  describe(id: PlayerId): SavedPerson | undefined {
    const person = this.get(id);
    if (!person) return undefined;
    const { inbox, name, account, delivery } = person;
    return { id, inbox, name, account, delivery };
  }

  /** They hold their name again, but are not online until they speak. */
  restore({ id, inbox, name, account, delivery }: SavedPerson): Person {
    const { now } = this.#clock;
    const person = Object.assign(this.get(id) ?? newPerson(id, this.#clock), { inbox, account, delivery });
    this.#keys.note(person, now - SILENCE_MS);
    if (typeof name === 'string') this.#names.give(person, this.#names.nearest(name, person));
    return person;
  }

  /** For each message. It notes any inbox that the message names, and sends what the person is owed. */
  reach(person: Person, inbox: Inbox | undefined): void {
    if (inbox && person.inbox?.name !== inbox.name) {
      if (person.inbox?.sole) this.tell(person.id, { type: 'replaced' });
      person.inbox = inbox;
    }
    if (person.owed) this.tell(person.id, person.owed);
    person.owed = undefined;
  }

  isFree(name: string, asker: Person): boolean {
    return this.#names.isFree(name, asker);
  }

  /** Gives the name that they now hold, which is not the one wished for if the host has chosen another. */
  claimName(person: Person, wished: string): Checked<string> {
    const ruling = this.#rulings.on(person);
    if (ruling?.removed) return { refusal: REMOVED };
    const name = ruling?.renamed ? this.#names.nearest(ruling.name, person) : wished;
    if (!this.isFree(name, person)) return { refusal: NAME_TAKEN };
    this.#names.give(person, name);
    return { value: name };
  }

  dropName(person: Person): void {
    this.#names.give(person, undefined);
  }

  isOnline({ heardAt }: Person): boolean {
    return this.#clock.now - heardAt < SILENCE_MS;
  }

  online(): string[] {
    const present = this.named().filter((person) => this.isOnline(person));
    return present.slice(0, MAX_LISTED_NAMES).map(({ name }) => name);
  }

  /** Sends an answer, or a frame of the stream, to whoever has named an inbox. */
  tell(id: PlayerId, message: Answer | Uint8Array): void {
    if (!(message instanceof Uint8Array) && message.type === 'error') this.countRefusals(message.code);
    const inbox = (this.get(id) ?? (this.#turnedAway?.id === id ? this.#turnedAway : undefined))?.inbox;
    if (!inbox) return;
    this.#bus.publish(
      topics.inbox(inbox.name),
      message instanceof Uint8Array ? message : JSON.stringify(message),
    );
  }

  countRefusals(code: string, count = 1): void {
    this.refusals.set(code, (this.refusals.get(code) ?? 0) + count);
  }

  tellAll(answer: Answer): void {
    for (const { id } of this.all) this.tell(id, answer);
  }
}

function newPerson(id: PlayerId, { now, realTime }: Clock): Person {
  const allowance = new TokenBucket(COMMANDS_PER_SECOND, COMMANDS_PER_SECOND, realTime);
  return { id, handle: randomBytes(9).toString('base64url'), allowance, heardAt: now };
}

function idOf(key: string): PlayerId {
  return hash('sha256', key, 'base64url');
}
