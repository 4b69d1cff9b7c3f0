import { describe, expect, it } from 'vitest';
import type { RaycastInput } from '#common/games/raycast/view.ts';
import { Steering } from './steering.ts';

function setUp(): { steering: Steering; clock: { now: number }; tick(): RaycastInput } {
  const clock = { now: 0 };
  const steering = new Steering(() => clock.now);
  function tick(): RaycastInput {
    const input = steering.read();
    steering.sent();
    return input;
  }
  return { steering, clock, tick };
}

describe('steering', () => {
  it('puts a press that was shorter than a tick in exactly one input', () => {
    const { steering, tick } = setUp();
    for (const move of ['fire', 'use', 'forward'] as const) {
      steering.press(move);
      steering.release(move);
    }
    expect(tick()).toMatchObject({ fire: true, use: true, forward: 1 });
    expect(tick()).toMatchObject({ fire: false, use: false, forward: 0 });
  });

  it('parts two presses by an input without one, however quickly they follow', () => {
    const { steering, tick } = setUp();
    steering.press('fire');
    const first = tick();
    steering.release('fire');
    steering.press('fire');
    steering.release('fire');
    expect([first, tick(), tick(), tick()].map(({ fire }) => fire)).toEqual([true, false, true, false]);
  });

  it('sends a shot that has been drawn, though the trigger is let go before the tick', () => {
    const { steering, tick } = setUp();
    steering.press('fire');
    tick();
    steering.read();
    steering.release('fire');
    expect([tick().fire, tick().fire]).toEqual([true, false]);
  });

  it('keeps firing while either the key or the mouse is down', () => {
    const { steering, tick } = setUp();
    steering.press('fire');
    steering.press('fire');
    tick();
    steering.release('fire');
    expect(tick().fire).toBe(true);
  });

  it.each([30, 60, 144, 240])('turns as far in a second at %i frames a second', (rate) => {
    const { steering, clock } = setUp();
    steering.press('turnLeft');
    for (let frame = 1; frame <= rate; frame++) {
      clock.now = (1000 * frame) / rate;
      steering.read();
    }
    expect(steering.angle).toBeCloseTo(159.04);
  });

  it('turns a few degrees for a tap that no frame saw', () => {
    const { steering, clock } = setUp();
    steering.press('turnRight');
    clock.now = 70;
    steering.release('turnRight');
    clock.now = 500;
    expect(steering.angle).toBeLessThan(-1);
    expect(steering.angle).toBeGreaterThan(-3);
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
