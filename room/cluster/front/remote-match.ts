// Stands at the front for a match that runs on a worker, for one epoch. What the worker leaves undone is put
// to whoever has the match next.

import type { Game } from '#common/game/contract.ts';
import type { PlayerCommand } from '#common/match/check-command.ts';
import { type MatchOptions, restoreOptions } from '#common/match/options.ts';
import { Renaming } from '#common/match/renaming.ts';
import type { PlayerId } from '#common/match/seating.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { MatchListing } from '#common/protocol/view.ts';
import { unsigned } from '#room/match/chat-channel.ts';
import type { Delivery } from '#room/people/clients.ts';
import type { HostOrder, MatchHandle, MatchPlan, MatchReport } from '../../match/handle.ts';
import { NO_SUCH_MATCH } from '../../people/command-reader.ts';
import type { Request } from '../../people/request.ts';
import type { Placement } from '../../store/placements.ts';
import { pack } from '../map-payloads.ts';
import type { MatchStatus, Order, ToWorker } from '../messages.ts';
import { CheckpointRelay } from './checkpoint-relay.ts';
import { expectedStatus, type RemoteParts, startOrder } from './start-order.ts';
import type { WorkerLink } from './worker-link.ts';

type Outcome = Promise<Refusal | undefined>;

export class RemoteMatch implements MatchHandle {
  readonly game: Game;
  readonly address: MatchAddress;
  readonly plan: MatchPlan;
  readonly link: WorkerLink;
  readonly epoch: number;
  readonly checkpoints: CheckpointRelay;
  status: MatchStatus;

  readonly #parts: RemoteParts;
  /** What is to be sent once the worker has been given the match, or has claimed it. */
  #unsent: ((worker: ToWorker) => void)[] | undefined = [];
  /** The players' commands, from `start` until the worker listens for itself. */
  #missed: Request<PlayerCommand>[] | undefined;
  readonly #unfinished = new Set<(next: MatchHandle | undefined) => void>();
  #sentMap: MatchOptions['map'];
  #retired: { readonly next: MatchHandle | undefined } | undefined;

  constructor(parts: RemoteParts, plan: MatchPlan, link: WorkerLink, placement: Placement) {
    this.#parts = parts;
    this.game = plan.game;
    this.address = plan.address;
    this.plan = plan;
    this.link = link;
    this.epoch = placement.epoch;
    this.checkpoints = new CheckpointRelay(parts.services, plan.address, placement, plan.recovered);
    this.status = expectedStatus(plan);
    this.#sentMap = plan.options.map;
  }

  /** The worker reads its command topic, so the front must leave that alone. */
  get heardElsewhere(): boolean {
    return this.#missed === undefined;
  }

  get options(): MatchOptions {
    const options = restoreOptions(this.plan.game, this.#parts.services.maps, this.status.options, undefined);
    // Its map may have left the library, and the worker has the only copy.
    return this.#parts.services.maps.find(this.address.game, options.mapId) ? options : this.plan.options;
  }

  get listing(): MatchListing {
    const {
      players,
      paused,
      dealt: _dealt,
      cup: _cup,
      ladder: _ladder,
      seconds: _seconds,
      marks: _marks,
      ...listed
    } = this.status.row;
    return { ...listed, players: players.length, ...(paused && { paused }) };
  }

  get report(): MatchReport {
    const { row, underWay, kept } = this.status;
    return { row, underWay, kept, chat: this.checkpoints.chat.map(unsigned) };
  }

  /** Its players, and those who are on their way to it. An empty table only breaks a tie. */
  get load(): number {
    const coming = this.#unfinished.size > 0 && this.#missed ? this.status.row.seats : 0;
    return Math.max(this.status.row.players.length, coming, 0.001);
  }

  /** Gives the match to its worker, once `placed` says that the store knows where it is. */
  async start(placed: Promise<unknown>): Promise<void> {
    this.#missed = [];
    await placed;
    if (this.#retired) return;
    const { worker } = this.link;
    const started = worker.ask(
      'start',
      startOrder(this.#parts, this.plan, this.epoch, this.checkpoints.saved),
    );
    // In the same turn, or the match would close at its first tick for want of people.
    this.claimed();
    await started;
    if (this.#retired) return;
    worker.tell('begin', { epoch: this.epoch, missed: this.#missed });
    this.#missed = undefined;
  }

  /** The worker has it. */
  claimed(): void {
    for (const send of this.#unsent ?? []) send(this.link.worker);
    this.#unsent = undefined;
  }

  /** Its epoch is over. With no `next`, so is the match. */
  retire(next: MatchHandle | undefined): void {
    this.#retired = { next };
    for (const redo of this.#unfinished) redo(next);
    for (const request of this.#missed ?? []) {
      if (next) next.handle(request);
      else request.refuse(NO_SUCH_MATCH);
    }
  }

  /** Sends the worker the match's map, if the library has another version than it was given. */
  updateMap(): void {
    const { mapId } = this.status.options;
    const map = this.#parts.services.maps.find(this.address.game, mapId);
    if (!map || map === this.#sentMap) return;
    this.#sentMap = map;
    const maps = pack(this.plan.game, mapId, map);
    if (maps.length > 0) this.#send((worker) => worker.tell('maps', { epoch: this.epoch, maps }));
  }

  heard(player: PlayerId): void {
    this.inform(player, 'heard');
  }

  /** Passes on what the front now knows of a player. */
  inform(player: PlayerId, news: Order<'client'>['news'] = 'changed'): void {
    // Until the worker is there, signs of life would only pile up.
    if (news === 'heard' && this.#unsent) return;
    this.#send((worker) => {
      const playerRecord = this.#parts.playerRecord(player);
      if (playerRecord) worker.tell('client', { epoch: this.epoch, playerRecord, news });
    });
    // Ahead of the lobby's answer, so that the player's next command finds the worker informed.
    this.link.channel.flush();
  }

  handle(request: Request<PlayerCommand>): void {
    this.#missed?.push(request);
  }

  seat(request: Request, name: string, { feed, stream }: Delivery): Outcome {
    const delivery = { feed, stream };
    return this.#errand(
      (worker) => worker.ask('seat', { epoch: this.epoch, request, name, delivery }),
      (next) => next.seat(request, name, delivery),
    );
  }

  evict(player: PlayerId, isElsewhere: () => boolean): void {
    this.#send((worker) => isElsewhere() && worker.tell('evict', { epoch: this.epoch, player }));
  }

  direct(order: HostOrder): Outcome {
    if (order.type === 'rename') {
      this.checkpoints.chat = new Renaming(order.renames).chat(this.checkpoints.chat);
      for (const player of this.#parts.playersAt(this.address, order.renames)) this.inform(player);
    }
    return this.#errand(
      (worker) => worker.ask('direct', { epoch: this.epoch, direction: order }),
      (next) => next.direct(order),
    );
  }

  /** The worker's reply is to close the match. */
  async end(reason: 'ended' | 'left'): Promise<void> {
    await this.#errand(
      (worker) => {
        worker.tell('end', { epoch: this.epoch, reason });
        return undefined;
      },
      (next) => next.end(reason).then(() => undefined),
    );
  }

  /** Only its worker can end it, and will if the game throws there too. */
  fail(): void {}

  /** It plays on without the front. */
  shutDown(): void {}

  #send(send: (worker: ToWorker) => void): void {
    if (this.#unsent) this.#unsent.push(send);
    else send(this.link.worker);
  }

  #errand(
    ask: (worker: ToWorker) => Promise<Refusal | null | undefined> | undefined,
    again: (next: MatchHandle) => Outcome,
  ): Outcome {
    return new Promise((resolve) => {
      const redo = (next: MatchHandle | undefined): void => resolve(next ? again(next) : NO_SUCH_MATCH);
      if (this.#retired) return redo(this.#retired.next);
      this.#unfinished.add(redo);
      this.#send(
        (worker) =>
          void ask(worker)?.then((refusal) => {
            this.#unfinished.delete(redo);
            resolve(refusal ?? undefined);
          }),
      );
    });
  }
}
