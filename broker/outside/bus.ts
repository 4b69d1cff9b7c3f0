// The room's bus on a broker that someone else runs. It dials until it is closed, and what is published
// while the broker is away is dropped.

import { setTimeout as sleep } from 'node:timers/promises';
import type { Logger } from 'pino';
import type { Bus, BusHandler } from '#common/protocol/bus.ts';
import { MAX_PACKET_BYTES } from '#common/protocol/limits.ts';
import { refused } from '#common/protocol/refusals.ts';
import { topicAccess } from '#common/protocol/topics.ts';
import { FilterTree } from '../filter-tree.ts';
import { brokerName } from '../url.ts';
import { type Loss, Session, schemeHint } from './session.ts';
import { notTheRoom, type OutsideSettings } from './settings.ts';
import { type Changes, Subscriptions } from './subscriptions.ts';
import { unwrap, wrap } from './tunnel.ts';

/** Well within the players' second, so that the room is back before they are. */
const REDIAL_MS = 250;
/** Without the filter, which may be a player's secret. */
const UNREADABLE: Loss = { cause: 'it refused a subscription', refused: 'subscription' };
const SEVER_WITHIN_MS = 1000;

export interface OutsideOptions extends OutsideSettings {
  readonly log: Logger;
}

export interface Outside {
  /** Unlike the embedded broker's, it also delivers what this process publishes under its own filters. */
  readonly bus: Bus;
  /** The broker is there, and has confirmed the subscriptions that were made before it was. */
  readonly connected: boolean;
  /** It has not answered for a second or so, and may be about to count as lost. */
  readonly quiet: boolean;
  /** Settles the first time that the broker is found to be away. */
  readonly missed: Promise<void>;
  /** Settles at the first connection, or on closing. Rejects with a `RefusalError` if it is refused first. */
  readonly reached: Promise<void>;
  /** The client id of its latest connection. */
  readonly connection: string | undefined;
  /** Has the broker drop the connection that has this id, by taking the id for a moment. */
  sever(connection: string): Promise<void>;
  /** Returns the way to stop. */
  onChange(listener: (connected: boolean) => void): () => void;
  /** Settles when the broker has confirmed every subscription so far, or is away. */
  subscribed(): Promise<void>;
  /** Sends what has been published, then hangs up. */
  close(): Promise<void>;
}

export function connectOutside(options: OutsideOptions): Outside {
  return new Link(options);
}

class Link implements Outside {
  connected = false;
  readonly reached: Promise<void>;
  readonly missed: Promise<void>;
  readonly bus: Bus = {
    publish: (topic, payload, reply) => this.#open?.publish(topic, wrap(payload, reply)),
    subscribe: (filter, handler) => this.#subscribe(filter, handler),
    mayHaveListeners: () => true,
  };

  readonly #options: OutsideOptions;
  readonly #handlers = new FilterTree<{ readonly handler: BusHandler }>();
  readonly #subscriptions = new Subscriptions();
  readonly #listeners = new Set<(connected: boolean) => void>();
  #latest: Session | undefined;
  #open: Session | undefined;
  #closed = false;
  #onMissed: (() => void) | undefined;
  /** The node that is being dialled or used. */
  #url: URL;

  constructor(options: OutsideOptions) {
    this.#options = options;
    this.missed = new Promise((resolve) => {
      this.#onMissed = resolve;
    });
    this.#url = options.url;
    this.reached = new Promise((resolve, reject) => this.#keepDialling(resolve).then(resolve, reject));
    // The caller may have more to set up before it waits.
    this.reached.catch(() => undefined);
  }

  get quiet(): boolean {
    return this.#open?.quiet ?? false;
  }

  get connection(): string | undefined {
    return this.#latest?.clientId;
  }

  async sever(connection: string): Promise<void> {
    const usurper = new Session({ ...this.#options, url: this.#url }, () => undefined, connection);
    await Promise.race([usurper.opened, sleep(SEVER_WITHIN_MS)]);
    void usurper.close();
  }

  onChange(listener: (connected: boolean) => void): () => void {
    this.#listeners.add(listener);
    return () => void this.#listeners.delete(listener);
  }

  async subscribed(): Promise<void> {
    await this.#open?.subscribed();
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.connected = false;
    await this.#latest?.close();
  }

  async #keepDialling(onReached: () => void): Promise<void> {
    const { log, url, fallbacks = [] } = this.#options;
    const nodes = [url, ...fallbacks];
    let everReached = false;
    let reported: Loss | undefined;
    for (let tries = 0; !this.#closed; tries++) {
      this.#url = nodes[tries % nodes.length] ?? url;
      const name = brokerName(this.#url);
      const session = new Session({ ...this.#options, url: this.#url }, (topic, payload) =>
        this.#deliver(topic, payload),
      );
      if (await this.#adopt(session)) {
        if (reported) log.info(`The broker at ${name} ${everReached ? 'is back' : 'has answered'}.`);
        reported = undefined;
        everReached = true;
        this.#change(true);
        onReached();
      }
      const loss = await session.ended;
      this.#open = undefined;
      if (this.#closed) return;
      if (loss.refused && !everReached) throw refused('bad_broker', explain(loss, this.#options));
      if (!reported || (loss.refused && loss.refused !== reported.refused)) {
        const what = this.connected ? 'Lost' : 'Cannot reach';
        const hint = everReached ? '' : schemeHint(loss, this.#url);
        log.warn(`${what} the broker at ${name}: ${loss.cause}.${hint} Sala keeps trying.`);
        reported = loss;
      }
      if (this.connected) this.#change(false);
      this.#onMissed?.();
      await sleep(REDIAL_MS);
    }
  }

  /** False if it ends before it is of use. */
  async #adopt(session: Session): Promise<boolean> {
    this.#latest = session;
    if (!(await session.opened)) return false;
    this.#open = session;
    this.#ask({ dropped: [], added: [...this.#subscriptions.asked] });
    await session.subscribed();
    return !session.lost;
  }

  #change(connected: boolean): void {
    this.connected = connected;
    for (const listener of [...this.#listeners]) this.#guard(() => listener(connected));
  }

  #subscribe(filter: string, handler: BusHandler): () => void {
    const entry = { handler };
    let stopped = false;
    this.#handlers.add(filter, entry);
    this.#ask(this.#subscriptions.add(filter));
    return () => {
      if (stopped) return;
      stopped = true;
      this.#handlers.remove(filter, entry);
      this.#ask(this.#subscriptions.remove(filter));
    };
  }

  #ask({ dropped, added }: Changes): void {
    const session = this.#open;
    for (const filter of dropped) session?.unsubscribe(filter);
    for (const filter of added) session?.subscribe(filter, () => session.fail(UNREADABLE));
  }

  #deliver(topic: string, bytes: Buffer): void {
    const { payload, reply } = unwrap(bytes);
    if (topic.length + payload.length > MAX_PACKET_BYTES && topicAccess(topic) === 'command') return;
    for (const { handler } of this.#handlers.match(topic))
      this.#guard(() => handler(topic, payload, false, undefined, reply));
  }

  #guard(work: () => void): void {
    try {
      work();
    } catch (error) {
      // Without the topic, which may be a player's secret.
      this.#options.log.error({ err: error }, 'Something from the broker could not be handled.');
    }
  }
}

function explain({ refused, cause }: Loss, { url, username }: OutsideSettings): string {
  const broker = `the broker at ${brokerName(url)}`;
  const variables = 'SALA_BROKER_USERNAME and SALA_BROKER_PASSWORD';
  if (refused === 'certificate') {
    return `${broker} has a certificate that is not trusted (${cause}). Name its authority with --broker-ca`;
  }
  if (refused === 'subscription') return notTheRoom(url);
  return username ? `${broker} refused ${variables}` : `${broker} wants credentials. Set ${variables}`;
}
