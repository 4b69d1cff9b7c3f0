// One round as this page lives it: what the scene, the HUD and the sounds all read, and where orders go in.

import { computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { type ConquistaCommand, troopsToSend } from '#common/games/conquista/orders.ts';
import type { ConquistaEvent, ConquistaView } from '#common/games/conquista/view.ts';
import type { StageSize } from '#web/stage/size.ts';
import { type Board, boardOf, type Layout, layoutOf } from './board.ts';
import { EMPTY_HAND, type Gesture, type Hand, steer } from './orders/hand.ts';
import { TickClock } from './tick-clock.ts';
import type { ConquistaVisit } from './types.ts';

/** The room's events, and what happens on this page alone. */
export type News =
  | ConquistaEvent
  | { readonly type: 'ordered'; readonly order: ConquistaCommand }
  | { readonly type: 'selected' }
  | { readonly type: 'refused'; readonly code: string };

export class Campaign {
  readonly visit: ConquistaVisit;
  readonly board: Board;
  /** The visit's time, in milliseconds. */
  readonly now: () => number;
  /** Whose side is shown as blue: a player's own, or the one that a spectator follows. */
  readonly side: Signal<number | null>;
  readonly clock = new TickClock();
  /** Null until the stage has been measured. */
  readonly size = signal<StageSize | null>(null);
  readonly layout: ReadonlySignal<Layout | null> = computed(
    () => this.size.value && layoutOf(this.board, this.size.value),
  );
  readonly #hand = signal(EMPTY_HAND);
  readonly hand: ReadonlySignal<Hand> = this.#hand;

  readonly #listeners = new Set<(news: News) => void>();
  readonly #names = new Map<number, string>();

  constructor(visit: ConquistaVisit, now: () => number) {
    this.visit = visit;
    this.now = now;
    this.side = signal(visit.seat);
    this.board = boardOf(visit.snapshot.peek().map);
  }

  /** The room's latest word. Reading it subscribes to nothing. */
  get state(): ConquistaView {
    return this.visit.snapshot.peek().state;
  }

  /** Follows the match. Returns the way to stop. */
  start(): () => void {
    const { snapshot, table, refusal } = this.visit;
    const earlier = { round: snapshot.peek().round, tick: snapshot.peek().tick, refusal: refusal.peek() };
    const stops = [
      table.subscribe(({ players }) => {
        for (const { seat, name } of players) this.#names.set(seat, name);
      }),
      snapshot.subscribe(({ round, tick, events, table: { phase } }) => {
        const standing = round !== earlier.round || phase === 'countdown';
        if (standing) this.clock.hold(tick);
        const fresh = !standing && this.clock.heard(tick, this.now()) && !document.hidden;
        if (fresh && tick !== earlier.tick) for (const event of events) this.#tell(event);
        earlier.round = round;
        earlier.tick = tick;
        this.act({ type: 'wait', time: performance.now() });
      }),
      refusal.subscribe((latest) => {
        if (latest && latest !== earlier.refusal) this.#tell({ type: 'refused', code: latest.code });
      }),
    ];
    return () => {
      for (const stop of stops) stop();
    };
  }

  /** Only what is happening now is told: nothing from a backlog or a hidden tab. Returns the way to stop. */
  listen(listener: (news: News) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  /** Also of a player who has since left the table. */
  nameOf(seat: number): string | undefined {
    return this.#names.get(seat);
  }

  /** For a spectator: on to the next side or back to the previous, by way of none. */
  follow(direction: 1 | -1): void {
    const sides = [null, ...[...this.#names.keys()].sort((a, b) => a - b)];
    this.side.value = sides.at((sides.indexOf(this.side.peek()) + direction) % sides.length) ?? null;
  }

  act(gesture: Gesture): void {
    const { seat, table } = this.visit;
    const commanding = seat !== null && table.peek().phase === 'playing';
    const owned = this.state.cities.filter(({ owner }) => commanding && owner === seat).map(({ id }) => id);
    const before = this.#hand.peek();
    const { hand, orders } = steer(before, gesture, { board: this.board, owned });
    this.#hand.value = hand;
    if (hand.selected.some((id) => !before.selected.includes(id))) this.#tell({ type: 'selected' });
    // One empty city among many is no mistake. If all are empty, the room says why nothing happens.
    const useful = orders.filter((order) => !this.#sendsNobody(order));
    for (const order of useful.length > 0 ? useful : orders.slice(0, 1)) {
      this.visit.send(order);
      this.#tell({ type: 'ordered', order });
    }
  }

  #sendsNobody(order: ConquistaCommand): boolean {
    return (
      order.type === 'send' && troopsToSend(this.state.cities[order.from]?.population ?? 0, order.mode) < 1
    );
  }

  #tell(news: News): void {
    for (const listener of this.#listeners) listener(news);
  }
}
