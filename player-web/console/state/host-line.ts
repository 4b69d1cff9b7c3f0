// The host's line to the server: the overview, asked for again each second, and the actions.

import { batch, type ReadonlySignal, signal } from '@preact/signals';
import type { HostAction, Overview } from '#common/protocol/console.ts';
import type { HttpRefusal } from '#common/protocol/refusals.ts';

const POLL_MS = 1000;
const PATIENCE_MS = 5000;
const DOWNLOAD_PATIENCE_MS = 120_000;

/** A refusal's code, or `offline`. Each is a new object. */
export interface Problem {
  readonly code: string;
}

export class HostLine {
  readonly #overview = signal<Overview | null>(null);
  readonly #state = signal<'live' | 'gone' | 'refused'>('live');

  /** Null until the first has come. The last one stands while the server is gone. */
  readonly overview: ReadonlySignal<Overview | null> = this.#overview;
  /** `refused` is for the token, and is final. */
  readonly state: ReadonlySignal<'live' | 'gone' | 'refused'> = this.#state;

  readonly #token: string;
  #asked = 0;
  #answered = 0;

  constructor(token: string) {
    // A header cannot hold every character that can be typed. A real token is left as it is.
    this.#token = encodeURIComponent(token);
  }

  /** Returns the way to stop. */
  follow(): () => void {
    let stopped = false;
    const poll = async (): Promise<void> => {
      if (stopped || this.#state.peek() === 'refused') return;
      await this.#refresh();
      setTimeout(poll, POLL_MS);
    };
    void poll();
    return () => {
      stopped = true;
    };
  }

  /** By the time that it settles, the overview shows what was done. */
  async act(action: HostAction): Promise<Problem | undefined> {
    const answer = await this.#request('', (response) => response.text(), {
      method: 'POST',
      body: JSON.stringify(action),
    });
    await this.#refresh();
    return typeof answer === 'string' ? undefined : answer;
  }

  results(game: string | undefined): Promise<Blob | Problem> {
    return this.#request(`/results.csv${game ? `?game=${game}` : ''}`, (response) => response.blob(), {
      signal: AbortSignal.timeout(DOWNLOAD_PATIENCE_MS),
    });
  }

  async #refresh(): Promise<void> {
    const turn = ++this.#asked;
    const answer = await this.#request<Overview>('', (response) => response.json());
    // A poll that set out before an action must not undo it on the screen.
    if (turn < this.#answered) return;
    this.#answered = turn;
    if ('code' in answer) {
      this.#state.value = answer.code === 'bad_token' ? 'refused' : 'gone';
    } else {
      batch(() => {
        this.#state.value = 'live';
        this.#overview.value = answer;
      });
    }
  }

  async #request<Body>(
    path: string,
    read: (response: Response) => Promise<Body>,
    init?: RequestInit,
  ): Promise<Body | Problem> {
    try {
      const response = await fetch(`api/host${path}`, {
        headers: { Authorization: `Bearer ${this.#token}`, 'Content-Type': 'application/json' },
        signal: AbortSignal.timeout(PATIENCE_MS),
        ...init,
      });
      if (response.ok) return await read(response);
      const { code }: HttpRefusal = await response.json();
      return { code };
    } catch {
      // No answer, or a proxy's page in place of one.
      return { code: 'offline' };
    }
  }
}
