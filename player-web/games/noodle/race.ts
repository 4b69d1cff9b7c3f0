// A round as this page lives it: a pilot for each ninja that is steered here, and from them each frame's shot.

import { computed, effect } from '@preact/signals';
import { type Actions, bindScheme, Pilot, type PlayProps, reducedMotion } from 'sala/page';
import { movement, type NoodleMovement } from '#common/games/noodle/movement.ts';
import { scrollAt } from '#common/games/noodle/scroll.ts';
import { TICK_RATE } from '#common/games/noodle/tuning.ts';
import type { NoodleEvent } from '#common/games/noodle/view.ts';
import { CameraClock } from './camera.ts';
import { type Action, type Player, scheme } from './controls/scheme.ts';
import { Steering } from './controls/steering.ts';
import type { Runner, Shot } from './shot.ts';
import type { NoodlePageTypes } from './types.ts';

type Seats = Pick<PlayProps<NoodlePageTypes>, 'visit' | 'guest' | 'now'>;

interface Driver {
  readonly seat: number | null;
  readonly pilot: Pilot<NoodleMovement>;
  readonly steering: Steering;
}

export class Race {
  readonly #seats: Seats;
  readonly #drivers: readonly [Driver, ...Driver[]];
  readonly #camera = new CameraClock(TICK_RATE);
  /** Kept, since a player who leaves is gone from the table but not from the street. */
  readonly #names = new Map<number, string>();
  readonly #stopListening: () => void;
  #drawnAt: number;
  #endedAt: number | undefined;

  constructor(seats: Seats, actions: Actions<Action>) {
    const { visit, guest, now } = seats;
    const driver = (seated: typeof visit, ...players: Player[]): Driver => ({
      seat: seated.seat,
      pilot: new Pilot(movement, seated, now),
      steering: new Steering(actions, ...players),
    });
    this.#seats = seats;
    this.#drawnAt = now();
    this.#camera.tick = visit.snapshot.peek().tick;
    this.#drivers = guest ? [driver(visit, 0), driver(guest, 1)] : [driver(visit, 0, 1)];

    // Once it is over, Enter and the arrows belong to the result's buttons.
    const steering = computed(() => visit.seat !== null && visit.table.value.phase !== 'finished');
    this.#stopListening = effect(() => (steering.value ? bindScheme(scheme, actions) : undefined));
  }

  stop(): void {
    this.#stopListening();
    for (const { pilot } of this.#drivers) pilot.stop();
  }

  /** Call it once a frame: it also sends the inputs. */
  frame(): { shot: Shot; events: readonly NoodleEvent[]; cut: boolean } {
    const { visit, now } = this.#seats;
    const latest = visit.snapshot.peek();
    const [first, ...others] = this.#drivers;
    const frame = first.pilot.frame(first.steering);
    const avatars = [frame.avatar, ...others.map(({ pilot, steering }) => pilot.frame(steering).avatar)];
    const time = now();
    const { phase, players, result } = latest.table;
    for (const { seat, name } of players) this.#names.set(seat, name);

    // A player is ahead of the room, and so gets its latest word. A spectator's all comes at one pace.
    const seated = visit.seat !== null;
    const state = seated && result ? latest.state : frame.state;
    if (phase === 'countdown') this.#camera.tick = latest.tick;
    else if (!state.ending || !seated) this.#camera.follow(frame.avatarTick, (time - this.#drawnAt) / 1000);
    if (state.ending && Math.abs(this.#camera.tick - latest.tick) > TICK_RATE / 2)
      this.#camera.tick = latest.tick;
    this.#drawnAt = time;
    this.#endedAt = state.ending ? (this.#endedAt ?? time) : undefined;

    const runners = state.players.map(
      (ninja): Runner => ({
        ...(avatars.find((avatar) => avatar?.seat === ninja.seat) ?? ninja),
        name: this.#names.get(ninja.seat) ?? '',
        mine: this.#drivers.some(({ seat }) => seat === ninja.seat),
      }),
    );
    const over = this.#endedAt === undefined ? null : (time - this.#endedAt) / 1000;
    const shot: Shot = {
      course: latest.map,
      state,
      runners: runners.sort((a, b) => Number(a.mine) - Number(b.mine)),
      sumashu: seated ? latest.state.sumashu : state.sumashu,
      tick: this.#camera.tick,
      scroll: scrollAt(this.#camera.tick),
      seconds: time / 1000,
      over,
      winner: result?.winner ?? null,
      calm: reducedMotion.peek(),
    };
    return { shot, events: frame.events, cut: frame.cut };
  }
}
