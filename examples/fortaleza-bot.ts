// A starter bot for Fortaleza: it walks to the nearest enemy in sight, or else patrols, and shoots when nothing is in the way.
// `npx tsx examples/fortaleza-bot.ts` joins SALA_MATCH. With `--practice` it plays the easiest built-in bot.

import { create, type GameMap, type Input, join, type View } from 'sala/client';

type Point = { x: number; y: number };
type Grid = GameMap<'raycast'>;

/** Symbols of the map: walls and locked doors, and then furniture, which stops feet but not shots. */
const WALLS = 'XBWL';
const SOLID = `${WALLS}tou`;

const symbolAt = ({ rows }: Grid, { x, y }: Point): string => rows[Math.floor(y)]?.[Math.floor(x)] ?? 'X';
const middleOf = ({ x, y }: Point): Point => ({ x: Math.floor(x) + 0.5, y: Math.floor(y) + 0.5 });
const distance = (a: Point, b: Point): number => Math.hypot(b.x - a.x, b.y - a.y);
/** In degrees: 0 is +x, and 90 is -y. */
const bearing = (a: Point, b: Point): number => (Math.atan2(a.y - b.y, b.x - a.x) * 180) / Math.PI;

function inSight({ state }: View<'raycast'>, map: Grid, a: Point, b: Point): boolean {
  const shut = state.doors.filter(({ open }) => open < 0.75);
  for (let share = 0; share < 1; share += 0.1 / distance(a, b)) {
    const at = { x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share };
    if (WALLS.includes(symbolAt(map, at))) return false;
    if (shut.some(({ row, column }) => row === Math.floor(at.y) && column === Math.floor(at.x))) return false;
  }
  return true;
}

/** Searches outward from all the goals at once, so the first cell found beside `me` leads to the nearest. */
function nextStep(map: Grid, me: Point, goals: readonly Point[]): Point | undefined {
  const found = new Map(goals.map(middleOf).map((cell) => [`${cell.x},${cell.y}`, cell]));
  for (const cell of found.values()) {
    if (distance(cell, middleOf(me)) <= 1) return cell;
    const { x, y } = cell;
    // biome-ignore format: the four neighbours
    for (const next of [{ x: x + 1, y }, { x: x - 1, y }, { x, y: y + 1 }, { x, y: y - 1 }]) {
      if (!SOLID.includes(symbolAt(map, next))) found.set(`${next.x},${next.y}`, next);
    }
  }
}

function decide(view: View<'raycast'>, map: Grid, seat: number): Input<'raycast'> {
  const alive = view.state.players.filter(({ status }) => status === 'alive');
  const me = alive.find((player) => player.seat === seat);
  if (!me) return {};
  const sideOf = ({ team, seat }: typeof me): number => team ?? seat;
  const enemies = alive
    .filter((player) => sideOf(player) !== sideOf(me))
    .sort((a, b) => distance(me, a) - distance(me, b));
  const range = me.bullets > 0 ? 8 : 1.2;
  const target = enemies.find((enemy) => distance(me, enemy) < range && inSight(view, map, me, enemy));
  // The pistol fires once a pull, so the trigger is let go after each shot.
  if (target) return { angle: bearing(me, target), fire: !target.shielded && !me.trigger.spent };

  const boxes = me.bullets > 0 ? [] : view.state.items.filter(({ kind }) => kind === 'bullets');
  // A seat is sent only those whom it could see, so with nobody about it makes for another spawn point every 8 s.
  const spawns = map.rows.flatMap((row, y) =>
    [...row.matchAll(/[@pqyz]/g)].map(({ index: x }) => ({ x, y })),
  );
  const patrol = spawns.slice(Math.floor(view.tick / 240) % spawns.length).slice(0, 1);
  const step = nextStep(map, me, [...boxes, ...(enemies.length > 0 ? enemies : patrol)]);
  return step ? { angle: bearing(me, step), forward: 1, use: true } : {};
}

try {
  const practice = process.argv.includes('--practice');
  const player = practice ? await create('raycast') : await join('raycast');
  if (practice) await player.addBot(1);
  console.log(`Seat ${player.seat} of match ${player.match}.`);

  const { winners, ending } = await player.play((view, map) => player.input(decide(view, map, player.seat)));
  console.log(
    `${winners.length === 0 ? 'Drew' : winners.includes(player.seat) ? 'Won' : 'Lost'} (${ending}).`,
  );
  await player.leave();
} catch (error) {
  console.error(`error: ${error instanceof Error ? error.message : error}`);
  process.exit(1);
}
