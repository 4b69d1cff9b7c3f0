// Turns what the hands do into inputs. It owns the angle of view, so that turning never waits for a tick.

import { wireAngle } from '#common/games/raycast/movement.ts';
import { WEAPON_NAMES, type WeaponName } from '#common/games/raycast/tuning.ts';
import type { PlayerView, RaycastInput } from '#common/games/raycast/view.ts';
import type { Controls } from '#common/netcode/pilot.ts';

const BUTTONS = ['fire', 'use'] as const;
type Button = (typeof BUTTONS)[number];
export type Move = Button | 'forward' | 'back' | 'left' | 'right' | 'turnLeft' | 'turnRight';

/** Degrees a second. A turning key starts slowly, so that a tap is fine aim, and is at full speed after `ramp`. */
const KEY_TURN = { slow: 18, fast: 190, ramp: 0.36 };

/** The degrees that a key has turned after so many milliseconds. */
function swept(ms: number): number {
  const { slow, fast, ramp } = KEY_TURN;
  const ramping = Math.min(ms / 1000, ramp);
  return slow * ramping + ((fast - slow) * ramping ** 2) / (2 * ramp) + fast * (ms / 1000 - ramping);
}

export class Steering implements Controls<RaycastInput> {
  readonly #now: () => number;
  /** How many keys and mouse buttons hold each move. */
  readonly #holds = new Map<Move, number>();
  /** Presses that have been in no input yet. */
  readonly #fresh = new Set<Move>();
  /** Buttons of the input being made. A shot is drawn as soon as it is read, so it cannot be taken back. */
  readonly #promised = new Set<Button>();
  #lastSent = new Set<Button>();
  #weapon: WeaponName | null = null;
  #angle = 0;
  #turn = { direction: 0, since: 0, swept: 0 };

  constructor(now: () => number) {
    this.#now = now;
  }

  /** Degrees, as they are at this instant. */
  get angle(): number {
    const turn = this.#turn;
    const total = swept(this.#now() - turn.since);
    this.#angle += turn.direction * (total - turn.swept);
    turn.swept = total;
    return this.#angle;
  }

  face(angle: number): void {
    this.turn(angle - this.angle);
  }

  /** Degrees to the left. */
  turn(degrees: number): void {
    this.#angle += degrees;
  }

  press(move: Move): void {
    this.#fresh.add(move);
    this.#hold(move, 1);
  }

  release(move: Move): void {
    this.#hold(move, -1);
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
    const axis = (move: Move): number => Number(this.#held(move) || this.#fresh.has(move));
    for (const button of BUTTONS) {
      // The room sees a second press only if an input without it lies between the two.
      const down = this.#fresh.has(button) ? !this.#lastSent.has(button) : this.#held(button);
      if (down) this.#promised.add(button);
    }
    return {
      forward: axis('forward') - axis('back'),
      strafe: axis('right') - axis('left'),
      angle: wireAngle(this.angle),
      fire: this.#promised.has('fire'),
      use: this.#promised.has('use'),
      weapon: this.#weapon,
    };
  }

  sent(): void {
    const waiting = BUTTONS.filter((button) => this.#fresh.has(button) && this.#lastSent.has(button));
    this.#lastSent = new Set(this.#promised);
    this.#promised.clear();
    this.#fresh.clear();
    for (const button of waiting) this.#fresh.add(button);
    this.#weapon = null;
  }

  #held(move: Move): boolean {
    return (this.#holds.get(move) ?? 0) > 0;
  }

  #hold(move: Move, change: 1 | -1): void {
    this.#holds.set(move, Math.max(0, (this.#holds.get(move) ?? 0) + change));
    const direction = Number(this.#held('turnLeft')) - Number(this.#held('turnRight'));
    if (direction === this.#turn.direction) return;
    this.#angle = this.angle;
    this.#turn = { direction, since: this.#now(), swept: 0 };
  }
}
