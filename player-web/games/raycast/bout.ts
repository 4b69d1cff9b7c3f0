// One round as this page lives it: the netcode, whose eyes it is seen through, and the news that follows.

import { batch, computed, type ReadonlySignal, type Signal, signal } from '@preact/signals';
import { Actions, MarkBoard, Pilot, reducedMotion } from 'sala/page';
import { layoutOf } from '#common/games/raycast/layout.ts';
import { movement, type RaycastMovement } from '#common/games/raycast/movement.ts';
import { areAllies } from '#common/games/raycast/state.ts';
import { TICK_RATE } from '#common/games/raycast/tuning.ts';
import type { PlayerView, RaycastEvent, RaycastView } from '#common/games/raycast/view.ts';
import { floorAhead, type Grounds, opponentAhead } from './ahead.ts';
import type { Pose } from './bearing.ts';
import type { Action } from './controls/scheme.ts';
import { Steering } from './controls/steering.ts';
import { Director } from './director.ts';
import { Fall } from './fall.ts';
import { text } from './hud/text.ts';
import { concerns, Footfalls, HandWatch, type News } from './news.ts';
import { EYE_HEIGHT } from './render/screen.ts';
import type { RaycastVisit } from './types.ts';

/** News that has waited longer for a frame, as in a hidden tab, is not told. */
const STALE_TICKS = TICK_RATE / 2;

/** One frame's worth of the round. */
export interface Moment {
  /** The visit's time, in milliseconds. */
  readonly now: number;
  readonly tick: number;
  readonly state: RaycastView;
  readonly ground: Grounds;
  /** Those that `state` has just passed. */
  readonly events: readonly RaycastEvent[];
  /** Whose eyes it is seen through. Undefined from above. */
  readonly subject: PlayerView | undefined;
  readonly camera: Pose & { readonly eye: number };
  /** Who killed the subject, while they lie dead. */
  readonly killer: number | undefined;
}

/** What has taken hold of the game. After Escape nothing has, and Tab moves the focus again. */
type Grip = 'none' | 'mouse' | 'keys' | 'escaped';

export class Bout {
  readonly visit: RaycastVisit;
  readonly actions = new Actions<Action>();
  readonly steering = new Steering(this.actions, () => performance.now());
  readonly director = new Director();
  readonly marks: MarkBoard;
  readonly grip = signal<Grip>('none');
  readonly scoresShown = signal(false);
  readonly moment: Signal<Moment>;
  /** True for a spectator, and for a player who is out once they have seen who did it. */
  readonly watching: Signal<boolean>;
  readonly over: ReadonlySignal<boolean>;

  readonly #now: () => number;
  readonly #pilot: Pilot<RaycastMovement>;
  readonly #stopFollowing: () => void;
  readonly #stopMarks: () => void;
  readonly #listeners = new Set<(news: News) => void>();
  #hands = new HandWatch();
  #footfalls = new Footfalls();
  #ownNews: { readonly tick: number; readonly event: RaycastEvent }[] = [];
  #fall: Fall | undefined;

  constructor(visit: RaycastVisit, now: () => number) {
    const { tick, state } = visit.snapshot.peek();
    const camera = { x: 0, y: 0, angle: 0, eye: EYE_HEIGHT };
    this.visit = visit;
    this.#now = now;
    this.moment = signal({
      now: now(),
      tick,
      state,
      ground: this.#groundOf(state),
      events: [],
      subject: undefined,
      camera,
      killer: undefined,
    });
    this.watching = signal(visit.seat === null);
    this.over = computed(() => visit.table.value.phase === 'finished');
    this.#pilot = new Pilot(movement, visit, now);

    this.marks = new MarkBoard(visit, TICK_RATE);
    this.#stopMarks = this.marks.follow();

    let life: string | undefined;
    this.#stopFollowing = visit.snapshot.subscribe(({ round, tick, state, events }) => {
      const own = state.players.find(({ seat }) => seat === visit.seat);
      if (!own) return;
      if (life !== `${round} ${own.spawns}`) this.steering.face(own.angle);
      life = `${round} ${own.spawns}`;
      this.#ownNews = [
        ...this.#ownNews.filter((news) => Math.abs(tick - news.tick) < STALE_TICKS),
        ...events.filter((event) => concerns(event, own.seat)).map((event) => ({ tick, event })),
      ];
    });
  }

  stop(): void {
    this.#pilot.stop();
    this.#stopFollowing();
    this.#stopMarks();
  }

  /** Returns the way to stop. */
  listen(listener: (news: News) => void): () => void {
    this.#listeners.add(listener);
    return () => this.#listeners.delete(listener);
  }

  nameOf(seat: number): string {
    return this.visit.table.value.players.find((player) => player.seat === seat)?.name ?? text().formerPlayer;
  }

  /** Points out to the team the opponent under the crosshair, or else the floor before the wall ahead. */
  mark(): void {
    const { ground, camera, state, subject } = this.moment.peek();
    if (!subject) return;
    const opponents = state.players.filter((player) => !areAllies(player, subject));
    const { x, y } = opponentAhead(ground, camera, opponents) ?? floorAhead(ground, camera);
    this.marks.place(x, y);
  }

  /** Call it once a frame. It sends the inputs that are due. */
  advance(): Moment {
    const now = this.#now();
    const { tick, state, events, avatar, cut } = this.#pilot.frame(this.steering);
    if (cut) this.#forget();
    // What is pressed during the countdown is not kept for the start.
    if (!avatar) this.steering.sent();
    const { seat } = this.visit;
    const own = avatar ?? this.visit.snapshot.peek().state.players.find((player) => player.seat === seat);
    const news = [
      ...this.#ownNews.splice(0).map(({ event }) => event),
      ...events.filter((event) => !concerns(event, seat)),
    ];
    this.#noteFall(news, now);

    const falling = this.#fall?.isUnderWay(now) ?? false;
    // Someone who is out watches their allies. With none, they have nobody to watch until they are sent the spectators' view.
    const others = state.players.filter((player) => player.seat !== seat);
    const allies = others.filter((player) => own && areAllies(player, own) && player.status !== 'out');
    const unsent = allies.length === 0 && state.players.length < state.scores?.length;
    const lying = falling || this.over.peek() || unsent;
    const playing = own && (own.status !== 'out' || (this.#fall?.isOf(own) && lying));
    const eyes = this.visit.eyes?.peek() ?? null;
    if (eyes !== null) this.director.keepTo(eyes);
    const subject = playing
      ? own
      : this.director.choose(allies.length > 0 ? allies : others, falling, this.#fall?.killer);
    const moment = {
      now,
      tick,
      state,
      ground: this.#groundOf(state),
      events,
      subject,
      ...this.#viewOf(subject, state, now),
    };

    batch(() => {
      this.moment.value = moment;
      this.watching.value = !playing;
      const walkers = own ? [own, ...others] : others;
      for (const item of [...this.#hands.notice(subject, now), ...news, ...this.#footfalls.notice(walkers)]) {
        for (const listener of this.#listeners) listener(item);
      }
    });
    return moment;
  }

  #groundOf({ doors }: RaycastView): Grounds {
    return { layout: layoutOf(this.visit.snapshot.peek().map), doors };
  }

  #forget(): void {
    this.#ownNews = [];
    this.#hands = new HandWatch();
    this.#footfalls = new Footfalls();
    this.#fall = undefined;
  }

  #noteFall(news: readonly RaycastEvent[], now: number): void {
    const { subject, camera } = this.moment.peek();
    for (const event of news) {
      if (event.type !== 'killed' || event.seat !== subject?.seat) continue;
      this.#fall = new Fall(subject, camera.angle, event.by, now);
    }
  }

  #viewOf(
    subject: PlayerView | undefined,
    state: RaycastView,
    now: number,
  ): Pick<Moment, 'camera' | 'killer'> {
    if (!subject) return { camera: this.moment.peek().camera, killer: undefined };
    const { x, y, seat, status } = subject;
    const fall = this.#fall;
    if (status !== 'alive' && fall?.isOf(subject)) {
      const view = fall.view(subject, state.players, now, reducedMotion.peek());
      return { camera: { x, y, ...view }, killer: fall.killer };
    }
    const angle = seat === this.visit.seat ? this.steering.angle : subject.angle;
    return { camera: { x, y, angle, eye: EYE_HEIGHT }, killer: undefined };
  }
}
