// The Sala that is put under load: where it is, and what its /metrics say.

import { randomBytes } from 'node:crypto';
import { PASSWORD_HEADER, type ServerInfo } from '#common/protocol/api.ts';
import type { BrokerInfo } from '#common/protocol/broker-info.ts';
import { PLAYER_ACCOUNT } from '#common/protocol/password.ts';
import { refused } from '#common/protocol/refusals.ts';
import { LOOPBACK } from './flags.ts';
import { parseMetrics, type Scrape } from './parse-metrics.ts';
import { Wire } from './wire.ts';

const ANSWER_WITHIN_MS = 10_000;

export class Target {
  readonly #page: URL;
  readonly #password: string | undefined;
  #outside: BrokerInfo | undefined;

  /** `page` ends with a slash. */
  constructor(page: URL, password?: string) {
    this.#page = page;
    this.#password = password;
  }

  /** As a page does. */
  connect(): Promise<Wire> {
    const url = this.#outside?.webSocketUrl ?? new URL('mqtt', this.#page).href.replace(/^http/, 'ws');
    const login = this.#password ? { username: PLAYER_ACCOUNT, password: Buffer.from(this.#password) } : {};
    // A broker need not make up an id for a client that has none.
    const outside = this.#outside && {
      prefix: this.#outside.prefix,
      clientId: randomBytes(11).toString('hex'),
    };
    return Wire.connect(url, { ...login, ...outside, aliases: !outside }).catch((error: Error) => {
      throw refused('offline', error.message);
    });
  }

  async scrape(): Promise<Scrape> {
    const { status, text } = await this.#get('metrics').catch((error: Error) => {
      const cause: NodeJS.ErrnoException = error.cause instanceof Error ? error.cause : error;
      throw refused('offline', `No Sala answers at ${this.#page} (${cause.message || cause.code}).`);
    });
    if (status === 401) {
      const which = this.#password ? 'another' : 'a';
      throw refused('offline', `${this.#page} has ${which} password. Give it with --password.`);
    }
    const scrape = parseMetrics(text);
    if (scrape.has('sala_broker_connected')) this.#outside ??= await this.#findBroker();
    if (scrape.has('sala_players_online')) return scrape;
    throw refused('offline', `What answers at ${this.#page} has no /metrics of Sala's (HTTP ${status}).`);
  }

  async #findBroker(): Promise<BrokerInfo> {
    const { broker }: ServerInfo = JSON.parse((await this.#get('api/server')).text);
    if (broker && LOOPBACK.test(new URL(broker.webSocketUrl).hostname)) return broker;
    throw refused(
      'offline',
      `Load goes only to this machine, and that Sala's broker is at ${broker?.webSocketUrl}.`,
    );
  }

  async #get(path: string): Promise<{ status: number; text: string }> {
    const response = await fetch(new URL(path, this.#page), {
      headers: this.#password ? { [PASSWORD_HEADER]: encodeURIComponent(this.#password) } : {},
      // It could lead off this machine.
      redirect: 'manual',
      signal: AbortSignal.timeout(ANSWER_WITHIN_MS),
    });
    return { status: response.status, text: await response.text() };
  }
}
