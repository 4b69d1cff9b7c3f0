// Tells everyone about the cup that is on show: programs on its topic, and pages in their inboxes.

import { hash } from 'node:crypto';
import type { Cup } from '#common/cup/record.ts';
import type { Bus } from '#common/protocol/bus.ts';
import type { CupStatus, CupView } from '#common/protocol/cups.ts';
import { topics } from '#common/protocol/topics.ts';
import type { Who } from '../../people/who.ts';
import type { CupStore } from '../../store/cups.ts';

/** Nothing is retained, so all is said again this often. */
const REPEAT_MS = 1000;
/** A page fetches the view for each new revision, so a large cup has few. */
const MS_FOR_AN_ENTRANT = 5;

interface Shown {
  readonly cup: Cup;
  /** What others see of its people, which the cup does not hold. */
  readonly names: string;
  readonly view: CupView;
  readonly json: string;
  readonly revision: string;
}

export class CupShow {
  readonly #bus: Bus;
  readonly #who: Who;
  readonly #store: CupStore;
  #shown: Shown | undefined;
  #said = { status: '', at: -Infinity };

  constructor(bus: Bus, who: Who, store: CupStore) {
    this.#bus = bus;
    this.#who = who;
    this.#store = store;
  }

  /** It is built once for all who ask. */
  of(cup: Cup): Shown {
    const names = JSON.stringify(cup.entrants.flatMap(({ people }) => people).map(this.#store.identify()));
    if (this.#shown?.cup === cup && this.#shown.names === names) return this.#shown;
    const view = this.#store.view(cup);
    const json = JSON.stringify(view);
    this.#shown = { cup, names, view, json, revision: hash('sha256', json, 'base64url').slice(0, 10) };
    return this.#shown;
  }

  tell(cup: Cup, clock: Pick<CupStatus, 'startsIn' | 'paused'>, now: number): void {
    const rested = now - this.#said.at;
    if (rested < Math.min(REPEAT_MS, MS_FOR_AN_ENTRANT * cup.entrants.length)) return;
    const { revision, json } = this.of(cup);
    const status = { id: cup.id, revision, ...clock };
    if (rested < REPEAT_MS && JSON.stringify(status) === this.#said.status) return;
    this.#said = { status: JSON.stringify(status), at: now };
    this.#who.clients.tellPages({ type: 'cup', ...status });
    if (this.#bus.mayHaveListeners(topics.cup)) this.#bus.publish(topics.cup, json);
  }
}
