// Tells pages what has changed in the lobby. Every byte goes to every page, so the feed has one budget for
// all of them: when more changes than it can carry, the changes wait and merge.

import { randomBytes } from 'node:crypto';
import type { Bus } from '#common/protocol/bus.ts';
import type { ListingChange, LobbyChange, LobbySnapshot } from '#common/protocol/lobby.ts';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import { type MatchAddress, matchKey, topics } from '#common/protocol/topics.ts';
import type { MatchListing } from '#common/protocol/view.ts';
import type { Client, Clients } from '../people/clients.ts';
import type { Clock } from '../scheduler.ts';
import { PublishedList } from './published-list.ts';

const CHECKS_A_SECOND = 10;
/** An empty change goes out after this long without another, and shows a page that it has missed the last. */
const HEARTBEAT_MS = 5000;
/** These three are for all the pages together. */
const BYTES_A_SECOND = 1_500_000;
const BURST_BYTES = 12_000_000;
const MESSAGES_A_SECOND = 2000;
/** Fewer pages count as this many, which bounds what any one of them is sent. */
const LEAST_AUDIENCE = 200;
/** The topic, the framing and the numbers of a message. */
const ENVELOPE_BYTES = 100;

export class ChangeFeed {
  readonly #bus: Bus;
  readonly #clients: Clients;
  readonly #listings: () => MatchListing[];
  readonly #budget: TokenBucket;
  readonly #epoch = randomBytes(6).toString('base64url');
  readonly #matches = new PublishedList<MatchListing>(matchKey, sameListing);
  readonly #names = new PublishedList<string>((name) => name, Object.is);
  /** Those who have asked for a snapshot, since a bus cannot count its subscribers. */
  readonly #followers = new Set<Client>();
  #seq = 0;
  #sentAt = -Infinity;
  /** The lists are not kept up while nobody listens. */
  #stale = true;
  #snapshot: Uint8Array | undefined;

  constructor(bus: Bus, clock: Clock, clients: Clients, listings: () => MatchListing[]) {
    this.#bus = bus;
    this.#clients = clients;
    this.#listings = listings;
    this.#budget = new TokenBucket(BYTES_A_SECOND, BURST_BYTES, clock.now);
    clock.every(CHECKS_A_SECOND, (now) => this.#check(now));
  }

  /** The JSON of the lists to which the next change applies. It is built once for all who ask. */
  snapshotFor(client: Client): Uint8Array {
    if (this.#stale || this.#followers.size === 0) this.#reset();
    this.#followers.add(client);
    this.#snapshot ??= Buffer.from(
      JSON.stringify({
        type: 'lobby',
        epoch: this.#epoch,
        seq: this.#seq,
        matches: this.#matches.entries,
        online: this.#names.entries,
      } satisfies LobbySnapshot),
    );
    return this.#snapshot;
  }

  /** It skips a number, so that anyone who was following asks again. */
  #reset(): void {
    this.#matches.reset(this.#listings());
    this.#names.reset(this.#clients.online());
    this.#stale = false;
    this.#seq++;
    this.#snapshot = undefined;
  }

  #check(now: number): void {
    if (!this.#bus.mayHaveListeners(topics.lobbyChanges)) {
      this.#stale = true;
      this.#followers.clear();
      return;
    }
    if (this.#stale) this.#reset();
    const audience = Math.max(LEAST_AUDIENCE, this.#countAudience());
    const rested = Math.round(now - this.#sentAt);
    if (rested < (1000 * audience) / MESSAGES_A_SECOND) return;

    const hasRoomAfter = (bytes: number): boolean => this.#budget.spend(bytes * audience, now) === 0;
    const changes = hasRoomAfter(0) ? this.#takeChanges(hasRoomAfter) : {};
    if (Object.keys(changes).length === 0 && rested < HEARTBEAT_MS) return;
    this.#budget.spend(ENVELOPE_BYTES * audience, now);
    this.#sentAt = now;
    this.#snapshot = undefined;
    const message: LobbyChange = { epoch: this.#epoch, seq: ++this.#seq, ...changes };
    this.#bus.publish(topics.lobbyChanges, JSON.stringify(message));
  }

  /** A page stops following while it has a seat. */
  #countAudience(): number {
    let count = 0;
    for (const client of this.#followers) {
      if (this.#clients.get(client.id) !== client) this.#followers.delete(client);
      else if (!client.seatedAt && this.#clients.isOnline(client)) count++;
    }
    return count;
  }

  /** From the two lists by turns, so that neither can crowd the other out. */
  #takeChanges(hasRoomAfter: (bytes: number) => boolean): Partial<LobbyChange> {
    this.#matches.update(this.#listings());
    this.#names.update(this.#clients.online());
    const matches: ListingChange[] = [];
    const closed: MatchAddress[] = [];
    const arrived: string[] = [];
    const left: string[] = [];
    let bytes: number;
    function add<T>(list: T[], entry: T): void {
      list.push(entry);
      bytes += Buffer.byteLength(JSON.stringify(entry)) + 1;
    }
    do {
      bytes = 0;
      const [match, name] = [this.#matches.take(), this.#names.take()];
      if (match?.after) add(matches, changedFields(match.before, match.after));
      else if (match?.before) add(closed, { game: match.before.game, match: match.before.match });
      if (name?.after) add(arrived, name.after);
      else if (name?.before) add(left, name.before);
    } while (bytes > 0 && hasRoomAfter(bytes));
    const lists = Object.entries({ matches, closed, arrived, left });
    return Object.fromEntries(lists.filter(([, list]) => list.length > 0));
  }
}

function sameListing(a: MatchListing, b: MatchListing): boolean {
  let field: keyof MatchListing;
  for (field in a) if (a[field] !== b[field]) return false;
  return a.paused === b.paused;
}

function changedFields(before: MatchListing | undefined, after: MatchListing): ListingChange {
  const fields = Object.entries({ ...(before?.paused && { paused: false }), ...after });
  const changed = fields.filter(([field, value]) => value !== before?.[field as keyof MatchListing]);
  return { game: after.game, match: after.match, ...Object.fromEntries(changed) };
}
