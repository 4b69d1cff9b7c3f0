// Turns what the hands do into inputs. It owns the angle of view, so that turning never waits for a tick.

import { type Actions, type Controls, Latch } from 'sala/page';
import { wireAngle } from '#common/games/raycast/movement.ts';
import { WEAPON_NAMES, type WeaponName } from '#common/games/raycast/tuning.ts';
import type { PlayerView, RaycastInput } from '#common/games/raycast/view.ts';
import { type Action, degreesPerSecond } from './scheme.ts';

/** Degrees a second. A turning key starts slowly, so that a tap is fine aim, and is at full speed after `ramp`. */
const KEY_TURN = { slow: 18, fast: 190, ramp: 0.36 };

/** The degrees that a key has turned after so many milliseconds. */
function swept(ms: number): number {
  const { slow, fast, ramp } = KEY_TURN;
  const ramping = Math.min(ms / 1000, ramp);
  return slow * ramping + ((fast - slow) * ramping ** 2) / (2 * ramp) + fast * (ms / 1000 - ramping);
}

/** The share of full speed that a stick gives. Most of its travel is slow, for aiming. */
function eased(push: number): number {
  return push * (0.2 + 0.8 * Math.abs(push));
}

export class Steering implements Controls<RaycastInput> {
  readonly #now: () => number;
  readonly #latch: Latch<Action>;
  #weapon: WeaponName | null = null;
  #angle = 0;
  /** The keys' turning, and the stick's in degrees a millisecond. Both are in `#angle` up to `#counted`. */
  #key = { direction: 0, since: 0 };
  #stick = 0;
  #counted = 0;

  constructor(actions: Actions<Action>, now: () => number) {
    this.#now = now;
    this.#latch = new Latch(actions);
    actions.listen(() => {
      this.#angle = this.angle;
      const direction = actions.amount('turnLeft') - actions.amount('turnRight');
      if (direction !== this.#key.direction) this.#key = { direction, since: this.#counted };
      this.#stick =
        (eased(actions.amount('lookLeft') - actions.amount('lookRight')) * degreesPerSecond()) / 1000;
    });
  }

  /** Degrees, as they are at this instant. */
  get angle(): number {
    const [before, now] = [this.#counted, this.#now()];
    const { direction, since } = this.#key;
    this.#angle += direction * (swept(now - since) - swept(before - since)) + this.#stick * (now - before);
    this.#counted = now;
    return this.#angle;
  }

  face(angle: number): void {
    this.turn(angle - this.angle);
  }

  /** Degrees to the left. */
  turn(degrees: number): void {
    this.#angle += degrees;
  }

  choose(weapon: WeaponName): void {
    this.#weapon = weapon;
  }

  /** Chooses the next or the previous of a player's weapons. */
  cycle({ weapons, chosen }: Pick<PlayerView, 'weapons' | 'chosen'>, step: 1 | -1): void {
    const owned = WEAPON_NAMES.filter((name) => weapons.includes(name));
    this.#weapon = owned.at((owned.indexOf(this.#weapon ?? chosen) + step) % owned.length) ?? null;
  }

  read(): RaycastInput {
    const latch = this.#latch;
    return {
      forward: latch.axis('back', 'forward'),
      strafe: latch.axis('left', 'right'),
      angle: wireAngle(this.angle),
      fire: latch.button('fire'),
      use: latch.button('use'),
      weapon: this.#weapon,
    };
  }

  sent(): void {
    this.#latch.sent();
    this.#weapon = null;
  }
}
