// Those who speak to a worker. The front knows who they are, and the worker tells it what it hears of them.

import type { PlayerId } from '#common/match/seating.ts';
import type { Answer } from '#common/protocol/answers.ts';
import type { Bus } from '#common/protocol/bus.ts';
import type { Inbox, Person } from '../../people/people.ts';
import { People } from '../../people/people.ts';
import type { RulingSource } from '../../people/rulings.ts';
import type { Clock } from '../../scheduler.ts';
import type { PlayerRecord } from '../messages.ts';
import type { FrontLink } from './front-link.ts';

const REPORTS_A_SECOND = 2;

export class WorkerPeople extends People {
  /** Of the host's rulings it knows who is muted. The front applies the rest to any stranger's command. */
  readonly rulings: RulingSource;

  readonly #frontLink: FrontLink;
  readonly #heard = new Set<PlayerId>();
  readonly #muted: WeakSet<object>;

  constructor(bus: Bus, clock: Clock, frontLink: FrontLink) {
    const muted = new WeakSet<object>();
    const rulings = { on: (person: object) => ({ name: '', muted: muted.has(person) }), offers: () => true };
    super(bus, clock, rulings);
    this.rulings = rulings;
    this.#muted = muted;
    this.#frontLink = frontLink;
    clock.every(REPORTS_A_SECOND, () => this.#report());
  }

  override heard(key: string, secret?: string): Person {
    const person = super.heard(key, secret);
    this.#heard.add(person.id);
    return person;
  }

  override reach(person: Person, inbox: Inbox | undefined): void {
    const changed = inbox && person.inbox?.name !== inbox.name;
    super.reach(person, inbox);
    if (changed && person.seatedAt) this.#frontLink.front.tell('inbox', { player: person.id, inbox });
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

  #report(): void {
    if (this.#frontLink.present && this.#heard.size + this.refusals.size > 0) {
      this.#frontLink.front.tell('traffic', {
        heard: [...this.#heard],
        refusals: Object.fromEntries(this.refusals),
      });
      this.refusals.clear();
    }
    this.#heard.clear();
  }
}
