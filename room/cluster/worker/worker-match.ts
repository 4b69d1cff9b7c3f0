// A match on a worker, for one epoch: from `start` until it closes, is handed back, or turns out to have moved.

import type { Game } from '#common/game/contract.ts';
import { restoreOptions } from '#common/match/options.ts';
import type { PlayerId } from '#common/match/seating.ts';
import type { Bus } from '#common/protocol/bus.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { type MatchAddress, sameMatch, topics } from '#common/protocol/topics.ts';
import { recoveredFrom } from '../../match/persistence/checkpoint.ts';
import { MatchRunner } from '../../match/runner.ts';
import { type Request, requestFrom } from '../../people/command-reader.ts';
import { WorkerMaps } from '../map-payloads.ts';
import type { Command, MatchStatus, Order, Report } from '../messages.ts';
import { CommandGate } from './command-gate.ts';
import type { WorkerContext } from './context.ts';
import { gatedBus } from './lease.ts';
import { remoteServices } from './remote-services.ts';

export class WorkerMatch {
  readonly #context: WorkerContext;
  readonly #epoch: number;
  readonly #address: MatchAddress;
  readonly #match: MatchRunner;
  readonly #gate: CommandGate;
  readonly #maps: WorkerMaps;
  readonly #subscriptions = new Set<() => void>();
  #active = true;
  #reported = '';

  /** Throws if the order makes no match. */
  constructor(context: WorkerContext, game: Game, order: Order<'start'>, closed: (error: unknown) => void) {
    const { epoch, address, saved } = order;
    this.#context = context;
    this.#epoch = epoch;
    this.#address = address;
    const maps = new WorkerMaps(game);
    maps.stock(order.maps);
    this.#maps = maps;
    const bus = this.#ownBus();
    const services = remoteServices(context, { epoch, bus, maps, active: () => this.#active, closed });
    const options = restoreOptions(game, maps, order.options, undefined);
    this.#match = new MatchRunner(services, game, address.match, options, {
      recovered: saved && recoveredFrom(saved),
    });
    for (const playerRecord of order.people) context.people.learn(playerRecord).seatedAt = address;

    const requestFor = (command: Command): Request => this.#requestFor(command, address);
    this.#gate = new CommandGate({
      context,
      epoch,
      address,
      maps,
      requestFor,
      enter: (request) => this.#enter(request),
    });
    bus.subscribe(topics.commands(address), (_topic, payload) => this.#gate.receive(payload));
  }

  /** For `hello`. */
  get claim(): Report<'hello'>[number] {
    const people = this.#match.players.flatMap((player) => this.#context.people.describe(player) ?? []);
    return { epoch: this.#epoch, people, status: this.#status };
  }

  /** Lets the players in. Only the first call counts. */
  begin(missed: readonly Command[]): void {
    if (this.#gate.isOpen) return;
    this.#gate.open(missed);
    this.#match.regroup();
  }

  /** Tells the front of any change in what its lists show. */
  report(): void {
    const status = this.#status;
    const text = JSON.stringify(status);
    if (!this.#active || text === this.#reported) return;
    this.#reported = text;
    this.#context.frontLink.front.tell('status', { epoch: this.#epoch, status });
  }

  learn({ playerRecord, news }: Order<'person'>): void {
    const person = this.#context.people.learn(playerRecord);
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

  get #status(): MatchStatus {
    const { row, underWay } = this.#match.report;
    const { map: _map, ...options } = this.#match.options;
    return { row, underWay, options };
  }

  #isSeated(player: PlayerId): boolean {
    return sameMatch(this.#context.people.get(player)?.seatedAt ?? {}, this.#address);
  }

  #unseat(player: PlayerId): void {
    const person = this.#context.people.get(player);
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
    const { people } = this.#context;
    return requestFrom(command, sentTo, (answer) => this.#active && people.tell(command.player, answer));
  }

  /** One that ends with the tenure, whatever the match has subscribed to. */
  #ownBus(): Bus {
    const bus = gatedBus(this.#context.bus, () => this.#active);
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
