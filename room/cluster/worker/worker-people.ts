// Those who speak to a worker. The front knows who they are, and the worker tells it what it hears of them.

import type { PlayerId } from '#common/match/seating.ts';
import type { Answer } from '#common/protocol/answers.ts';
import type { Bus } from '#common/protocol/bus.ts';
import type { Person } from '../../people/people.ts';
import { CountingPeople } from '../../people/refusal-counts.ts';
import type { Clock } from '../../scheduler.ts';
import type { PlayerRecord } from '../messages.ts';
import type { FrontLink } from './front-link.ts';

const REPORTS_A_SECOND = 2;

export class WorkerPeople extends CountingPeople {
  readonly #frontLink: FrontLink;
  readonly #heard = new Set<PlayerId>();
  readonly #muted = new WeakSet<Person>();

  constructor(bus: Bus, clock: Clock, frontLink: FrontLink) {
    super(bus, clock);
    this.#frontLink = frontLink;
    clock.every(REPORTS_A_SECOND, () => this.#report());
  }

  override heard(key: string, secret?: string): Person {
    const person = super.heard(key, secret);
    this.#heard.add(person.id);
    return person;
  }

  override setInbox(person: Person, name: string, sole: boolean): void {
    const changed = person.inbox?.name !== name;
    super.setInbox(person, name, sole);
    if (changed && person.seatedAt)
      this.#frontLink.front.tell('inbox', { player: person.id, inbox: { name, sole } });
  }

  override tell(player: PlayerId, message: Answer | Uint8Array): void {
    const { inbox, seatedAt } = this.get(player) ?? {};
    if (inbox || seatedAt || message instanceof Uint8Array || message.type !== 'error')
      super.tell(player, message);
    else if (this.#frontLink.present) this.#frontLink.front.tell('refused', { player, error: message });
  }

  /** Takes the front's word for who someone is. */
  learn({ muted, id, ...known }: PlayerRecord): Person {
    const person = Object.assign(this.heardFrom(id), { name: undefined }, known);
    if (muted) this.#muted.add(person);
    else this.#muted.delete(person);
    return person;
  }

  isMuted(person: Person): boolean {
    return this.#muted.has(person);
  }

  #report(): void {
    const { byCode } = this.refusals;
    if (!this.#frontLink.present || this.#heard.size + byCode.size === 0) return void this.#heard.clear();
    this.#frontLink.front.tell('traffic', { heard: [...this.#heard], refusals: Object.fromEntries(byCode) });
    this.#heard.clear();
    byCode.clear();
  }
}
