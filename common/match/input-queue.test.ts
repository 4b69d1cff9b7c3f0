import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { InputQueue } from './input-queue.ts';

const REST = { rest: true };

function seat() {
  const queue = new InputQueue(30);
  let sent = 0;
  return {
    queue,
    send(count = 1) {
      for (let left = count; left > 0; left--)
        queue.push({ round: 0, number: ++sent, seen: 0, input: { n: sent } });
    },
    tick: () => queue.take(() => REST).map(({ input }) => input),
  };
}

describe('a seat’s inputs', () => {
  it('never outnumber the ticks, however they are sent, and keep their order', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(12), { maxLength: 200, size: 'max' }), (bursts) => {
        const { send, tick } = seat();
        const applied = [];
        bursts.forEach((burst, index) => {
          send(burst);
          const due = tick();
          applied.push(...due);
          expect(due.length).toBeLessThanOrEqual(2);
          expect(applied.length).toBeLessThanOrEqual(index + 1);
        });
        const numbers = applied.flatMap(({ n }) => n ?? []);
        expect(numbers).toEqual([...new Set(numbers)].sort((a, b) => a - b));
      }),
      { seed: 1 },
    );
  });

  it('each apply exactly once when they are late by up to a quarter of a second', () => {
    fc.assert(
      fc.property(fc.array(fc.nat(7), { minLength: 1, maxLength: 200, size: 'max' }), (delays) => {
        const { send, tick } = seat();
        const arrivals = delays.map((_, index) =>
          Math.max(...delays.slice(0, index + 1).map((d, at) => d + at)),
        );
        const applied = [];
        for (let now = 0; applied.length < delays.length; now++) {
          send(arrivals.filter((arrival) => arrival === now).length);
          applied.push(...tick());
        }
        expect(applied).toEqual(delays.map((_, index) => ({ n: index + 1 })));
      }),
      { seed: 1 },
    );
  });

  it('work off a backlog, so that a hiccup leaves no lag behind', () => {
    const { queue, send, tick } = seat();
    for (let missed = 0; missed < 6; missed++) tick();
    send(6);
    for (let steady = 0; steady < 100; steady++) {
      send();
      tick();
    }
    expect(queue.acknowledged).toBe(106);
  });

  it('leave no lag behind when a stall of the server dropped their ticks', () => {
    fc.assert(
      fc.property(fc.nat(12), fc.integer({ min: 1, max: 60 }), (missed, dropped) => {
        const { queue, send, tick } = seat();
        for (let left = missed; left > 0; left--) tick();
        send(missed + dropped);
        for (let steady = 0; steady < 200; steady++) {
          send();
          tick();
        }
        expect(queue.acknowledged).toBe(missed + dropped + 200);
      }),
      { seed: 1 },
    );
  });

  it('lose no press while they shed that lag', () => {
    for (let pressed = 1; pressed <= 120; pressed++) {
      const { queue, tick } = seat();
      const applied = [];
      for (let number = 1; number <= 130; number++) {
        queue.push({ round: 0, number, seen: 0, input: { jump: number === pressed } });
        if (number > 3) applied.push(...tick());
      }
      expect(applied.filter(({ jump }) => jump)).toHaveLength(1);
    }
  });

  it('give way to standing still when none come', () => {
    const { tick } = seat();
    const due = Array.from({ length: 12 }, tick);
    expect(due).toEqual([...Array(9).fill([]), [REST], [REST], [REST]]);
  });

  it('lose no press that is released within its tick', () => {
    const { queue, tick } = seat();
    queue.hold({ move: 1, fire: true });
    queue.hold({ move: 0, fire: false });
    expect([tick(), tick()]).toEqual([[{ move: 0, fire: true }], [{ move: 0, fire: false }]]);
  });

  it('lose no press when a burst is too long to catch up on', () => {
    const { queue, tick } = seat();
    for (let number = 1; number <= 20; number++)
      queue.push({ round: 0, number, seen: 0, input: { n: number, jump: number === 2 } });
    expect([tick(), tick()]).toEqual([[{ n: 17, jump: true }], [{ n: 18, jump: false }]]);
  });

  it('hold only when they are not numbered, and until released', () => {
    const { queue, tick } = seat();
    queue.hold({ move: 1 });
    expect([tick(), tick()]).toEqual([[{ move: 1 }], [{ move: 1 }]]);
    queue.release();
    expect(tick()).toEqual([]);
  });
});
