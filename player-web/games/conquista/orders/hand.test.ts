import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import type { ConquistaCommand } from '#common/games/conquista/orders.ts';
import type { Point } from '../board.ts';
import { DOUBLE_CLICK_MS, EMPTY_HAND, type Gesture, type Hand, steer } from './hand.ts';

const HOME = { x: 0, y: 0 };
const COLONY = { x: 200, y: 0 };
const OUTPOST = { x: 0, y: 300 };
const FOE = { x: 400, y: 300 };
const FIELD = { x: 200, y: 150 };
const board = { cities: [HOME, COLONY, OUTPOST, FOE], width: 400, height: 300 };

class Player {
  hand: Hand = EMPTY_HAND;
  owned = [0, 1, 2];
  time = 0;
  orders: ConquistaCommand[] = [];

  act(gesture: Gesture): this {
    const { hand, orders } = steer(this.hand, gesture, { board, owned: this.owned });
    this.hand = hand;
    this.orders.push(...orders);
    return this;
  }

  press(at: Point, adding = false): this {
    return this.act({ type: 'press', at, time: this.time, adding });
  }

  release(at: Point): this {
    return this.act({ type: 'release', at, time: this.time });
  }

  click(at: Point, adding = false): this {
    return this.press(at, adding).release(at);
  }

  drag(from: Point, to: Point, adding = false): this {
    return this.press(from, adding).act({ type: 'move', at: FIELD }).release(to);
  }

  wait(ms = DOUBLE_CLICK_MS + 1): this {
    this.time += ms;
    return this.act({ type: 'wait', time: this.time });
  }
}

function send(from: number, to: number, mode = 2): object {
  return { type: 'send', from, to, mode };
}

describe('sending', () => {
  test('a click on your city and a press on a foe sends at once, and lets go of the city', () => {
    const player = new Player().click(HOME).press(FOE);
    expect(player.orders).toEqual([send(0, 3)]);
    expect(player.release(FOE).hand.selected).toEqual([]);
  });

  test.each([1, 2, 3] as const)('mode %i goes with the order', (mode) => {
    expect(new Player().click(HOME).act({ type: 'mode', mode }).click(FOE).orders).toEqual([
      send(0, 3, mode),
    ]);
  });

  test('a drag sends at once, even to your own city', () => {
    expect(new Player().drag(HOME, FOE).drag(HOME, COLONY).orders).toEqual([send(0, 3), send(0, 1)]);
  });

  test('a drag that ends in a field, or back home, sends nothing', () => {
    expect(new Player().drag(HOME, FIELD).drag(HOME, HOME).wait().orders).toEqual([]);
  });

  test('a click on your own city reinforces it, once no second click can follow', () => {
    const player = new Player().click(HOME).click(COLONY).wait(DOUBLE_CLICK_MS);
    expect(player.orders).toEqual([]);
    expect(player.wait(1).wait().orders).toEqual([send(0, 1)]);
  });

  test('a press elsewhere does not keep reinforcements waiting', () => {
    expect(new Player().click(HOME).click(COLONY).press(OUTPOST).orders).toEqual([send(0, 1)]);
  });

  test('a foe cannot be selected or upgraded', () => {
    expect(new Player().click(FOE).click(FOE).drag(FOE, FIELD).click(HOME).wait().orders).toEqual([]);
  });

  test('a city that was lost while selected sends nothing', () => {
    const player = new Player().act({ type: 'selectAll' });
    player.owned = [2];
    expect(player.click(FOE).orders).toEqual([send(2, 3)]);
  });
});

describe('a double click', () => {
  test('upgrades and never sends, whatever is selected, however slow or shaky it is', () => {
    const pause = fc.integer({ min: 0, max: DOUBLE_CLICK_MS });
    const shake = fc.integer({ min: -30, max: 30 });
    const spot = fc.record({ x: shake.map((x) => COLONY.x + x), y: shake });
    fc.assert(
      fc.property(
        fc.subarray([0, 1, 2]),
        pause,
        fc.nat(2000),
        fc.tuple(spot, spot, spot, spot),
        (selected, gap, hold, [a, b, c, d]) => {
          const player = new Player();
          player.hand = { ...EMPTY_HAND, selected };
          player.press(a).release(b).wait(gap).press(c).wait(hold).release(d).wait();
          expect(player.orders).toEqual([{ type: 'upgrade', city: 1 }]);
        },
      ),
      { seed: 1 },
    );
  });

  test('upgrades once for each pair of clicks', () => {
    const player = new Player().click(HOME).click(HOME).click(HOME);
    expect(player.orders).toHaveLength(1);
    expect(player.click(HOME).orders).toHaveLength(2);
  });

  test('is not two slow clicks, which select and deselect', () => {
    const player = new Player().click(HOME).wait().click(HOME).wait();
    expect([player.orders, player.hand.selected]).toEqual([[], []]);
  });

  test('is not a click and then a drag', () => {
    expect(new Player().click(HOME).drag(HOME, FOE).wait().orders).toEqual([send(0, 3)]);
  });
});

describe('selecting', () => {
  test('a box takes your cities alone, from either corner', () => {
    expect(new Player().drag({ x: 500, y: 400 }, { x: 100, y: -80 }).hand.selected).toEqual([1]);
    expect(new Player().drag({ x: -80, y: -80 }, { x: 300, y: 100 }).hand.selected).toEqual([0, 1]);
  });

  test('all can gather in one of their own', () => {
    const player = new Player().act({ type: 'selectAll' }).click(COLONY).wait();
    expect(player.orders).toEqual([send(0, 1), send(2, 1)]);
  });

  test('dragging one of many takes them all', () => {
    const player = new Player().click(HOME).click(OUTPOST, true).drag(HOME, FOE);
    expect(player.orders).toEqual([send(0, 3), send(2, 3)]);
  });

  test('Shift keeps the selection for another order', () => {
    expect(new Player().click(HOME).click(FOE, true).click(FOE).orders).toEqual([send(0, 3), send(0, 3)]);
  });

  test('clearing, or a click in a field, drops it', () => {
    expect(new Player().click(HOME).act({ type: 'clear' }).click(FOE).orders).toEqual([]);
    expect(new Player().click(HOME).click(FIELD).click(FOE).orders).toEqual([]);
  });

  test.each(['clear', 'leave'] as const)('"%s" calls off a drag', (type) => {
    const player = new Player().press(HOME).act({ type: 'move', at: FOE }).act({ type });
    expect(player.release(FOE).orders).toEqual([]);
  });
});
