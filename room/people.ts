// Everyone who has spoken lately: their inbox, their name and where they sit. A key is hashed on
// arrival, and nothing past this point holds it.

import { hash } from 'node:crypto';
import type { PlayerId } from '#common/match/seating.ts';
import type { Answer } from '#common/protocol/answers.ts';
import type { Bus } from '#common/protocol/bus.ts';
import { COMMANDS_PER_SECOND, HOLD_MS, SILENCE_MS } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { Clock } from './scheduler.ts';
import { TokenBucket } from './token-bucket.ts';

export interface Person {
  readonly id: PlayerId;
  readonly allowance: TokenBucket;
  heardAt: number;
  inbox?: { readonly name: string; readonly sole: boolean };
  name?: string;
  /** The hash of their lasting secret. */
  account?: string;
  seatedAt?: MatchAddress;
  /** News from before they were back, for their next message to bring. */
  owed?: Answer;
}

/** What a checkpoint holds of a person. */
export type KeptPerson = Pick<Person, 'id' | 'inbox' | 'name' | 'account'>;

export class People {
  readonly #bus: Bus;
  readonly #clock: Clock;
  readonly #byId = new Map<PlayerId, Person>();
  readonly #byName = new Map<string, Person>();

  constructor(bus: Bus, clock: Clock) {
    this.#bus = bus;
    this.#clock = clock;
    clock.every(10, (now) => this.#forgetSilent(now));
  }

  get(id: PlayerId): Person | undefined {
    return this.#byId.get(id);
  }

  heard(key: string, secret: string | undefined): Person {
    const person = this.#enrol(hash('sha256', key, 'base64url'));
    person.heardAt = this.#clock.now;
    if (secret !== undefined) person.account = hash('sha256', `account ${secret}`, 'base64url');
    return person;
  }

  describe(id: PlayerId): KeptPerson | undefined {
    const person = this.#byId.get(id);
    return person && { id, inbox: person.inbox, name: person.name, account: person.account };
  }

  /** They hold their name again, but are not online until they speak. */
  restore({ id, inbox, name, account }: KeptPerson): Person {
    const person = Object.assign(this.#enrol(id), { inbox, account, heardAt: this.#clock.now - SILENCE_MS });
    if (typeof name === 'string') this.claimName(person, name);
    return person;
  }

  /** Call it once the message's inbox is known. */
  settle(person: Person): void {
    if (person.owed) this.tell(person.id, person.owed);
    person.owed = undefined;
  }

  setInbox(person: Person, name: string, sole: boolean): void {
    if (person.inbox?.name === name) return;
    if (person.inbox?.sole) this.tell(person.id, { type: 'replaced' });
    person.inbox = { name, sole };
  }

  claimName(person: Person, name: string): Refusal | undefined {
    const holder = this.#byName.get(fold(name));
    if (holder && holder !== person) return refuse('name_taken', 'someone who is online has that name');
    if (person.name !== undefined) this.#byName.delete(fold(person.name));
    person.name = name;
    this.#byName.set(fold(name), person);
    return undefined;
  }

  online(): string[] {
    const since = this.#clock.now - SILENCE_MS;
    return [...this.#byId.values()].flatMap(({ name, heardAt }) => (name && heardAt > since ? [name] : []));
  }

  /** Sends an answer, or a frame of the stream, to whoever has named an inbox. */
  tell(id: PlayerId, message: Answer | Uint8Array): void {
    const inbox = this.#byId.get(id)?.inbox;
    if (!inbox) return;
    this.#bus.publish(
      topics.inbox(inbox.name),
      message instanceof Uint8Array ? message : JSON.stringify(message),
    );
  }

  tellAll(answer: Answer): void {
    for (const id of this.#byId.keys()) this.tell(id, answer);
  }

  #enrol(id: PlayerId): Person {
    const { now } = this.#clock;
    const person = this.#byId.get(id) ?? {
      id,
      allowance: new TokenBucket(COMMANDS_PER_SECOND, COMMANDS_PER_SECOND, now),
      heardAt: now,
    };
    this.#byId.set(id, person);
    return person;
  }

  /** Whoever has a seat stays until their match frees it. */
  #forgetSilent(now: number): void {
    for (const { id, name, heardAt, seatedAt } of this.#byId.values()) {
      if (seatedAt || now - heardAt < HOLD_MS) continue;
      this.#byId.delete(id);
      if (name !== undefined) this.#byName.delete(fold(name));
    }
  }
}

/** Names that differ only in letter case, width, spacing or invisible marks are one name. */
function fold(name: string): string {
  const plain = name.normalize('NFKC').replace(/\p{Default_Ignorable_Code_Point}/gu, '');
  return plain.replace(/\s+/g, ' ').trim().toLowerCase().toUpperCase();
}
