// Everyone who has spoken lately: their inbox, their name and where they sit. A key is hashed on
// arrival, and nothing past this point holds it.

import { hash } from 'node:crypto';
import type { PlayerId } from '#common/match/seating.ts';
import type { Answer } from '#common/protocol/answers.ts';
import type { Bus, Reply } from '#common/protocol/bus.ts';
import { COMMANDS_PER_SECOND, MAX_KEYS, MAX_LISTED_NAMES, SILENCE_MS } from '#common/protocol/limits.ts';
import { fitAnswer } from '#common/protocol/short-answers.ts';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { Clock } from '../scheduler.ts';
import { KeyTable } from './key-table.ts';
import { hashSecret } from './logins.ts';

/** What a seated player wants sent: the live view as JSON or in brief, or the binary stream. */
export interface Delivery {
  readonly feed?: boolean | 'brief';
  readonly stream?: boolean;
}

export interface Inbox {
  readonly name: string;
  readonly sole: boolean;
  /** Of one message to it. */
  readonly maxBytes?: number;
}

export interface Client {
  readonly id: PlayerId;
  readonly allowance: TokenBucket;
  heardAt: number;
  inbox?: Inbox;
  /** These two come and go together, and `Names` gives them. */
  name?: string;
  person?: string;
  /** The hashes of their lasting secret. */
  account?: string;
  author?: string;
  seatedAt?: MatchAddress;
  /** What they last asked to be sent, for a seat that they do not ask for. */
  delivery?: Delivery;
  /** An adapter speaks for them, and could not follow them to another match. */
  adapted?: boolean;
  /** News from before they were back, for their next message to bring. */
  owed?: Answer;
}

/** What a checkpoint holds of a key. */
export type SavedClient = Pick<Client, 'id' | 'inbox' | 'name' | 'person' | 'account' | 'delivery'>;

export type NamedClient = Client & { name: string; person: string };

export class Clients {
  /** By code: the commands that were refused, whether or not their senders had an inbox to be told in. */
  readonly refusals = new Map<string, number>();

  readonly #bus: Bus;
  readonly #clock: Clock;
  readonly #keys: KeyTable<Client>;
  readonly #listeners: ((client: Client) => void)[] = [];
  #refused: ((code: string, client?: Client) => void) | undefined;
  /** The latest key for which there was no room. It is kept only to be told so. */
  #turnedAway: Client | undefined;

  constructor(bus: Bus, clock: Clock, maxKeys = MAX_KEYS) {
    this.#bus = bus;
    this.#clock = clock;
    this.#keys = new KeyTable(maxKeys, (client) => {
      for (const listener of this.#listeners) listener(client);
    });
    clock.every(10, (now) => this.#keys.expire(now));
  }

  /** In order of arrival. */
  get all(): Client[] {
    return this.#keys.all;
  }

  named(): NamedClient[] {
    return this.all.filter(isNamed);
  }

  onForgotten(listener: (client: Client) => void): void {
    this.#listeners.push(listener);
  }

  onRefusal(listener: (code: string, client?: Client) => void): void {
    this.#refused = listener;
  }

  get(id: PlayerId): Client | undefined {
    return this.#keys.get(id);
  }

  withKey(key: string): Client | undefined {
    return this.get(idOf(key));
  }

  /** When there is no room for a new key, the client given is one whom `get` does not know. */
  heard(key: string, secret?: string): Client {
    const client = this.heardFrom(idOf(key));
    if (secret !== undefined) Object.assign(client, hashSecret(secret));
    return client;
  }

  /** The same, when another process has heard the key. */
  heardFrom(id: PlayerId): Client {
    const { now } = this.#clock;
    const client = this.get(id) ?? newClient(id, this.#clock);
    if (!this.get(id) && !this.#keys.makeRoom(now)) this.#turnedAway = client;
    else this.#keys.note(client, now);
    return client;
  }

  describe(id: PlayerId): SavedClient | undefined {
    const client = this.get(id);
    if (!client) return undefined;
    const { inbox, name, person, account, delivery } = client;
    return { id, inbox, name, person, account, delivery };
  }

  /** They are not online until they speak. */
  restore({ id, inbox, account, delivery }: SavedClient): Client {
    const { now } = this.#clock;
    const client = Object.assign(this.get(id) ?? newClient(id, this.#clock), { inbox, account, delivery });
    this.#keys.note(client, now - SILENCE_MS);
    return client;
  }

  /** For each message. It notes any inbox that the message names, and sends what the key is owed. */
  reach(client: Client, inbox: Inbox | undefined): void {
    if (inbox && client.inbox?.name !== inbox.name) {
      if (client.inbox?.sole) this.tell(client.id, { type: 'replaced' });
      client.inbox = inbox;
    } else if (inbox?.maxBytes && inbox.maxBytes !== client.inbox?.maxBytes) {
      client.inbox = inbox;
    }
    if (client.owed) this.tell(client.id, client.owed);
    client.owed = undefined;
  }

  isOnline({ heardAt }: Client): boolean {
    return this.#clock.now - heardAt < SILENCE_MS;
  }

  online(): string[] {
    const present = this.named().filter((client) => this.isOnline(client));
    return [...new Set(present.map(({ name }) => name))].slice(0, MAX_LISTED_NAMES);
  }

  /** Sends an answer, or a frame of the stream, to whoever has named an inbox. */
  tell(id: PlayerId, message: Answer | Uint8Array, reply?: Reply): void {
    const client = this.get(id) ?? (this.#turnedAway?.id === id ? this.#turnedAway : undefined);
    this.post(client?.inbox, message, reply, client);
  }

  /** The same, for a sender who may have no key. The inbox of a `reply` comes first. */
  post(
    inbox: Partial<Inbox> | undefined,
    message: Answer | Uint8Array,
    reply?: Reply,
    client?: Client,
  ): void {
    if (!(message instanceof Uint8Array) && message.type === 'error') {
      this.countRefusals(message.code);
      this.#refused?.(message.code, client);
    }
    const name = reply?.inbox ?? inbox?.name;
    if (name === undefined) return;
    const whole = message instanceof Uint8Array ? message : JSON.stringify(message);
    const payload = inbox?.maxBytes ? fitAnswer(whole, inbox.maxBytes) : whole;
    if (payload) this.#bus.publish(topics.inbox(name), payload, reply);
  }

  countRefusals(code: string, count = 1): void {
    this.refusals.set(code, (this.refusals.get(code) ?? 0) + count);
  }

  tellAll(answer: Answer): void {
    for (const { id } of this.all) this.tell(id, answer);
  }

  /** For what only keeps a screen true. A page keeps a sole inbox. */
  tellPages(answer: Answer): void {
    for (const { id, inbox } of this.all) if (inbox?.sole) this.tell(id, answer);
  }
}

export function isNamed(client: Client): client is NamedClient {
  return client.name !== undefined;
}

function newClient(id: PlayerId, { now, realTime }: Clock): Client {
  const allowance = new TokenBucket(COMMANDS_PER_SECOND, COMMANDS_PER_SECOND, realTime);
  return { id, allowance, heardAt: now };
}

function idOf(key: string): PlayerId {
  return hash('sha256', key, 'base64url');
}
