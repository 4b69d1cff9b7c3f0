// Random maps, and rounds on them in which everyone presses keys at random.

import type { SeatInput } from '#common/game/contract.ts';
import { below, between, chance, createRandom, pick, type Random } from '#common/game/random.ts';
import { raycast } from '../game.ts';
import type { RaycastMap } from '../map.ts';
import type { RaycastRound, RaycastTypes } from '../state.ts';
import { WEAPON_NAMES } from '../tuning.ts';
import type { RaycastEvent, RaycastInput, RaycastView } from '../view.ts';
import { drawn } from './arena.ts';

const CELLS = [...`${'.'.repeat(36)}XXXXXBWDDDDLSS@f+vaamgrrk14tou~`];
const SEATS = [0, 1, 2, 5, 8, 15];

/** Open at its borders, with diagonal walls and doors that stand free. */
export function randomMap(random: Random): RaycastMap {
  const [width, height] = [4 + below(random, 7), 4 + below(random, 7)];
  const cells = Array.from({ length: width * height }, () => pick(random, CELLS));
  const picture = cells.with(below(random, cells.length), '@').join('');
  return drawn(...Array.from({ length: height }, (_, row) => picture.slice(row * width, (row + 1) * width)));
}

export interface Tick {
  readonly round: RaycastRound;
  readonly before: RaycastView;
  readonly after: RaycastView;
  readonly inputs: readonly SeatInput<RaycastTypes>[];
  readonly events: readonly RaycastEvent[];
}

/** Even seats have no lag. `carry` takes the round from each tick to the next. */
export function* brawl(seed: number, ticks: number, carry = (round: RaycastRound) => round): Generator<Tick> {
  const random = createRandom(seed);
  const deal = { map: randomMap(random), settings: raycast.settings.parse({ lives: 'unlimited' }) };
  let round = { ...deal, state: raycast.setup({ ...deal, seats: SEATS, seed }) };
  let held = SEATS.map(() => randomInput(random));
  for (let tick = 0; tick < ticks; tick++) {
    const events: RaycastEvent[] = [];
    const tell = (event: RaycastEvent): void => void events.push(event);
    if (chance(random, 0.01)) {
      const seat = pick(random, SEATS);
      raycast.forfeit(round, seat, tell);
      raycast.lateEntry.enter(round, seat, tell);
    }
    held = held.map((input) => (chance(random, 0.12) ? randomInput(random) : input));
    const inputs = SEATS.map((seat, index) => ({
      seat,
      input: held[index],
      lag: (seat % 2) * between(random, 0, 10.5),
    }));
    const before = raycast.view(round);
    raycast.step(round, inputs, tell);
    yield { round, before, after: raycast.view(round), inputs, events };
    round = carry(round);
  }
}

function randomInput(random: Random): RaycastInput {
  return {
    forward: pick(random, [1, 1, 0, -1, between(random, -1, 1)]),
    strafe: pick(random, [0, 0, 1, -1]),
    angle: chance(random, 0.3) ? 45 * below(random, 8) : between(random, -720, 720),
    fire: chance(random, 0.5),
    use: chance(random, 0.3),
    weapon: chance(random, 0.2) ? pick(random, WEAPON_NAMES) : null,
  };
}
