// The address bar says where the player wants to be, and this takes the client there. Links, Back and
// Forward therefore all work in the same way.

import { batch, effect, type ReadonlySignal, signal, untracked } from '@preact/signals';
import { sounds } from '#assets/shell/sounds.ts';
import type { Client } from '#common/client/client.ts';
import type { Attempt } from '#common/client/line.ts';
import type { TableOptions } from '#common/protocol/commands.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import { speaker } from '#web/audio/speaker.ts';
import type { Identity } from './identity.ts';
import { watchQueue } from './queue-watch.ts';
import {
  HOME_HASH,
  isOnlooker,
  parseRoute,
  queueHash,
  type Route,
  type RoutedGame,
  seatHash,
} from './route.ts';

/** The page's own refusal: another tab or computer of this person has a seat, which would be lost. */
const ELSEWHERE: Refusal = { code: 'elsewhere', message: 'another tab has a seat' };

export class Navigation {
  readonly #route = signal<Route>({ to: 'home' });
  readonly #refusal = signal<Refusal | null>(null);
  readonly #forfeiting = signal(false);
  readonly #requeued = signal(false);

  readonly route: ReadonlySignal<Route> = this.#route;
  /** Why no seat was given at the route's table, or no place in its queue. */
  readonly refusal: ReadonlySignal<Refusal | null> = this.#refusal;
  /** The address has moved away from a running round, and the route waits for `proceed` or `stay`. */
  readonly forfeiting: ReadonlySignal<boolean> = this.#forfeiting;
  /** The route is a queue to which the room has sent the player back. */
  readonly requeued: ReadonlySignal<boolean> = this.#requeued;

  readonly #client: Client;
  readonly #games: readonly RoutedGame[];
  /** The route that the client was last sent to. */
  #followed: Route | undefined;
  #justLoaded = true;
  /** The route that is to be followed whatever another tab is doing. */
  #insisted: Route | undefined;
  #creating = false;

  constructor(client: Client, identity: Identity, games: readonly RoutedGame[]) {
    this.#client = client;
    this.#games = games;
    this.proceed();
    addEventListener('hashchange', () => this.#addressChanged());
    // A seat is held for a page that goes, but nobody should be matched with one.
    addEventListener('pagehide', () => this.#route.value.to === 'queue' && client.leave());
    addEventListener(
      'pageshow',
      ({ persisted }) => persisted && this.#route.value.to === 'queue' && this.proceed(),
    );
    watchQueue(client, { seated: () => this.#matched(), sentBack: (from) => this.#sentBack(from) });
    this.#obeyHost(identity);
    // The round has ended, or the player is out of it, while the question was open.
    effect(() => void (this.#forfeiting.value && !this.#wouldForfeit() && this.stay()));

    effect(() => {
      const route = this.#route.value;
      const named = client.name.value !== null;
      const settled = !identity.asking.value || isOnlooker(route);
      if ((route.to === 'seat' || route.to === 'queue') && !named) this.#followed = undefined;
      else if (client.link.value === 'online' && settled && route !== this.#followed) {
        untracked(() => this.#follow(route, named));
      }
    });
  }

  /** Goes where the address bar says, even if that is where the last attempt failed. */
  proceed(): void {
    batch(() => {
      this.#forfeiting.value = false;
      this.#requeued.value = false;
      this.#refusal.value = null;
      this.#route.value = parseRoute(location.hash, this.#games);
    });
  }

  /** The same, though it takes the seat or the place of another tab. With `address`, it goes to that table. */
  playHere(address?: MatchAddress): void {
    if (address && location.hash !== seatHash(address)) history.pushState(null, '', seatHash(address));
    batch(() => {
      this.proceed();
      this.#insisted = this.#route.value;
    });
  }

  stay(): void {
    const route = this.#route.value;
    this.#forfeiting.value = false;
    if (route.to === 'seat') history.pushState(null, '', seatHash(route.address));
  }

  /** Without asking, even from a running round. */
  goHome(): void {
    history.pushState(null, '', HOME_HASH);
    this.proceed();
  }

  /** Goes there, unless the player is busy with something that they would miss. */
  summon(hash: string): void {
    const route = this.#route.value;
    const visit = this.#client.visit.value;
    const idle =
      'address' in route && visit && sameMatch(visit.address, route.address) && !visit.table.value.cup;
    const free =
      'address' in route
        ? idle && !this.#wouldForfeit()
        : !['editor', 'offline', 'replay', 'code'].includes(route.to);
    if (free && !isOnlooker(route) && location.hash !== hash) location.assign(hash);
  }

  /** A press that comes while another is on its way does nothing. */
  async create(game: string, options?: TableOptions, created?: () => void): Attempt {
    if (this.#creating) return undefined;
    this.#creating = true;
    const refusal = (await this.#seatElsewhere()) ?? (await this.#client.create(game, options));
    this.#creating = false;
    if (refusal) return refusal;
    this.#showSeat('pushState');
    created?.();
    return undefined;
  }

  /** A table for two with the gentlest bot seated, so that one key starts a first game and nobody can cut in. */
  createWithBot(game: string): Attempt {
    return this.create(game, { seats: 2 }, () => this.#client.tell({ type: 'add_bot', level: 1 }));
  }

  async nextTable(like: MatchAddress): Promise<void> {
    const refusal = await this.#client.nextTable(like);
    if (!refusal) this.#showSeat('replaceState');
    else if (refusal.code !== 'offline') this.#refusal.value = refusal;
  }

  /** Brings the address to a seat that the client has already taken. */
  #showSeat(how: 'pushState' | 'replaceState'): void {
    const address = this.#client.seatedAt.value;
    if (!address) return;
    if (location.hash !== seatHash(address)) history[how](null, '', seatHash(address));
    this.#catchUp();
  }

  #obeyHost(identity: Identity): void {
    const { host, name } = this.#client;
    effect(() => {
      const route = this.#route.value;
      // A tab that was opened for a replay is no player. One that had a name before keeps it.
      identity.withheld.value = isOnlooker(route) || (route.to === 'replay' && name.peek() === null);
      if (route.to === 'queue' && !host.offers(route.game))
        this.#refusal.value = refuse('game_off', 'the game is not on offer');
    });
    // Whoever comes back starts from home, and not at the table that they were taken from.
    let hadName = false;
    effect(() => {
      const [barred, named] = [host.barred.value, name.value !== null];
      const route = this.#route.peek();
      const taken = hadName && !named && (barred || this.#client.account.person.peek() === null);
      hadName = named;
      if ((taken || barred === 'removed') && ('address' in route || route.to === 'queue'))
        untracked(() => this.goHome());
    });
    host.dealt.subscribe((address) => {
      if (!address) return;
      if (isOnlooker(this.#route.value)) {
        void this.#client.leave().then(() => this.proceed());
        return;
      }
      identity.keep(name.value ?? '');
      if (this.#route.value.to !== 'queue') speaker.play(sounds.matched);
      this.#showSeat('pushState');
    });
  }

  #matched(): void {
    if (this.#route.value.to !== 'queue') return;
    speaker.play(sounds.matched);
    this.#showSeat('replaceState');
  }

  #sentBack(from: MatchAddress): void {
    const route = this.#route.value;
    if (route.to !== 'seat' || !sameMatch(route.address, from)) return;
    history.replaceState(null, '', queueHash(from.game, this.#client.queuedAs));
    this.#catchUp();
    this.#requeued.value = !this.#client.queuedAs.ladder;
  }

  /** Takes the route from the address, where the client is already. */
  #catchUp(): void {
    batch(() => {
      this.proceed();
      this.#followed = this.#route.value;
    });
  }

  #wouldForfeit(): boolean {
    const visit = this.#client.visit.value;
    if (!visit || visit.seat === null) return false;
    const { table, state } = visit.snapshot.value;
    const game = this.#games.find(({ id }) => id === table.game);
    const team = table.players.find(({ seat }) => seat === visit.seat)?.team ?? null;
    const side = table.players.filter((one) => (team === null ? one.seat === visit.seat : one.team === team));
    const out = side.every(({ seat }) => game?.isOut?.(state, seat));
    return (table.phase === 'playing' || table.resuming) && !out;
  }

  #addressChanged(): void {
    const seat = this.#client.seatedAt.value;
    const next = parseRoute(location.hash, this.#games);
    if (seat && this.#wouldForfeit())
      this.#forfeiting.value = !(next.to === 'seat' && sameMatch(next.address, seat));
    else this.proceed();
  }

  /** A tab that has been closed is in nobody's way. */
  async #seatElsewhere(): Attempt {
    const { elsewhere } = this.#client.account;
    if (elsewhere.value) await this.#client.refresh();
    return elsewhere.value?.connected ? ELSEWHERE : undefined;
  }

  async #take(route: Route, move: () => Attempt): Attempt {
    const inTheWay = this.#client.account.elsewhere.value && route !== this.#insisted;
    const refusal = inTheWay ? await this.#seatElsewhere() : undefined;
    return refusal ?? (route === this.#route.value ? move() : undefined);
  }

  #follow(route: Route, named: boolean): void {
    // Only the welcome tells whether a seat is being held.
    const returning = this.#justLoaded && (route.to === 'home' || route.to === 'cup');
    if (returning && !named) return;
    const elsewhere = this.#client.account.elsewhere.value;
    const seat = this.#client.seatedAt.value ?? (elsewhere?.connected ? null : elsewhere);
    const held = returning ? seat : null;
    this.#justLoaded = false;
    this.#followed = route;

    if (held) {
      history.pushState(null, '', seatHash(held));
      this.proceed();
    } else if (route.to === 'seat') {
      void this.#await(
        route,
        this.#take(route, () => this.#client.join(route.address)),
      );
    } else if (route.to === 'queue') {
      void this.#await(
        route,
        this.#take(route, () => this.#client.queue(route.game, { teams: route.teams, ladder: route.ladder })),
      );
    } else if (route.to === 'watch') {
      void this.#client.watch(route.address);
    } else {
      void this.#client.leave();
    }
  }

  async #await(route: Route, attempt: Attempt): Promise<void> {
    const refusal = await attempt;
    if (!refusal || route !== this.#route.value) return;
    if (refusal.code === 'offline') {
      this.#followed = undefined;
    } else {
      this.#refusal.value = refusal;
      await this.#client.leave();
    }
  }
}
