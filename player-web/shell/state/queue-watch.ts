// Notices the two moves that the room makes of its own accord: from the queue to a seat, and back.

import { effect, untracked } from '@preact/signals';
import type { Client } from '#common/client/client.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';

interface QueueListener {
  seated(): void;
  sentBack(from: MatchAddress): void;
}

export function watchQueue(client: Client, listener: QueueListener): void {
  let wasQueued = false;
  let lastSeat: MatchAddress | null = null;
  effect(() => {
    const queued = client.queuedFor.value !== null;
    const seat = client.seatedAt.value;
    untracked(() => {
      if (wasQueued && !queued && seat) listener.seated();
      if (!wasQueued && queued && lastSeat) listener.sentBack(lastSeat);
    });
    wasQueued = queued;
    lastSeat = seat;
  });
}
