// Where each match runs: on the least loaded worker, and at the front when there is none. It moves the
// matches of a worker that leaves or is lost, and after a restart adopts those that went on meanwhile.

import type { Refusal } from '#common/protocol/refusals.ts';
import { MAIN_TABLE, topics } from '#common/protocol/topics.ts';
import type { Host } from '../../hosting/host.ts';
import type { MatchPlan, Placer, RunningMatch } from '../../hosting/running-match.ts';
import { playersIn, recoveredFrom } from '../../keeping/kept-match.ts';
import type { StoredPlacement } from '../../store/placements.ts';
import type { Handlers } from '../exchange.ts';
import type { REPORTS, Report } from '../messages.ts';
import { desk, dossierOf, type Office } from './desk.ts';
import type { Peer } from './peer.ts';
import { RemoteMatch } from './remote-match.ts';
import { Roster, type RosterParts } from './roster.ts';
import { adoptPeople, squareSeats } from './seats.ts';

export interface CrewParts extends RosterParts, Pick<Office, 'people' | 'archive' | 'rulings'> {
  readonly chat: boolean;
}

export class Crew implements Placer {
  readonly #parts: CrewParts;
  readonly #roster: Roster;
  /** By command topic: where the last front left its matches. Forgotten at `start`. */
  readonly #inherited: Map<string, StoredPlacement>;
  readonly #placed = new Map<number, RemoteMatch>();
  #lastEpoch: number;
  #started: Office | undefined;

  constructor(parts: CrewParts, placements: readonly StoredPlacement[]) {
    this.#parts = parts;
    this.#inherited = new Map(placements.map((placement) => [topics.commands(placement), placement]));
    this.#lastEpoch = placements.reduce((last, { epoch }) => Math.max(last, epoch), 0);
    this.#roster = new Roster(parts, {
      handlersFor: (peer) => this.#handlersFor(peer),
      lost: (peer) => void this.#lost(peer),
    });
  }

  /** Call it when all has been recovered. Returns the way to stop. */
  start(office: Office): () => void {
    this.#started = office;
    // A match that has had no checkpoint yet.
    for (const placement of this.#inherited.values()) {
      if (!office.matches.find(placement)) office.matches.restore(placement, undefined);
    }
    this.#inherited.clear();
    const stops = [
      this.#roster.listen(),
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

  refusal(): Refusal | null | undefined {
    const { working } = this.#roster;
    return working.some(({ busy }) => !busy) ? null : working[0]?.busy;
  }

  place(host: Host, plan: MatchPlan): RunningMatch | undefined {
    const { archive } = this.#parts;
    const inherited = this.#inherited.get(topics.commands(plan.address));
    const peer = inherited ? this.#roster.peer(inherited.worker) : this.#leastLoaded();
    if (!peer) return undefined;
    // The time keeps epochs rising even when the store has no match left to remember the last by.
    if (!inherited) this.#lastEpoch = Math.max(this.#lastEpoch + 1, Date.now());
    const placement = inherited ?? { worker: peer.id, epoch: this.#lastEpoch, serial: 0 };
    const match = new RemoteMatch(
      { host, dossier: (id) => dossierOf(this.#parts, id) },
      plan,
      peer,
      placement,
    );
    this.#placed.set(match.epoch, match);
    if (inherited) return match;
    archive.put({ address: plan.address, placement });
    // A disk that refuses stops no game.
    void match.start(Promise.race([archive.caughtUp(), archive.flush()]));
    return match;
  }

  get #office(): Office {
    if (!this.#started) throw new Error('the crew has not been started');
    return this.#started;
  }

  #matchesOf(peer: Peer): RemoteMatch[] {
    return [...this.#placed.values()].filter((match) => match.peer === peer);
  }

  /** A busy one is the last choice, for a match that has to run somewhere. */
  #leastLoaded(): Peer | undefined {
    const loads = new Map(this.#roster.working.map((peer) => [peer, 0]));
    for (const { peer, load } of this.#placed.values()) {
      if (loads.has(peer)) loads.set(peer, (loads.get(peer) ?? 0) + load);
    }
    return [...loads].sort(
      ([one, a], [other, b]) => Number(!!one.busy) - Number(!!other.busy) || a - b,
    )[0]?.[0];
  }

  /** A move costs a countdown, so a main table waits until it is empty. Any other match ends where it is. */
  #sendMainTables(): void {
    const { matches } = this.#office;
    if (this.#roster.working.length === 0) return;
    for (const match of matches.all) {
      if (match.remote || match.address.match !== MAIN_TABLE || match.listing.players > 0) continue;
      matches.restore(match.address, undefined);
    }
  }

  #handlersFor(peer: Peer): Handlers<typeof REPORTS> {
    const owned = (epoch: number): RemoteMatch | undefined => {
      const match = this.#placed.get(epoch);
      return match?.peer === peer ? match : undefined;
    };
    return {
      ...desk(() => this.#office, owned),
      hello: (claims) => this.#hello(peer, claims),
      busy: (refusal) => {
        peer.busy = refusal;
      },
      closed: async ({ epoch, fault }) => {
        const match = owned(epoch);
        if (match)
          this.#close(match, fault === undefined ? undefined : Object.assign(new Error(), { stack: fault }));
        await this.#parts.archive.caughtUp();
        return null;
      },
      leave: async () => {
        peer.state = 'gone';
        this.#moveAll(peer, (count) => this.#parts.log.info(`Worker ${peer.id} has left${count}.`));
        await this.#parts.archive.caughtUp();
        return null;
      },
    };
  }

  #hello(peer: Peer, claims: Report<'hello'>): void {
    const unclaimed = new Map(this.#matchesOf(peer).map((match) => [match.epoch, match]));
    const epochs = claims.map(({ epoch }) => epoch).filter((epoch) => unclaimed.has(epoch));
    peer.worker.tell('welcome', { epochs, chat: this.#parts.chat });
    peer.state = 'working';
    this.#parts.log.info(`Worker ${peer.id} has joined${counted(epochs.length, 'with')}.`);
    for (const { epoch, people, standing } of claims) {
      const match = unclaimed.get(epoch);
      if (!match) continue;
      unclaimed.delete(epoch);
      match.standing = standing ?? match.standing;
      match.claimed();
      adoptPeople(this.#office, match, people);
    }
    // The last front stopped between placing them and telling the worker.
    for (const match of unclaimed.values()) this.#move(match);
  }

  async #lost(peer: Peer): Promise<void> {
    if (peer.state === 'gone') return;
    peer.state = 'gone';
    if (peer.connection) await this.#parts.sever(peer.connection);
    this.#moveAll(peer, (count) => this.#parts.log.warn(`Worker ${peer.id} has gone silent${count}.`));
  }

  #moveAll(peer: Peer, say: (count: string) => void): void {
    const matches = this.#matchesOf(peer);
    say(counted(matches.length, 'and others take its'));
    for (const match of matches) this.#move(match);
  }

  #move(match: RemoteMatch): void {
    const { matches, archive } = this.#office;
    const { saved } = match.custody;
    try {
      const recovered = saved && recoveredFrom(saved);
      const next = matches.open({ ...match.plan, recovered });
      if (!next.remote) archive.put({ address: match.address, placement: null });
      this.#placed.delete(match.epoch);
      squareSeats(this.#office, next, playersIn(recovered?.kept), 'failed');
      next.regroup?.();
      match.retire(next);
    } catch (error) {
      squareSeats(this.#office, match, [], 'failed');
      this.#close(match, error);
    }
  }

  #close(match: RemoteMatch, error: unknown): void {
    const { matches, archive } = this.#office;
    this.#placed.delete(match.epoch);
    archive.put({ address: match.address, checkpoint: null, placement: null });
    matches.host.closed(match.address, error);
    match.retire(undefined);
  }
}

function counted(matches: number, words: string): string {
  return matches === 0 ? '' : `, ${words} ${matches} ${matches === 1 ? 'match' : 'matches'}`;
}
