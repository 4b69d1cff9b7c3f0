// The Sala that is put under load: where it is, and what its /metrics say.

import { PASSWORD_HEADER } from '#common/protocol/api.ts';
import { parseMetrics, type Scrape } from '../metrics/parse.ts';
import { Wire } from './wire.ts';

const ANSWER_WITHIN_MS = 10_000;

/** The server would not, or could not, go on. The message is a sentence for the host. */
export class LoadError extends Error {}

export class Target {
  readonly #page: URL;
  readonly #password: string | undefined;

  /** `page` ends with a slash. */
  constructor(page: URL, password?: string) {
    this.#page = page;
    this.#password = password;
  }

  /** As a page does. */
  connect(): Promise<Wire> {
    const url = new URL('mqtt', this.#page).href.replace(/^http/, 'ws');
    const login = this.#password ? { username: 'load', password: Buffer.from(this.#password) } : {};
    return Wire.connect(url, login).catch((error: Error) => {
      throw new LoadError(error.message);
    });
  }

  async scrape(): Promise<Scrape> {
    const { status, text } = await this.#get('metrics').catch((error: Error) => {
      const cause: NodeJS.ErrnoException = error.cause instanceof Error ? error.cause : error;
      throw new LoadError(`No Sala answers at ${this.#page} (${cause.message || cause.code}).`);
    });
    if (status === 401) {
      const which = this.#password ? 'another' : 'a';
      throw new LoadError(`${this.#page} has ${which} password. Give it with --password.`);
    }
    const scrape = parseMetrics(text);
    if (scrape.has('sala_connections')) return scrape;
    throw new LoadError(`What answers at ${this.#page} has no /metrics of Sala's (HTTP ${status}).`);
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
