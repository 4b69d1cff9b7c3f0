// The cup that is on show. The room says every second which it is, and its view is fetched whenever that has changed.

import { computed, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import type { Client } from '#common/client/client.ts';
import type { CupStatus, CupView } from '#common/protocol/cups.ts';
import { SILENCE_MS } from '#common/protocol/limits.ts';
import { fetchApi } from './directory.ts';
import type { Navigation } from './navigation.ts';
import { cupHash } from './records-route.ts';

export function entrantOf({ standings }: CupView, person: string | null): number | undefined {
  return standings.find((line) => line.person === person)?.entrant;
}

export class CupWatch {
  readonly #status = signal<CupStatus | null>(null);
  readonly #view = signal<CupView | null>(null);
  #revision: string | undefined;
  #fetching = false;

  readonly status: ReadonlySignal<CupStatus | null> = this.#status;
  /** It may be a moment behind `status`, and is not kept up while the player is in a round. */
  readonly view = computed(() => (this.#view.value?.id === this.#status.value?.id ? this.#view.value : null));

  constructor(client: Client, navigation: Navigation) {
    const wanted = computed(() => {
      const visit = client.visit.value;
      const inRound = visit && visit.seat !== null && visit.table.value.phase === 'playing';
      return !inRound && navigation.route.value.to !== 'host';
    });
    client.host.cup.subscribe((status) => (this.#status.value = status));
    effect(() => {
      const status = this.#status.value;
      if (status && wanted.value) void this.#fetch(status);
    });
    // Without the server the last word stands.
    effect(() => {
      if (!client.host.cup.value || client.link.value !== 'online') return undefined;
      const timer = setTimeout(() => (this.#status.value = null), SILENCE_MS);
      return () => clearTimeout(timer);
    });
    this.#summon(client, navigation);
  }

  /** After a failure, the next word from the room tries again. */
  async #fetch({ id, revision }: CupStatus): Promise<void> {
    if (this.#fetching || revision === this.#revision) return;
    this.#fetching = true;
    const view = await fetchApi<CupView>(`cups/${id}`).catch(() => undefined);
    this.#fetching = false;
    if (view) [this.#view.value, this.#revision] = [view, revision];
  }

  /** Takes a player to the cup's page once for each round that they are drawn in, and for a podium that comes up. */
  #summon(client: Client, navigation: Navigation): void {
    let last: string | undefined;
    effect(() => {
      const cup = this.view.value;
      const own = cup && entrantOf(cup, client.account.person.value);
      if (!cup || typeof own !== 'number') return;
      const { tables = [], byes = [] } = cup.rounds.at(-1) ?? {};
      const drawn = byes.includes(own) || tables.some(({ entrants }) => entrants.includes(own));
      const due = cup.phase === 'finished' ? last?.startsWith(cup.id) : cup.phase === 'waiting' && drawn;
      const occasion = `${cup.id} ${cup.phase === 'finished' || cup.rounds.length}`;
      if (!due || occasion === last) return;
      last = occasion;
      untracked(() => navigation.summon(cupHash(cup.id)));
    });
  }
}
