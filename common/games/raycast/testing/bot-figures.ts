// Prints the figures in docs/reference/built-in-bots.md. Run it with `npx tsx`.

import { below, createRandom } from '#common/game/random.ts';
import { BOT_LEVELS, type BotLevel } from '#common/protocol/view.ts';
import type { RaycastMap } from '../map.ts';
import { TICK_RATE, type WeaponName } from '../tuning.ts';
import { BotMatch, duels, EIGHT, shippedMaps } from './bot-match.ts';
import { alter, avatar, BOT, DUMMY, stage } from './bot-stage.ts';

const MAPS = shippedMaps();

function median(values: readonly number[]): string {
  return (values.toSorted((a, b) => a - b)[values.length >> 1] ?? NaN).toFixed(1);
}

function mixed(count: number): BotLevel[] {
  return Array.from({ length: count }, (_, seat) => BOT_LEVELS[seat % BOT_LEVELS.length] ?? 1);
}

/** From first sight of an unarmed target 6 cells away, which stands or changes sidestep every 0.7 s. */
function secondsToKill(level: BotLevel, weapon: WeaponName, strafes: boolean, seed: number): number {
  const floor = Array<string>(4).fill('.'.repeat(11));
  const match = stage([...floor, '..>.....?..', ...floor], level, seed);
  alter(match, BOT, { weapons: ['knife', 'pistol', weapon], weapon, chosen: weapon, bullets: 100 });
  const { state } = match.round;
  while (avatar(match, DUMMY).deaths === 0 && state.tick < 120 * TICK_RATE) {
    match.think();
    const strafe = Number(strafes) * (state.tick % 42 < 21 ? 1 : -1);
    match.inputs[DUMMY] = { forward: 0, strafe, angle: 180, fire: false, use: false, weapon: null };
    match.step();
  }
  return state.tick / TICK_RATE;
}

/** Rooms of 7 by 7 with a door in each wall, and something on one cell in 16. */
function hugeMap(): RaycastMap {
  const random = createRandom(1);
  const things = '@@aaf+mgr12too';
  const symbol = (row: number, column: number): string => {
    if (row % 8 === 0 || column % 8 === 0) return row % 8 === 4 || column % 8 === 4 ? 'D' : 'X';
    return things[below(random, 16 * things.length)] ?? '.';
  };
  const lines = [...Array(256).keys()];
  const rows = lines.map((row) => lines.map((column) => symbol(row, column)).join(''));
  return { name: '256 by 256', width: 256, height: 256, rows };
}

/** Processor time, so that a busy machine matters less. The first minute warms the compiler up. */
function microsecondsToThink(map: RaycastMap): string {
  const match = new BotMatch(map, mixed(16), 1, { lives: 'unlimited' });
  match.play(60);
  const ticks = 120 * TICK_RATE;
  let spent = 0;
  for (let tick = 0; tick < ticks; tick++) {
    const before = process.cpuUsage();
    match.think();
    const { user, system } = process.cpuUsage(before);
    spent += user + system;
    match.step();
  }
  return (spent / ticks / match.minds.length).toFixed(1);
}

const FIGURES: Readonly<Record<string, () => void>> = {
  kills() {
    for (const level of BOT_LEVELS) {
      for (const weapon of ['pistol', 'chain_gun'] as const) {
        const [standing, strafing] = [false, true].map((strafes) =>
          median(Array.from({ length: 41 }, (_, seed) => secondsToKill(level, weapon, strafes, seed))),
        );
        console.log(`Level ${level}, ${weapon}: ${standing} s standing, ${strafing} s strafing`);
      }
    }
  },
  duels() {
    for (const levels of [
      [2, 1],
      [3, 2],
    ] as const) {
      const played = duels(MAPS, levels, 60);
      const won = played.filter(({ won }) => won).length;
      const timed = played.filter(({ ending }) => ending === 'time').length;
      const length = median(played.map(({ seconds }) => seconds));
      console.log(
        `Level ${levels.join(' against ')}: won ${won} of 60, median ${length} s, ${timed} on time`,
      );
    }
  },
  matches() {
    for (const map of MAPS) {
      const played = Array.from({ length: 20 }, (_, seed) => new BotMatch(map, EIGHT, seed));
      const timed = played.filter((match) => match.finish().ending === 'time').length;
      const length = median(played.map(({ round }) => round.state.tick / TICK_RATE));
      const stuck = played.flatMap((match) => match.stuck).length;
      console.log(`${map.name}: median ${length} s, ${timed} of 20 on time, ${stuck} stuck`);
    }
  },
  cost() {
    for (const map of [...MAPS, hugeMap()]) console.log(`${map.name}: ${microsecondsToThink(map)} µs`);
  },
};

for (const [name, print] of Object.entries(FIGURES)) {
  if (process.argv.length === 2 || process.argv.includes(name)) print();
}
