import { computed, signal } from '@preact/signals-core';
import { expect, test } from 'vitest';
import type { Phase, Table } from '#common/protocol/view.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { type Lingering, linger } from './lingering.ts';

function moment(phase: Phase): Snapshot {
  return { table: { phase } as Table, map: null, round: 0, tick: 0, state: phase, events: [], acks: [] };
}

function lingerAtResult(): Lingering & { enter(phase: Phase): void } {
  const snapshot = signal(moment('finished'));
  const lingering = linger({
    address: { game: 'chess', match: 'main' },
    seat: 0,
    snapshot,
    table: computed(() => snapshot.value.table),
    refusal: signal(null),
    send: () => undefined,
  });
  lingering.follow();
  return {
    ...lingering,
    enter(phase: Phase): void {
      snapshot.value = moment(phase);
    },
  };
}

test('the end of a round stays until the next countdown', () => {
  const { visit, inRound, roundsSeen, enter } = lingerAtResult();
  enter('waiting');
  expect([visit.snapshot.value.state, inRound.value, roundsSeen.value]).toEqual(['finished', true, 0]);
  enter('countdown');
  expect([visit.snapshot.value.state, inRound.value, roundsSeen.value]).toEqual(['countdown', true, 1]);
});

test('moving on leads to the waiting room, and the next round is shown all the same', () => {
  const { inRound, moveOn, enter } = lingerAtResult();
  moveOn();
  expect(inRound.value).toBe(false);
  enter('waiting');
  expect(inRound.value).toBe(false);
  enter('countdown');
  expect(inRound.value).toBe(true);
});

test('a cancelled countdown leads to the waiting room', () => {
  const { inRound, enter } = lingerAtResult();
  enter('countdown');
  enter('waiting');
  expect(inRound.value).toBe(false);
});
