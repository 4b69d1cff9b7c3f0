// One round as this page lives it: what the scene, the HUD and the sounds all read, and where orders go in.

import { computed, effect, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { Actions, MarkBoard, type StageSize, setting } from 'sala/page';
import { affordsUpgrade, type ConquistaCommand, troopsToSend } from '#common/games/conquista/orders.ts';
import { sidesIn } from '#common/games/conquista/sides.ts';
import { TICK_RATE } from '#common/games/conquista/tuning.ts';
import type { ConquistaEvent, ConquistaView } from '#common/games/conquista/view.ts';
import { type Board, boardIn, boardOf, cityAt, type Layout, layoutOf, onMap, type Point } from './board.ts';
import { pulled } from './camera.ts';
import { type Liveries, liveriesFor } from './livery.ts';
import type { Surface } from './orders/fingers.ts';
import { EMPTY_HAND, type Gesture, type Hand, steer } from './orders/hand.ts';
import type { Action } from './orders/scheme.ts';
import { TickClock } from './tick-clock.ts';
import type { ConquistaVisit } from './types.ts';

const sendMode = setting('conquista.mode', EMPTY_HAND.mode, (mode) => mode === 1 || mode === 2 || mode === 3);

/** The room's events, and what happens on this page alone. */
export type News =
  | ConquistaEvent
  | { readonly type: 'ordered'; readonly order: ConquistaCommand }
  | { readonly type: 'selected' }
  | { readonly type: 'refused'; readonly code: string };

/** Stands in for the stage until it has been measured. */
const UNMEASURED = { width: 1280, height: 720 };

export class Campaign implements Surface {
  readonly visit: ConquistaVisit;
  readonly actions = new Actions<Action>();
  /** The visit's time, in milliseconds. */
  readonly now: () => number;
  /** Whose side is shown as blue: a player's own, or the one that a spectator follows. */
  readonly side: Signal<number | null>;
  readonly liveries: ReadonlySignal<Liveries>;
  readonly marks: MarkBoard;
  /** The next press on the map points that place out, in place of giving an order. */
  readonly marking = signal(false);
  readonly clock = new TickClock();
  /** Null until the stage has been measured. */
  readonly size = signal<StageSize | null>(null);
  readonly #board: ReadonlySignal<Board>;
  /** The view that shows every city. */
  readonly whole: ReadonlySignal<Layout> = computed(() =>
    layoutOf(this.board, this.size.value ?? UNMEASURED),
  );
  /** A closer view, which lasts as long as the whole that it is of. */
  readonly #closer = signal<{ readonly whole: Layout; readonly view: Layout } | null>(null);
  readonly #hand = signal<Hand>({ ...EMPTY_HAND, mode: sendMode.value });
  readonly hand: ReadonlySignal<Hand> = this.#hand;

  readonly #listeners = new Set<(news: News) => void>();
  readonly #names = new Map<number, string>();

  constructor(visit: ConquistaVisit, now: () => number) {
    this.visit = visit;
    this.now = now;
    this.side = signal(visit.seat);
    // The view's own list is another object after each keyframe.
    const teams = computed(() => JSON.stringify(visit.snapshot.value.state.teams ?? []));
    this.liveries = computed(() =>
      liveriesFor(teams.value === '[]' ? this.side.value : null, JSON.parse(teams.value)),
    );
    this.marks = new MarkBoard(visit, TICK_RATE);
    const board = boardOf(visit.snapshot.peek().map);
    this.#board = computed(() => boardIn(board, this.size.value ?? UNMEASURED));
  }

  /** As it lies in this window. A component that reads it, or `view`, follows it. */
  get board(): Board {
    return this.#board.value;
  }

  get view(): Layout {
    const [closer, whole] = [this.#closer.value, this.whole.value];
    return closer?.whole === whole ? closer.view : whole;
  }

  pull(from: Point, to: Point, factor: number): void {
    const whole = this.whole.peek();
    this.#closer.value = { whole, view: pulled(whole, this.view, from, to, factor) };
  }

  /** Whether the player can give the city orders now. */
  owns(city: number): boolean {
    const { seat, table } = this.visit;
    return seat !== null && table.peek().phase === 'playing' && this.state.cities[city]?.owner === seat;
  }

  /** The room's latest word. Reading it subscribes to nothing. */
  get state(): ConquistaView {
    return this.visit.snapshot.peek().state;
  }

  /** The seat whose sight the view is cut to. Null if it is the spectators', or the whole. */
  get eyes(): number | null {
    const { seat, eyes } = this.visit;
    return seat !== null && this.sideIsIn ? seat : (eyes?.peek() ?? null);
  }

  /** Whether the player, or an ally, is still in the round. */
  get sideIsIn(): boolean {
    const [{ seat }, { out, teams }, sideOf] = [this.visit, this.state, sidesIn(this.state)];
    const allies = teams?.filter((one) => sideOf(one.seat) === sideOf(seat)) ?? [];
    return seat !== null && [{ seat }, ...allies].some((one) => !out.includes(one.seat));
  }

  /**
   * Points out to the team a place on the ground, or the city there. With no place, as from a gamepad, it is the player's
   * city that the most troops are marching on.
   */
  mark(at: Point | null): void {
    const { map, state } = this.visit.snapshot.peek();
    const sideOf = sidesIn(state);
    const threat = (id: number): number =>
      state.moves.reduce(
        (sum, { to, owner, troops }) =>
          sum + (to === id && sideOf(owner) !== sideOf(this.visit.seat) ? troops : 0),
        0,
      );
    const [pressed] = state.cities
      .filter(({ id }) => this.owns(id))
      .sort((a, b) => threat(b.id) - threat(a.id));
    const place = at ? (map.cities[cityAt(this.board, at) ?? -1] ?? onMap(this.board, map, at)) : pressed;
    this.marking.value = false;
    if (place) this.marks.place(place.x, place.y);
  }

  /** Follows the match. Returns the way to stop. */
  start(): () => void {
    const { snapshot, table, refusal } = this.visit;
    const earlier = { round: snapshot.peek().round, tick: snapshot.peek().tick, refusal: refusal.peek() };
    const stops = [
      this.marks.follow(),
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
      effect(() => {
        const eyes = this.visit.eyes?.value ?? null;
        if (eyes !== null) this.side.value = eyes;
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
    if (this.eyes !== null) return;
    const sides = [null, ...[...this.#names.keys()].sort((a, b) => a - b)];
    this.side.value = sides.at((sides.indexOf(this.side.peek()) + direction) % sides.length) ?? null;
  }

  act(gesture: Gesture): void {
    if (gesture.type === 'press' && this.marking.peek()) {
      this.mark(gesture.at);
      return;
    }
    const owned = this.state.cities.map(({ id }) => id).filter((id) => this.owns(id));
    const before = this.#hand.peek();
    const { hand, orders } = steer(before, gesture, { board: this.#board.peek(), owned });
    this.#hand.value = hand;
    if (hand.mode !== before.mode) sendMode.value = hand.mode;
    if (hand.selected.some((id) => !before.selected.includes(id))) this.#tell({ type: 'selected' });
    // One poor city among many is no mistake. If all are too poor, the room says why nothing happens.
    const useful = orders.filter((order) => !this.#isInVain(order));
    for (const order of useful.length > 0 ? useful : orders.slice(0, 1)) {
      this.visit.send(order);
      this.#tell({ type: 'ordered', order });
    }
  }

  #isInVain(order: ConquistaCommand): boolean {
    const city = this.state.cities[order.type === 'send' ? order.from : order.city];
    return (
      !city ||
      (order.type === 'send' ? troopsToSend(city.population ?? 0, order.mode) < 1 : !affordsUpgrade(city))
    );
  }

  #tell(news: News): void {
    for (const listener of this.#listeners) listener(news);
  }
}
