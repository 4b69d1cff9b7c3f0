// Those who speak to a worker. The front knows who they are, and the worker tells it what it hears of them.

import type { PlayerId } from '#common/match/seating.ts';
import type { Answer } from '#common/protocol/answers.ts';
import type { Bus, Reply } from '#common/protocol/bus.ts';
import { type Client, Clients, type Inbox } from '#room/people/clients.ts';
import type { RulingSource } from '#room/people/rulings.ts';
import type { Clock } from '#room/scheduler.ts';
import type { PlayerRecord } from '../messages.ts';
import type { FrontLink } from './front-link.ts';

const REPORTS_A_SECOND = 2;

export class WorkerClients extends Clients {
  /** Of the host's rulings it knows who is muted. The front applies the rest to any stranger's command. */
  readonly rulings: RulingSource = {
    personOf: (client) => ({ muted: this.#muted.has(client) }),
    offers: () => true,
  };

  readonly #frontLink: FrontLink;
  readonly #heard = new Set<PlayerId>();
  readonly #muted = new WeakSet<object>();

  constructor(bus: Bus, clock: Clock, frontLink: FrontLink) {
    super(bus, clock);
    this.#frontLink = frontLink;
    clock.every(REPORTS_A_SECOND, () => this.#report());
  }

  override heard(key: string, secret?: string): Client {
    const client = super.heard(key, secret);
    this.#heard.add(client.id);
    return client;
  }

  override reach(client: Client, inbox: Inbox | undefined): void {
    const before = client.inbox;
    super.reach(client, inbox);
    if (inbox && client.inbox !== before && client.seatedAt)
      this.#frontLink.front.tell('inbox', { player: client.id, inbox });
  }

  override tell(player: PlayerId, message: Answer | Uint8Array, reply?: Reply): void {
    const { inbox, seatedAt } = this.get(player) ?? {};
    if (inbox || reply?.inbox || seatedAt || message instanceof Uint8Array || message.type !== 'error')
      super.tell(player, message, reply);
    else if (this.#frontLink.present)
      this.#frontLink.front.tell('refused', { player, error: message, reply });
  }

  /** Takes the front's word for who someone is. */
  learn({ muted, id, ...known }: PlayerRecord): Client {
    const client = Object.assign(this.heardFrom(id), { name: undefined, person: undefined }, known);
    if (muted) this.#muted.add(client);
    else this.#muted.delete(client);
    return client;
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
