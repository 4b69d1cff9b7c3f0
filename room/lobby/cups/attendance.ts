// Which of a cup's people are here. A reload or a short outage makes nobody absent.

import { type Cup, membersOf } from '#common/cup/record.ts';
import { CUP_GRACE_MS } from '#common/protocol/limits.ts';
import type { NamedClient } from '../../people/clients.ts';
import type { Who } from '../../people/who.ts';

export class Attendance {
  /** The entrants of whom nobody has been heard for a while. It is another object after any change. */
  away: ReadonlySet<number> = new Set();
  /** It has people, and not one of them is online. */
  deserted = false;

  readonly #who: Who;
  /** By person: milliseconds. */
  readonly #silence = new Map<string, number>();

  constructor(who: Who) {
    this.#who = who;
  }

  /** The key that would be seated for them now. */
  keyOf(person: string): NamedClient | undefined {
    const { names, people, clients } = this.#who;
    const client = names.speakerFor(people.get(person)?.id ?? '');
    return client && clients.isOnline(client) && !client.adapted ? client : undefined;
  }

  isAway(person: string): boolean {
    return (this.#silence.get(person) ?? 0) >= CUP_GRACE_MS;
  }

  /** For a cup that is new or recovered. Those who are not `expected` are away until they are heard. */
  reset(cup: Cup, expected: (entrant: number) => boolean): void {
    this.#silence.clear();
    for (const [entrant, { people }] of cup.entrants.entries())
      for (const person of people) this.#silence.set(person, expected(entrant) ? 0 : CUP_GRACE_MS);
    this.tick(cup, 0);
  }

  tick(cup: Cup, ms: number): void {
    const heard = new Set<boolean>();
    const away = [...cup.entrants.keys()].filter((entrant) => {
      const members = membersOf(cup, entrant);
      for (const person of members) {
        const online = this.keyOf(person) !== undefined;
        heard.add(online);
        this.#silence.set(person, online ? 0 : (this.#silence.get(person) ?? CUP_GRACE_MS) + ms);
      }
      return members.every((person) => this.isAway(person));
    });
    this.deserted = heard.size > 0 && !heard.has(true);
    if (away.join() !== [...this.away].join()) this.away = new Set(away);
  }
}
