// The host's line to the server: the overview, asked for again each second, and the actions.

import { batch, type ReadonlySignal, signal } from '@preact/signals';
import { z } from 'zod';
import type { Card, HostAction, HostOutcome, KnownPerson, Overview } from '#common/protocol/console.ts';
import type { HttpRefusal } from '#common/protocol/refusals.ts';
import { saveFile } from '#web/storage/save-file.ts';
import { recallJson, remember } from '#web/storage/storage.ts';
import { separator } from './separator.ts';

const POLL_MS = 1000;
const PATIENCE_MS = 5000;
/** For an erasure, or the codes of a whole list. */
const LONG_PATIENCE_MS = 120_000;
const CARDS = 'cards';
const storedCards = z
  .array(z.object({ id: z.string(), name: z.string(), code: z.string().nullable() }))
  .catch([]);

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

  /** Those that were issued and not yet put away. Sala cannot give a code twice, so they outlast a reload. */
  readonly cards = signal<readonly Card[]>(storedCards.parse(recallJson('tab', CARDS)));
  /** Rises with each action. */
  readonly actions = signal(0);

  readonly #token: string;
  readonly #inFlight = new Map<string, Promise<Problem | undefined>>();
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

  /** By the time that it settles, the overview shows what was done. One that is on its way is not sent again. */
  act(action: HostAction): Promise<Problem | undefined> {
    const body = JSON.stringify(action);
    const sent = this.#inFlight.get(body) ?? this.#send(body).finally(() => this.#inFlight.delete(body));
    this.#inFlight.set(body, sent);
    return sent;
  }

  holdCards(cards: readonly Card[]): void {
    this.cards.value = cards;
    remember('tab', CARDS, cards.length > 0 ? JSON.stringify(cards) : null);
  }

  people(search: string): Promise<KnownPerson[] | Problem> {
    return this.#request(`/people?${new URLSearchParams({ search })}`, (response) => response.json());
  }

  downloadCsv(route: string, name: string, query: Record<string, string> = {}): Promise<Problem | undefined> {
    return this.download(`${route}?${new URLSearchParams({ ...query, separator: separator.value })}`, name);
  }

  /** A plain link could not carry the token. It has no time limit, since a year's backup over Wi-Fi takes minutes. */
  async download(path: string, name: string): Promise<Problem | undefined> {
    const file = await this.#request(`/${path}`, (response) => response.blob(), { signal: null });
    if (!(file instanceof Blob)) return file;
    saveFile(name, file);
    return undefined;
  }

  async #send(body: string): Promise<Problem | undefined> {
    const answer = await this.#request<HostOutcome>('', (response) => response.json(), {
      method: 'POST',
      body,
      signal: AbortSignal.timeout(LONG_PATIENCE_MS),
    });
    if ('people' in answer && answer.people) this.holdCards(answer.people);
    await this.#refresh();
    this.actions.value++;
    return 'code' in answer ? answer : undefined;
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
