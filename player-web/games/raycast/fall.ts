// The camera of a player who has been killed: it drops to the floor, and turns to face the killer.

import type { PlayerView } from '#common/games/raycast/view.ts';
import { bearing, type Pose } from './bearing.ts';
import { EYE_HEIGHT } from './render/screen.ts';

const FALLEN_EYE = 0.17;
/** In milliseconds: the drop, the time in which the turn closes two thirds of its gap, and the whole. */
const DROP_MS = 450;
const TURN_MS = 170;
const LASTS_MS = 2400;

export class Fall {
  readonly seat: number;
  readonly killer: number;
  readonly #spawns: number;
  readonly #since: number;
  #angle: number;
  #turnedAt: number;

  constructor(victim: PlayerView, angle: number, killer: number, now: number) {
    this.seat = victim.seat;
    this.killer = killer;
    this.#spawns = victim.spawns;
    this.#angle = angle;
    this.#since = now;
    this.#turnedAt = now;
  }

  isOf({ seat, spawns }: PlayerView): boolean {
    return seat === this.seat && spawns === this.#spawns;
  }

  isUnderWay(now: number): boolean {
    return now - this.#since < LASTS_MS;
  }

  /** When `calm`, it cuts to the end. */
  view(
    { x, y }: Pose,
    players: readonly PlayerView[],
    now: number,
    calm: boolean,
  ): { angle: number; eye: number } {
    const killer = players.find(
      ({ seat, status }) => seat === this.killer && seat !== this.seat && status === 'alive',
    );
    const share = calm ? 1 : 1 - Math.exp((this.#turnedAt - now) / TURN_MS);
    this.#turnedAt = now;
    if (killer) this.#angle -= share * bearing({ x, y, angle: this.#angle }, killer);
    const dropped = calm ? 1 : Math.min(1, (now - this.#since) / DROP_MS) ** 2;
    return { angle: this.#angle, eye: EYE_HEIGHT + (FALLEN_EYE - EYE_HEIGHT) * dropped };
  }
}
