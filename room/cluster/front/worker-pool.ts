// Where each match runs: on the least loaded worker, and at the front when there is none. It moves the
// matches of a worker that leaves or is lost, and after a restart adopts those that went on meanwhile.

import type { BusHandler } from '#common/protocol/bus.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { commandAddress, MAIN_TABLE, sameMatch, topics } from '#common/protocol/topics.ts';
import type { MatchHandle, MatchLauncher, MatchPlan } from '../../match/handle.ts';
import { playersIn, recoveredFrom } from '../../match/persistence/checkpoint.ts';
import { MatchRunner } from '../../match/runner.ts';
import type { Room } from '../../room.ts';
import type { StoredPlacement } from '../../store/placements.ts';
import type { REPORTS, Report } from '../messages.ts';
import type { Handlers } from '../rpc.ts';
import { Membership, type MembershipParts } from './membership.ts';
import { RemoteMatch } from './remote-match.ts';
import { playerRecordOf, reportHandlers } from './report-handlers.ts';
import { adoptClients, squareSeats } from './seats.ts';
import type { WorkerLink } from './worker-link.ts';

interface PoolOptions extends MembershipParts {
  readonly chat: boolean;
}

export class WorkerPool implements MatchLauncher {
  readonly #room: Room;
  readonly #parts: PoolOptions;
  readonly #membership: Membership;
  /** By command topic: where the last front left its matches. Forgotten at `start`. */
  readonly #inherited: Map<string, StoredPlacement>;
  readonly #placed = new Map<number, RemoteMatch>();
  #lastEpoch: number;

  constructor(room: Room, parts: PoolOptions, placements: readonly StoredPlacement[]) {
    this.#room = room;
    this.#parts = parts;
    this.#inherited = new Map(placements.map((placement) => [topics.commands(placement), placement]));
    this.#lastEpoch = placements.reduce((last, { epoch }) => Math.max(last, epoch), 0);
    this.#membership = new Membership(parts, {
      handlersFor: (link) => this.#handlersFor(link),
      lost: (link) => void this.#lost(link),
    });
  }

  /** Call it when all has been recovered. Returns the way to stop. */
  start(): () => void {
    const { matches } = this.#room;
    // A match that has had no checkpoint yet.
    for (const placement of this.#inherited.values()) {
      if (!matches.find(placement)) matches.restore(placement, undefined);
    }
    this.#inherited.clear();
    const stops = [
      this.#membership.listen(),
      this.#parts.clock.every(1, () => {
        this.#sendMainTables();
        for (const match of this.#placed.values()) match.updateMap();
      }),
    ];
    return () => {
      for (const stop of stops) stop();
      this.#placed.clear();
    };
  }

  /** A handler for every command topic but those that a worker reads for itself. */
  withoutWorkersTopics(handler: BusHandler): BusHandler {
    return (topic, ...rest) => {
      const match = this.#room.matches.find(commandAddress(topic));
      if (!(match instanceof RemoteMatch && match.heardElsewhere)) handler(topic, ...rest);
    };
  }

  refusal(): Refusal | undefined {
    const { load } = this.#room.matches.services;
    const { working } = this.#membership;
    // The checkpoints of a worker's matches are held here.
    if (working.some(({ busy }) => !busy)) return load.memoryRefusal();
    return working[0]?.busy ?? load.tableRefusal();
  }

  launch(plan: MatchPlan): MatchHandle {
    const { writeQueue, matches } = this.#room;
    const { services } = matches;
    const inherited = this.#inherited.get(topics.commands(plan.address));
    const link = inherited ? this.#membership.link(inherited.worker) : this.#leastLoaded();
    if (!link) {
      const runner = new MatchRunner(services, plan);
      // The broker has kept its players' connections.
      if (plan.recovered) runner.regroup();
      return runner;
    }
    // The time keeps epochs rising even when the store has no match left to remember the last by.
    if (!inherited) this.#lastEpoch = Math.max(this.#lastEpoch + 1, Date.now());
    const placement = inherited ?? { worker: link.id, epoch: this.#lastEpoch, serial: 0 };
    const match = new RemoteMatch(
      {
        services,
        playerRecord: (id) => playerRecordOf(this.#room, id),
        playersAt: (address, renames) =>
          renames
            .flatMap(({ person }) => this.#room.names.clientsOf(person))
            .flatMap(({ id, seatedAt }) => (sameMatch(seatedAt ?? {}, address) ? id : [])),
      },
      plan,
      link,
      placement,
    );
    this.#placed.set(match.epoch, match);
    if (inherited) return match;
    writeQueue.put({ address: plan.address, placement });
    // A disk that refuses stops no game.
    void match.start(Promise.race([writeQueue.caughtUp(), writeQueue.flush()]));
    return match;
  }

  #matchesOf(link: WorkerLink): RemoteMatch[] {
    return [...this.#placed.values()].filter((match) => match.link === link);
  }

  /** A busy one is the last choice, for a match that has to run somewhere. */
  #leastLoaded(): WorkerLink | undefined {
    const loads = new Map(this.#membership.working.map((link) => [link, 0]));
    for (const { link, load } of this.#placed.values()) {
      if (loads.has(link)) loads.set(link, (loads.get(link) ?? 0) + load);
    }
    return [...loads].sort(
      ([one, a], [other, b]) => Number(!!one.busy) - Number(!!other.busy) || a - b,
    )[0]?.[0];
  }

  /** A move costs a countdown, so a main table waits until it is empty. Any other match ends where it is. */
  #sendMainTables(): void {
    const { matches } = this.#room;
    if (this.#membership.working.length === 0) return;
    for (const match of matches.all) {
      if (match instanceof RemoteMatch || match.address.match !== MAIN_TABLE || match.listing.players > 0)
        continue;
      matches.restore(match.address, undefined);
    }
  }

  #handlersFor(link: WorkerLink): Handlers<typeof REPORTS> {
    const owned = (epoch: number): RemoteMatch | undefined => {
      const match = this.#placed.get(epoch);
      return match?.link === link ? match : undefined;
    };
    return {
      ...reportHandlers(this.#room, owned),
      hello: (claims) => this.#hello(link, claims),
      busy: (refusal) => {
        link.busy = refusal;
      },
      closed: async ({ epoch, fault }) => {
        const match = owned(epoch);
        if (match)
          this.#close(match, fault === undefined ? undefined : Object.assign(new Error(), { stack: fault }));
        await this.#room.writeQueue.caughtUp();
        return null;
      },
      leave: async () => {
        link.state = 'gone';
        this.#moveAll(link, (count) => this.#parts.log.info(`Worker ${link.id} has left${count}.`));
        await this.#room.writeQueue.caughtUp();
        return null;
      },
    };
  }

  #hello(link: WorkerLink, claims: Report<'hello'>): void {
    const unclaimed = new Map(this.#matchesOf(link).map((match) => [match.epoch, match]));
    const epochs = claims.map(({ epoch }) => epoch).filter((epoch) => unclaimed.has(epoch));
    link.worker.tell('welcome', { epochs, chat: this.#parts.chat });
    link.state = 'working';
    this.#parts.log.info(`Worker ${link.id} has joined${counted(epochs.length, 'with')}.`);
    for (const { epoch, clients, status } of claims) {
      const match = unclaimed.get(epoch);
      if (!match) continue;
      unclaimed.delete(epoch);
      match.status = status ?? match.status;
      match.claimed();
      adoptClients(this.#room, match, clients);
    }
    // The last front stopped between placing them and telling the worker.
    for (const match of unclaimed.values()) this.#move(match);
  }

  async #lost(link: WorkerLink): Promise<void> {
    if (link.state === 'gone') return;
    link.state = 'gone';
    if (link.connection) await this.#parts.sever(link.connection);
    this.#moveAll(link, (count) => this.#parts.log.warn(`Worker ${link.id} has gone silent${count}.`));
  }

  #moveAll(link: WorkerLink, say: (count: string) => void): void {
    const matches = this.#matchesOf(link);
    say(counted(matches.length, 'and others take its'));
    for (const match of matches) this.#move(match);
  }

  #move(match: RemoteMatch): void {
    const { matches, writeQueue } = this.#room;
    const { saved } = match.checkpoints;
    try {
      const recovered = saved && recoveredFrom(saved);
      const next = matches.open({ ...match.plan, recovered });
      if (!(next instanceof RemoteMatch)) writeQueue.put({ address: match.address, placement: null });
      this.#placed.delete(match.epoch);
      squareSeats(this.#room, next, playersIn(recovered?.kept), 'failed');
      match.retire(next);
    } catch (error) {
      squareSeats(this.#room, match, [], 'failed');
      this.#close(match, error);
    }
  }

  #close(match: RemoteMatch, error: unknown): void {
    const { matches, writeQueue } = this.#room;
    this.#placed.delete(match.epoch);
    writeQueue.put({ address: match.address, checkpoint: null, placement: null });
    matches.services.closed(match.address, error);
    match.retire(undefined);
  }
}

function counted(matches: number, words: string): string {
  return matches === 0 ? '' : `, ${words} ${matches} ${matches === 1 ? 'match' : 'matches'}`;
}
