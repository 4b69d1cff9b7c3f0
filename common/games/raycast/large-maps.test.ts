import { expect, test } from 'vitest';
import { raycast } from './game.ts';
import { layoutOf } from './layout.ts';
import { checkMap } from './map-checks.ts';
import { MAP_LIMITS } from './map-limits.ts';
import { migrations } from './migrations.ts';
import { Arena, drawn } from './testing/arena.ts';
import { BotMatch } from './testing/bot-match.ts';
import { filledWith } from './testing/large-maps.ts';

const BOTS = Array(15).fill(3);
const saved = ({ round, minds }: BotMatch): number => JSON.stringify([round.state, minds]).length;

test.each([
  ['items', 'a'],
  ['doors', 'S'],
  ['decorations', 'i'],
  ['spawns', '@'],
])('one more than the limit of %s is a warning, with both numbers', (what, symbol) => {
  const most = MAP_LIMITS[what];
  const check = (count: number) => {
    const cells = (symbol === '@' ? '@'.repeat(count) : `@@${symbol.repeat(count)}`).padEnd(2500, '.');
    return checkMap(drawn(...cells.match(/.{50}/g)));
  };
  expect(check(most)).toEqual([]);
  expect(check(most + 1)).toMatchObject([
    { severity: 'warning', code: 'too_many', what, count: most + 1, most },
  ]);
});

test.each(['a', 'D'])('tables on a map full of "%s" share its lists, and save none of them', (symbol) => {
  const map = filledWith(symbol);
  const [one, other] = [1, 2].map((seed) => new BotMatch(map, BOTS, seed));
  const [view, otherView] = [one, other].map(({ round }) => raycast.view(round));
  expect(view.items.length + view.doors.length).toBe(256 * 256 - 16);
  expect(view.items === otherView.items && view.doors === otherView.doors).toBe(true);
  expect(saved(one)).toBeLessThan(1.1 * saved(new BotMatch(filledWith('.'), BOTS, 1)));
});

test('a view keeps its lists while nothing in them changes, and shares the rest when something does', () => {
  const arena = new Arena(['@1.D.2'], [{ angle: 0 }]);
  const first = arena.view;
  const second = arena.run(10, { forward: 1 }).view;
  expect(second.items).toHaveLength(1);
  expect(second.items[0]).toBe(first.items[1]);
  expect(second.doors).toBe(first.doors);
  const third = arena.run(20, { forward: 1, use: true }).view;
  expect(third.doors).toMatchObject([{ open: 1 }]);
  expect(third.items).toBe(second.items);
  expect(arena.run(5).view.doors).toBe(third.doors);
});

test('rules and bots read only the items around them', () => {
  const map = filledWith('a');
  const match = new BotMatch(map, BOTS, 1);
  const layout = layoutOf(map);
  let reads = 0;
  const counted = new Proxy(layout.items, {
    get(items, key) {
      reads++;
      return items[key];
    },
  });
  Object.assign(layout, { items: counted });
  // A view lists every item anew when one is taken, which is the platform's cost and not the bots'.
  const look = match.outlooks.look.bind(match.outlooks);
  match.outlooks.look = (tick, events) => {
    const before = reads;
    look(tick, events);
    reads = before;
  };
  match.play(3);
  const readsByEachBotInATick = reads / BOTS.length / match.round.state.tick;
  expect(readsByEachBotInATick).toBeGreaterThan(1);
  expect(readsByEachBotInATick).toBeLessThan(500);
});

test("a bot's memory of a large map stays small", () => {
  const match = new BotMatch(filledWith('4'), [3, null], 1);
  const [mind] = match.minds;
  for (let key = 0; key < 4000; key++) [mind.missing[key], mind.visited[key]] = [1e9, -key];
  match.play(1);
  expect(Object.keys(mind.missing).length).toBeLessThan(300);
  expect(Object.keys(mind.visited).length).toBeLessThan(520);
});

test('a state that listed every door and item has the same view once it is migrated', () => {
  const arena = new Arena(['@a4kL.D.f'], [{ angle: 0 }, { x: 7.5 }]).run(45, { forward: 1, use: true });
  raycast.forfeit(arena.round, 1, arena.tell);
  const { map, state } = arena.round;
  const { unlocked, taken, drops, ajar, restock, ...rest } = state;
  expect([unlocked, taken, drops, ajar, restock].map(({ length }) => length > 0)).not.toContain(false);
  const { doors, items } = arena.view;
  const old = {
    ...rest,
    doors,
    items,
    ajar: ajar.map(({ door, closesAt }) => ({ door, closesAt })),
    restock: restock.map(({ id, at }) => ({ item: layoutOf(map).items.find((item) => item.id === id), at })),
  };
  migrations[0]({ state: old, minds: [] }, map);
  expect(old).toEqual(state);
  expect(raycast.view({ ...arena.round, state: old })).toEqual(arena.view);
});
