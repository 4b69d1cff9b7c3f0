// One client's part in a trial, whatever the server: what it sends next, and what it has been sent.

import type { PlayerView, RaycastInput } from '#common/games/raycast/view.ts';

export type Seen = Pick<PlayerView, 'x' | 'y' | 'health'> & { readonly trigger: { readonly shots: number } };

/** What all the clients of one process have counted since the window opened. */
export class Counts {
  inputs = 0;
  /** Of the sample: the updates that it decoded, those in which its own player had moved, and that player's shots. */
  avatars = 0;
  moved = 0;
  shots = 0;
  effects = 0;
  /** The opponents in those updates. */
  opponents = 0;
  /** Milliseconds from each input of the sample to the update that acknowledged it. */
  readonly delays: number[] = [];
}

export interface Ledger {
  counts: Counts;
  /** Inputs flow once every match has begun, so that each server's queues start alike. */
  moving: boolean;
  readonly faults: Set<string>;
}

export class Meter {
  /** Whether this client is of the sample, which decodes and checks every update. */
  readonly decodes: boolean;
  readonly #ledger: Ledger;
  readonly #inputs: readonly RaycastInput[];
  readonly #sentAt: number[] = [];
  #acknowledged = 0;
  #before: { x: number; y: number; shots: number } | undefined;

  constructor(ledger: Ledger, inputs: readonly RaycastInput[], decodes: boolean) {
    this.#ledger = ledger;
    this.#inputs = inputs;
    this.decodes = decodes;
  }

  /** The input to send at once. They are numbered from 1. */
  next(): RaycastInput | undefined {
    if (!this.#ledger.moving) return undefined;
    this.#ledger.counts.inputs++;
    return this.#inputs[(this.#sentAt.push(performance.now()) - 1) % this.#inputs.length];
  }

  /** A watcher has no player of its `own`. */
  decoded(own: Seen | undefined, opponents: number, acknowledged: number): void {
    const now = performance.now();
    const { counts } = this.#ledger;
    if (acknowledged < this.#acknowledged || acknowledged > this.#sentAt.length) {
      this.fault('an acknowledgement was out of order');
    }
    for (const at of this.#sentAt.slice(this.#acknowledged, acknowledged)) counts.delays.push(now - at);
    this.#acknowledged = acknowledged;

    if (!own) {
      if (this.#sentAt.length > 0) this.fault('an update lacked its own player');
      return;
    }
    const {
      x,
      y,
      health,
      trigger: { shots },
    } = own;
    if (!(x > 0 && y > 0 && health >= 0 && health <= 100)) this.fault('an update held an impossible player');
    const before = this.#before ?? { x, y, shots };
    counts.avatars++;
    counts.opponents += opponents;
    if (x !== before.x || y !== before.y) counts.moved++;
    counts.shots += Math.max(0, shots - before.shots);
    this.#before = { x, y, shots };
  }

  effects(count: number): void {
    this.#ledger.counts.effects += count;
  }

  fault(what: string): void {
    this.#ledger.faults.add(what);
  }
}
