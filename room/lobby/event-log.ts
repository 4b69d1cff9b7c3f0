// A line in the log for each join, round, ruling and refusal. It gives ids, and never a name or anyone's text, so
// that it holds nothing which an erasure would have to reach.

import type { Logger } from 'pino';
import type { CheckedAction, HostOutcome } from '#common/protocol/console.ts';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import { matchKey } from '#common/protocol/topics.ts';
import type { MatchRegistry } from '../match/registry.ts';
import type { Client, Clients } from '../people/clients.ts';
import type { WriteQueue } from '../store/write-queue.ts';

const SENTENCES = {
  join: 'A player took a seat.',
  leave: 'A seat was given up.',
  round_start: 'A round began.',
  round_end: 'A round ended.',
  ruling: 'The host acted.',
  refusal: 'Something was refused.',
} as const;

type Event = keyof typeof SENTENCES;

/** For each event but the host's. A whole school can sit down at once, and a flood cannot fill the disk. */
export const LINES = { perSecond: 5, burst: 1000 };

/** Those of an action that are ids, numbers or switches. A map's id is made from its name. */
const RULING_FIELDS = [
  'person',
  'into',
  'game',
  'games',
  'round',
  'table',
  'at',
  'muted',
  'listed',
  'onlyListed',
  'generatedNames',
];

interface Sources {
  readonly clients: Clients;
  readonly matches: MatchRegistry;
  readonly writeQueue: WriteQueue;
}

export class EventLog {
  readonly #log: Logger;
  readonly #rations = new Map<Event, { readonly allowance: TokenBucket; leftOut: number }>();

  constructor(log: Logger) {
    this.#log = log;
  }

  follow({ clients, matches, writeQueue }: Sources): void {
    // Someone who is removed has lost their person by the time that they lose their seat.
    const seated = new WeakMap<Client, string | undefined>();
    matches.observe({
      admitted: (client, address) => {
        seated.set(client, client.person);
        this.#note('join', { person: client.person, ...address });
      },
      released: (client, reason, address) =>
        this.#note('leave', { person: client.person ?? seated.get(client), ...address, reason }),
    });
    writeQueue.observe(({ address: { game, match }, opening, ending }) => {
      if (opening) this.#note('round_start', { round: opening.id, game, match });
      if (!ending) return;
      const { round, result } = ending;
      const ranking = result?.ranking.map(({ person }) => person ?? 'bot');
      this.#note('round_end', {
        round,
        game,
        match,
        ending: result?.ending ?? 'broken_off',
        rated: result?.rated,
        ranking,
      });
    });
    this.followRefusals(clients);
  }

  followRefusals(clients: Clients): void {
    // Where they sit, since the match that they wrote to is their own text.
    clients.onRefusal((code, client) => this.refusal({ code, person: client?.person, ...client?.seatedAt }));
  }

  refusal(details: { readonly code: string; readonly [id: string]: unknown }): void {
    this.#note('refusal', details);
  }

  failure(sentence: string): void {
    this.#log.error(sentence);
  }

  ruling(action: CheckedAction | { readonly type: 'backup' }, { matches, cup }: HostOutcome): void {
    const ids = Object.entries(action).filter(([field]) => RULING_FIELDS.includes(field));
    const details = {
      action: action.type,
      ...Object.fromEntries(ids),
      cup,
      matches: matches.length > 0 ? matches.map(matchKey) : undefined,
    };
    this.#log.info({ event: 'ruling', ...details }, SENTENCES.ruling);
  }

  #note(event: Event, details: object): void {
    const now = performance.now();
    const ration = this.#rations.get(event) ?? {
      allowance: new TokenBucket(LINES.perSecond, LINES.burst, now),
      leftOut: 0,
    };
    this.#rations.set(event, ration);
    if (!ration.allowance.take(now)) {
      ration.leftOut++;
      return;
    }
    this.#log.info({ event, ...details, leftOut: ration.leftOut || undefined }, SENTENCES[event]);
    ration.leftOut = 0;
  }
}
