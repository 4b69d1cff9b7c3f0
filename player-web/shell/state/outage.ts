// What a lost connection did to the match that was being visited. The server does not say that it has
// restarted, so that is told from what it said on stopping, or from what it has forgotten.

import { effect, type ReadonlySignal, signal, untracked } from '@preact/signals-core';
import type { Client } from '#common/client/client.ts';
import type { Visit } from '#common/client/visit.ts';
import { HOLD_MS, SILENCE_MS } from '#common/protocol/limits.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';

export interface Outage {
  readonly address: MatchAddress;
  /** Whether only a restart could explain the match's being gone. */
  readonly restarted: boolean;
  /** The table is there again, as a main table always is, but it has begun afresh. */
  readonly reset: boolean;
}

type Connection = Pick<Client, 'link' | 'visit'>;

/** The latest one, until the match is seen to go on. */
export function followOutages({ link, visit }: Connection, now: () => number): ReadonlySignal<Outage | null> {
  const outage = signal<Outage | null>(null);

  function follow({ address, seat, snapshot }: Visit): () => void {
    let lost: { at: number; announced: boolean } | undefined;
    let before = snapshot.peek();
    outage.value = null;

    const stopLink = link.subscribe((state) => {
      if (state !== 'online')
        lost = { at: lost?.at ?? now(), announced: lost?.announced || state === 'closed' };
      if (state !== 'online' || !lost) return;
      const held = seat !== null && !before.table.matched && now() - lost.at < HOLD_MS - SILENCE_MS;
      outage.value = { address, restarted: lost.announced || held, reset: false };
    });
    const stopStream = snapshot.subscribe((after) => {
      if (lost && link.peek() === 'online') {
        // A match that was recovered has a later round.
        const reset =
          after.round < before.round ||
          (after.round === before.round && (lost.announced || after.tick < before.tick));
        outage.value = reset ? { address, restarted: true, reset } : null;
        lost = undefined;
      } else if (after.table.phase === 'playing') {
        outage.value = null;
      }
      before = after;
    });
    return () => {
      stopLink();
      stopStream();
    };
  }

  effect(() => {
    const current = visit.value;
    return current ? untracked(() => follow(current)) : undefined;
  });
  return outage;
}
