// Makes each Action one numbered input. The match drops inputs that come too far ahead of their tick,
// so only a few are out at a time, and the rest wait here.

import { wireAngle } from '#common/games/raycast/movement.ts';
import { weaponInHand } from '#common/games/raycast/trigger.ts';
import { TICK_RATE, type WeaponName } from '#common/games/raycast/tuning.ts';
import { inputFields, type PlayerView, type RaycastInput } from '#common/games/raycast/view.ts';
import { InputPackets, type NumberedInput } from '#common/netcode/input-packet.ts';
import type { Moment } from './changes.ts';

const TURN_DEGREES = 5;
/** What a seat's input queue holds even when it has no credit. */
const MAX_UNACKNOWLEDGED = 4;
/** Enough for any turn that is sent all at once. More would only be lag. */
const MAX_WAITING = 2 * TICK_RATE;

const AT_REST = { forward: 0, strafe: 0, fire: false, use: false, weapon: null } as const;
const ACTIONS: ReadonlyMap<number, (avatar: PlayerView) => Partial<RaycastInput>> = new Map([
  [1, ({ angle }: PlayerView): Partial<RaycastInput> => ({ angle: wireAngle(angle - TURN_DEGREES) })],
  [2, ({ angle }) => ({ angle: wireAngle(angle + TURN_DEGREES) })],
  [3, () => ({ forward: 1 })],
  [4, () => ({ forward: -1 })],
  [6, () => ({ fire: true })],
  [7, () => ({ use: true })],
  [10, (avatar) => ({ weapon: nextWeapon(avatar) })],
]);

const packets = new InputPackets(inputFields);

export class Controls {
  readonly #seat: number;
  #waiting: number[] = [];
  #unacknowledged: NumberedInput<RaycastInput>[] = [];
  #round: number | undefined;
  #number = 0;

  constructor(seat: number) {
    this.#seat = seat;
  }

  push(action: number): void {
    if (ACTIONS.has(action) && this.#waiting.length < MAX_WAITING) this.#waiting.push(action);
  }

  /** The packets to send now. Whatever is asked while the player cannot act is forgotten. */
  due({ table, round, tick, state, acks }: Moment): Uint8Array[] {
    const avatar = state.players.find(({ seat }) => seat === this.#seat);
    if (table.phase !== 'playing' || table.paused || avatar?.status !== 'alive') {
      this.#waiting = [];
      return [];
    }
    const acknowledged = acks.find(({ seat }) => seat === this.#seat)?.input ?? 0;
    this.#number = Math.max(round === this.#round ? this.#number : 0, acknowledged);
    this.#round = round;
    // One that a second has not acknowledged was lost.
    this.#unacknowledged = this.#unacknowledged.filter(
      (sent) => sent.round === round && sent.number > acknowledged && tick - sent.seen < TICK_RATE,
    );

    return this.#waiting.splice(0, MAX_UNACKNOWLEDGED - this.#unacknowledged.length).map((action) => {
      const expected = this.#unacknowledged.reduce(afterInput, avatar);
      const input = { ...AT_REST, angle: expected.angle, ...ACTIONS.get(action)?.(expected) };
      const numbered = { round, number: ++this.#number, seen: tick, input };
      this.#unacknowledged.push(numbered);
      return packets.encode(numbered);
    });
  }
}

/** Turning and changing weapon are relative, so each builds on those that are still on their way. */
function afterInput(avatar: PlayerView, { input }: NumberedInput<RaycastInput>): PlayerView {
  return { ...avatar, angle: input.angle, weapon: input.weapon ?? avatar.weapon };
}

function nextWeapon({ weapon, weapons, bullets }: PlayerView): WeaponName | null {
  const usable = weapons.filter((one) => weaponInHand(one, bullets) === one);
  return usable[(usable.indexOf(weapon) + 1) % usable.length] ?? null;
}
