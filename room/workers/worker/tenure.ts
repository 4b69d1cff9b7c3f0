// A match on a worker, for one epoch: from `start` until it closes, is handed back, or turns out to have moved.

import type { Game } from '#common/game/contract.ts';
import { restoreOptions } from '#common/match/options.ts';
import type { PlayerId } from '#common/match/seating.ts';
import type { Bus } from '#common/protocol/bus.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { type MatchAddress, sameMatch, topics } from '#common/protocol/topics.ts';
import { HostedMatch } from '../../hosting/hosted-match.ts';
import { type Request, requestFrom } from '../../intake.ts';
import { recoveredFrom } from '../../keeping/kept-match.ts';
import type { Command, Order, Report, Standing } from '../messages.ts';
import { ParcelShelf } from '../parcels.ts';
import { Door } from './door.ts';
import { gatedBus } from './lease.ts';
import type { Premises } from './premises.ts';
import { remoteHost } from './remote-host.ts';

export class Tenure {
  readonly #premises: Premises;
  readonly #epoch: number;
  readonly #address: MatchAddress;
  readonly #match: HostedMatch;
  readonly #door: Door;
  readonly #maps: ParcelShelf;
  readonly #subscriptions = new Set<() => void>();
  #active = true;
  #reported = '';

  /** Throws if the order makes no match. */
  constructor(premises: Premises, game: Game, order: Order<'start'>, closed: (error: unknown) => void) {
    const { epoch, address, saved } = order;
    this.#premises = premises;
    this.#epoch = epoch;
    this.#address = address;
    const maps = new ParcelShelf(game);
    maps.stock(order.maps);
    this.#maps = maps;
    const bus = this.#ownBus();
    const host = remoteHost(premises, { epoch, bus, maps, active: () => this.#active, closed });
    const options = restoreOptions(game, maps, order.options, undefined);
    this.#match = new HostedMatch(host, game, address.match, options, {
      recovered: saved && recoveredFrom(saved),
    });
    for (const dossier of order.people) premises.people.learn(dossier).seatedAt = address;

    const requestFor = (command: Command): Request => this.#requestFor(command, address);
    this.#door = new Door({
      premises,
      epoch,
      address,
      maps,
      requestFor,
      enter: (request) => this.#enter(request),
    });
    bus.subscribe(topics.commands(address), (_topic, payload) => this.#door.receive(payload));
  }

  /** For `hello`. */
  get claim(): Report<'hello'>[number] {
    const people = this.#match.players.flatMap((player) => this.#premises.people.describe(player) ?? []);
    return { epoch: this.#epoch, people, standing: this.#standing };
  }

  /** Lets the players in. Only the first call counts. */
  begin(missed: readonly Command[]): void {
    if (this.#door.isOpen) return;
    this.#door.open(missed);
    this.#match.regroup();
  }

  /** Tells the front of any change in what its lists show. */
  report(): void {
    const standing = this.#standing;
    const text = JSON.stringify(standing);
    if (!this.#active || text === this.#reported) return;
    this.#reported = text;
    this.#premises.uplink.front.tell('standing', { epoch: this.#epoch, standing });
  }

  learn({ dossier, news }: Order<'person'>): void {
    const person = this.#premises.people.learn(dossier);
    if (news === 'admitted') person.seatedAt = this.#address;
    if (news === 'heard') this.#match.heard(person.id, person.name);
  }

  stock({ maps }: Order<'maps'>): void {
    this.#maps.stock(maps);
  }

  evict(player: PlayerId): void {
    this.#unseat(player);
    this.#match.evict(player, () => !this.#isSeated(player));
  }

  seat({ command, name, delivery }: Order<'seat'>): Promise<Refusal | null | undefined> {
    return this.#outcome(this.#match.seat(this.#requestFor(command, undefined), name, delivery));
  }

  direct({ direction }: Order<'direct'>): Promise<Refusal | null | undefined> {
    return this.#outcome(this.#match.direct(direction));
  }

  end({ reason }: Order<'end'>): void {
    void this.#match.end(reason);
  }

  /** Stops it with a last checkpoint, for another to go on from. */
  handBack(): void {
    this.#match.suspend();
    this.drop();
  }

  /** Stops it without a word to anyone. */
  drop(): void {
    this.#active = false;
    for (const player of this.#match.players) this.#unseat(player);
    this.#match.suspend();
    for (const stop of this.#subscriptions) stop();
  }

  get #standing(): Standing {
    const { row, underWay } = this.#match.report;
    const { map: _map, ...options } = this.#match.options;
    return { row, underWay, options };
  }

  #isSeated(player: PlayerId): boolean {
    return sameMatch(this.#premises.people.get(player)?.seatedAt ?? {}, this.#address);
  }

  #unseat(player: PlayerId): void {
    const person = this.#premises.people.get(player);
    if (person && this.#isSeated(player)) person.seatedAt = undefined;
  }

  #enter(request: Request): void {
    this.#match.heard(request.player, undefined);
    this.#match.handle(request);
  }

  /** The front's lists are made true before it hears the outcome. If the match has gone, it hears none. */
  async #outcome(errand: Promise<Refusal | undefined>): Promise<Refusal | null | undefined> {
    const refusal = await errand;
    this.report();
    return this.#active ? (refusal ?? null) : undefined;
  }

  #requestFor(command: Command, sentTo: MatchAddress | undefined): Request {
    const { people } = this.#premises;
    return requestFrom(command, sentTo, (answer) => this.#active && people.tell(command.player, answer));
  }

  /** One that ends with the tenure, whatever the match has subscribed to. */
  #ownBus(): Bus {
    const bus = gatedBus(this.#premises.bus, () => this.#active);
    return {
      ...bus,
      subscribe: (filter, handler) => {
        const unsubscribe = bus.subscribe(filter, handler);
        const stop = (): void => void (this.#subscriptions.delete(stop) && unsubscribe());
        this.#subscriptions.add(stop);
        return stop;
      },
    };
  }
}
