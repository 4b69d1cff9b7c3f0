import { describe, expect, it, vi } from 'vitest';
import type { RaycastInput } from '#common/games/raycast/view.ts';
import { Actions } from '#web/input/actions.ts';
import type { Action } from './scheme.ts';
import { Steering } from './steering.ts';

vi.hoisted(() => vi.stubGlobal('addEventListener', vi.fn()));

function setUp(): {
  actions: Actions<Action>;
  steering: Steering;
  clock: { now: number };
  tick(): RaycastInput;
} {
  const clock = { now: 0 };
  const actions = new Actions<Action>();
  const steering = new Steering(actions, () => clock.now);
  function tick(): RaycastInput {
    const input = steering.read();
    steering.sent();
    return input;
  }
  return { actions, steering, clock, tick };
}

describe('steering', () => {
  it('puts a press that was shorter than a tick in exactly one input', () => {
    const { actions, tick } = setUp();
    for (const move of ['fire', 'use', 'forward'] as const) {
      actions.feed('key', move, 1);
      actions.feed('key', move, 0);
    }
    expect(tick()).toMatchObject({ fire: true, use: true, forward: 1 });
    expect(tick()).toMatchObject({ fire: false, use: false, forward: 0 });
  });

  it('parts two presses by an input without one, however quickly they follow', () => {
    const { actions, tick } = setUp();
    actions.feed('key', 'fire', 1);
    const first = tick();
    actions.feed('key', 'fire', 0);
    actions.feed('key', 'fire', 1);
    actions.feed('key', 'fire', 0);
    expect([first, tick(), tick(), tick()].map(({ fire }) => fire)).toEqual([true, false, true, false]);
  });

  it('sends a shot that has been drawn, though the trigger is let go before the tick', () => {
    const { actions, steering, tick } = setUp();
    actions.feed('key', 'fire', 1);
    tick();
    steering.read();
    actions.feed('key', 'fire', 0);
    expect([tick().fire, tick().fire]).toEqual([true, false]);
  });

  it('keeps firing while either the key or the mouse is down', () => {
    const { actions, tick } = setUp();
    actions.feed('key', 'fire', 1);
    actions.feed('mouse', 'fire', 1);
    tick();
    actions.feed('key', 'fire', 0);
    expect(tick().fire).toBe(true);
  });

  it.each([30, 60, 144, 240])('turns as far in a second at %i frames a second', (rate) => {
    const { actions, steering, clock } = setUp();
    actions.feed('key', 'turnLeft', 1);
    for (let frame = 1; frame <= rate; frame++) {
      clock.now = (1000 * frame) / rate;
      steering.read();
    }
    expect(steering.angle).toBeCloseTo(159.04);
  });

  it('turns a few degrees for a tap that no frame saw', () => {
    const { actions, steering, clock } = setUp();
    actions.feed('key', 'turnRight', 1);
    clock.now = 70;
    actions.feed('key', 'turnRight', 0);
    clock.now = 500;
    expect(steering.angle).toBeLessThan(-1);
    expect(steering.angle).toBeGreaterThan(-3);
  });

  it('turns by a stick slowly for half a push, fast for a whole one, and not at all once let go', () => {
    const { actions, steering, clock } = setUp();
    const angles = [0.5, 1, 0].map((push) => {
      actions.feed('stick', 'lookLeft', push);
      clock.now += 1000;
      return Math.round(steering.angle);
    });
    expect(angles).toEqual([60, 260, 260]);
  });

  it('cycles through the weapons that are owned, in both directions', () => {
    const { steering, tick } = setUp();
    const player = { weapons: ['knife', 'pistol', 'chain_gun'], chosen: 'knife' } as const;
    steering.cycle(player, -1);
    expect(tick().weapon).toBe('chain_gun');
    steering.cycle(player, 1);
    steering.cycle(player, 1);
    expect([tick().weapon, tick().weapon]).toEqual(['chain_gun', null]);
  });
});
