// Stands at the front for a match that runs on a worker, for one epoch. What the worker leaves undone is put
// to whoever has the match next.

import { type MatchOptions, restoreOptions } from '#common/match/options.ts';
import type { PlayerId } from '#common/match/seating.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { MatchListing } from '#common/protocol/view.ts';
import type { Direction, MatchReport } from '../../hosting/directions.ts';
import { NO_SUCH_MATCH } from '../../hosting/hosted-match.ts';
import type { Delivery } from '../../hosting/live-feed.ts';
import type { MatchPlan, RunningMatch } from '../../hosting/running-match.ts';
import type { Request } from '../../intake.ts';
import type { Placement } from '../../store/placements.ts';
import { commandOf, type Order, type Standing, type ToWorker } from '../messages.ts';
import { pack } from '../parcels.ts';
import { Custody } from './custody.ts';
import { expectedStanding, type RemoteParts, startOrder } from './departure.ts';
import type { Peer } from './peer.ts';

type Outcome = Promise<Refusal | undefined>;

export class RemoteMatch implements RunningMatch {
  readonly address: MatchAddress;
  readonly plan: MatchPlan;
  readonly peer: Peer;
  readonly epoch: number;
  readonly custody: Custody;
  readonly remote = true;
  standing: Standing;

  readonly #parts: RemoteParts;
  /** What is to be sent once the worker has been given the match, or has claimed it. */
  #unsent: ((worker: ToWorker) => void)[] | undefined = [];
  /** The players' commands, from `start` until the worker listens for itself. */
  #missed: Request[] | undefined;
  readonly #unfinished = new Set<(next: RunningMatch | undefined) => void>();
  #sentMap: MatchOptions['map'];
  #retired: { readonly next: RunningMatch | undefined } | undefined;

  constructor(parts: RemoteParts, plan: MatchPlan, peer: Peer, placement: Placement) {
    this.#parts = parts;
    this.address = plan.address;
    this.plan = plan;
    this.peer = peer;
    this.epoch = placement.epoch;
    this.custody = new Custody(parts.host, plan.address, placement, plan.recovered);
    this.standing = expectedStanding(plan);
    this.#sentMap = plan.options.map;
  }

  get heardElsewhere(): boolean {
    return this.#missed === undefined;
  }

  get options(): MatchOptions {
    const options = restoreOptions(this.plan.game, this.#parts.host.maps, this.standing.options, undefined);
    // Its map may have left the library, and the worker has the only copy.
    return this.#parts.host.maps.find(this.address.game, options.mapId) ? options : this.plan.options;
  }

  get listing(): MatchListing {
    const { players, paused, dealt: _dealt, seconds: _seconds, ...listed } = this.standing.row;
    return { ...listed, players: players.length, ...(paused && { paused }) };
  }

  get report(): MatchReport {
    return { row: this.standing.row, underWay: this.standing.underWay, chat: this.custody.chat };
  }

  /** Its players, and those who are on their way to it. An empty table only breaks a tie. */
  get load(): number {
    const coming = this.#unfinished.size > 0 && this.#missed ? this.standing.row.seats : 0;
    return Math.max(this.standing.row.players.length, coming, 0.001);
  }

  /** Gives the match to its worker, once `placed` says that the store knows where it is. */
  async start(placed: Promise<unknown>): Promise<void> {
    this.#missed = [];
    await placed;
    if (this.#retired) return;
    const { worker } = this.peer;
    const started = worker.ask('start', startOrder(this.#parts, this.plan, this.epoch, this.custody.saved));
    // In the same turn, or the match would close at its first tick for want of people.
    this.claimed();
    await started;
    if (this.#retired) return;
    worker.tell('begin', { epoch: this.epoch, missed: this.#missed.map(commandOf) });
    this.#missed = undefined;
  }

  /** The worker has it. */
  claimed(): void {
    for (const send of this.#unsent ?? []) send(this.peer.worker);
    this.#unsent = undefined;
  }

  /** Its epoch is over. With no `next`, so is the match. */
  retire(next: RunningMatch | undefined): void {
    this.#retired = { next };
    for (const redo of this.#unfinished) redo(next);
    for (const request of this.#missed ?? []) {
      if (next) next.handle(request);
      else request.refuse(NO_SUCH_MATCH);
    }
  }

  /** Sends the worker the match's map, if the library has another version than it was given. */
  updateMap(): void {
    const { mapId } = this.standing.options;
    const map = this.#parts.host.maps.find(this.address.game, mapId);
    if (!map || map === this.#sentMap) return;
    this.#sentMap = map;
    const maps = pack(this.plan.game, mapId, map);
    if (maps.length > 0) this.#send((worker) => worker.tell('maps', { epoch: this.epoch, maps }));
  }

  heard(player: PlayerId): void {
    this.inform(player, 'heard');
  }

  inform(player: PlayerId, news: Order<'person'>['news'] = 'changed'): void {
    // Until the worker is there, signs of life would only pile up.
    if (news === 'heard' && this.#unsent) return;
    this.#send((worker) => {
      const dossier = this.#parts.dossier(player);
      if (dossier) worker.tell('person', { epoch: this.epoch, dossier, news });
    });
    // Ahead of the lobby's answer, so that the player's next command finds the worker informed.
    this.peer.channel.flush();
  }

  handle(request: Request): void {
    this.#missed?.push(request);
  }

  seat(request: Request, name: string, { feed, stream }: Delivery): Outcome {
    const delivery = { feed, stream };
    return this.#errand(
      (worker) => worker.ask('seat', { epoch: this.epoch, command: commandOf(request), name, delivery }),
      (next) => next.seat(request, name, delivery),
    );
  }

  evict(player: PlayerId, isElsewhere: () => boolean): void {
    this.#send((worker) => isElsewhere() && worker.tell('evict', { epoch: this.epoch, player }));
  }

  direct(direction: Direction): Outcome {
    if (direction.type === 'rename') this.inform(direction.player);
    return this.#errand(
      (worker) => worker.ask('direct', { epoch: this.epoch, direction }),
      (next) => next.direct(direction),
    );
  }

  /** The worker's reply is to close the match. */
  async end(reason: 'ended' | 'left'): Promise<void> {
    await this.#errand(
      (worker) => void worker.tell('end', { epoch: this.epoch, reason }),
      async (next) => void (await next.end(reason)),
    );
  }

  #send(send: (worker: ToWorker) => void): void {
    if (this.#unsent) this.#unsent.push(send);
    else send(this.peer.worker);
  }

  #errand(
    ask: (worker: ToWorker) => Promise<Refusal | null | undefined> | undefined,
    again: (next: RunningMatch) => Outcome,
  ): Outcome {
    return new Promise((resolve) => {
      const redo = (next: RunningMatch | undefined): void => resolve(next ? again(next) : NO_SUCH_MATCH);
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
