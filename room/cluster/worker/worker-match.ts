// A match on a worker, for one epoch: from `start` until it closes, is handed back, or turns out to have moved.

import type { Game } from '#common/game/contract.ts';
import type { PlayerCommand } from '#common/match/check-command.ts';
import { restoreOptions } from '#common/match/options.ts';
import { restorePolicy } from '#common/match/policies/restore.ts';
import type { PlayerId } from '#common/match/seating.ts';
import type { Bus } from '#common/protocol/bus.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { type MatchAddress, sameMatch, topics } from '#common/protocol/topics.ts';
import { recoveredFrom } from '../../match/persistence/checkpoint.ts';
import { MatchRunner } from '../../match/runner.ts';
import { answerable, type Request, type RequestData } from '../../people/request.ts';
import { WorkerMaps } from '../map-payloads.ts';
import type { MatchStatus, Order, Report } from '../messages.ts';
import { CommandGate } from './command-gate.ts';
import type { WorkerContext } from './context.ts';
import { gatedBus } from './lease.ts';
import { remoteServices } from './remote-services.ts';

export class WorkerMatch {
  readonly runner: MatchRunner;
  readonly #context: WorkerContext;
  readonly #epoch: number;
  readonly #address: MatchAddress;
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
    const policy = order.policy && restorePolicy(order.policy);
    this.runner = new MatchRunner(services, {
      game,
      address,
      options,
      policy,
      recovered: saved && recoveredFrom(saved),
    });
    for (const playerRecord of order.clients) context.clients.learn(playerRecord).seatedAt = address;

    this.#gate = new CommandGate({
      context,
      game,
      epoch,
      address,
      maps,
      enter: (request, refusal) => this.#enter(request, refusal),
    });
    bus.subscribe(topics.commands(address), (_topic, payload, _excess, _sender, reply) =>
      this.#gate.receive(payload, reply),
    );
  }

  /** For `hello`. */
  get claim(): Report<'hello'>[number] {
    const clients = this.runner.players.flatMap((player) => this.#context.clients.describe(player) ?? []);
    return { epoch: this.#epoch, clients, status: this.#status };
  }

  /** Lets the players in. Only the first call counts. */
  begin(missed: readonly RequestData<PlayerCommand>[]): void {
    if (this.#gate.isOpen) return;
    this.#gate.open(missed);
    this.runner.regroup();
  }

  /** Tells the front of any change in what its lists show. */
  report(): void {
    const status = this.#status;
    const text = JSON.stringify(status);
    if (!this.#active || text === this.#reported) return;
    this.#reported = text;
    this.#context.frontLink.front.tell('status', { epoch: this.#epoch, status });
  }

  learn({ playerRecord, news }: Order<'client'>): void {
    const client = this.#context.clients.learn(playerRecord);
    if (news === 'admitted') client.seatedAt = this.#address;
    if (news === 'heard') this.runner.heard(client.id, client.name);
  }

  stock({ maps }: Order<'maps'>): void {
    this.#maps.stock(maps);
  }

  evict(player: PlayerId): void {
    this.#unseat(player);
    this.runner.evict(player, () => !this.#isSeated(player));
  }

  seat({ request, name, delivery }: Order<'seat'>): Promise<Refusal | null | undefined> {
    return this.#outcome(this.runner.seat(this.#answerable(request, undefined), name, delivery));
  }

  async direct({ direction }: Order<'direct'>): Promise<Refusal | null | undefined> {
    const outcome = await this.#outcome(this.runner.direct(direction));
    // An erasure goes on to rewrite what the front has stored, and no older frame may come after that.
    if (direction.type === 'rename') await this.#context.writeQueue.caughtUp();
    return outcome;
  }

  end({ reason }: Order<'end'>): void {
    void this.runner.end(reason);
  }

  /** Stops it with a last checkpoint, for another to go on from. */
  handBack(): void {
    this.runner.suspend();
    this.drop();
  }

  /** Stops it without a word to anyone. */
  drop(): void {
    this.#active = false;
    for (const player of this.runner.players) this.#unseat(player);
    this.runner.suspend();
    for (const stop of this.#subscriptions) stop();
  }

  get #status(): MatchStatus {
    const { row, underWay, kept } = this.runner.report;
    const { map: _map, ...options } = this.runner.options;
    return { row, underWay, kept, options };
  }

  #isSeated(player: PlayerId): boolean {
    return sameMatch(this.#context.clients.get(player)?.seatedAt ?? {}, this.#address);
  }

  #unseat(player: PlayerId): void {
    const client = this.#context.clients.get(player);
    if (client && this.#isSeated(player)) client.seatedAt = undefined;
  }

  #enter(data: RequestData<PlayerCommand>, refusal: Refusal | undefined): void {
    const request = this.#answerable(data, this.#address);
    if (refusal) {
      request.refuse(refusal);
    } else {
      this.runner.heard(request.player, undefined);
      this.runner.handle(request);
    }
  }

  /** The front's lists are made true before it hears the outcome. If the match has gone, it hears none. */
  async #outcome(errand: Promise<Refusal | undefined>): Promise<Refusal | null | undefined> {
    const refusal = await errand;
    this.report();
    return this.#active ? (refusal ?? null) : undefined;
  }

  /** It can be answered only while the match is here. */
  #answerable<Command>(data: RequestData<Command>, sentTo: MatchAddress | undefined): Request<Command> {
    return answerable(
      data,
      sentTo,
      (answer) => this.#active && this.#context.clients.tell(data.player, answer, data.reply),
    );
  }

  /** One that ends with the match's stay here, whatever the match has subscribed to. */
  #ownBus(): Bus {
    const bus = gatedBus(this.#context.bus, () => this.#active);
    return {
      ...bus,
      subscribe: (filter, handler) => {
        const unsubscribe = bus.subscribe(filter, handler);
        const stop = (): void => {
          if (this.#subscriptions.delete(stop)) unsubscribe();
        };
        this.#subscriptions.add(stop);
        return stop;
      },
    };
  }
}
