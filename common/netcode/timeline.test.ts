import { expect, it } from 'vitest';
import { int, struct } from '#common/sync/fields.ts';
import { Timeline } from './timeline.ts';

const TICK_MS = 40;
const at = (tick: number) => ({ round: 0, tick, state: { tick }, events: [tick] });

/** A second in, with every tick drawn. */
function running() {
  const timeline = new Timeline(struct({ tick: int }), 1000 / TICK_MS, at(0));
  for (let tick = 1; tick <= 25; tick++) {
    timeline.add(at(tick), tick * TICK_MS);
    expect(timeline.at(tick * TICK_MS).cut).toBe(false);
  }
  return timeline;
}

it('cuts to the present, with no events, when frames are drawn again after a pause', () => {
  const timeline = running();
  for (let tick = 26; tick <= 500; tick++) timeline.add(at(tick), tick * TICK_MS);
  expect(timeline.at(500 * TICK_MS)).toEqual({ tick: 499, state: { tick: 499 }, events: [], cut: true });
  expect(timeline.at(501 * TICK_MS)).toMatchObject({ events: [500], cut: false });
});

it('cuts across a hole in the stream, and blends nothing over it', () => {
  const timeline = running();
  for (let tick = 26; tick < 500; tick++) timeline.at(tick * TICK_MS);
  timeline.add(at(500), 500 * TICK_MS);
  expect(timeline.at(500 * TICK_MS)).toEqual({ tick: 500, state: { tick: 500 }, events: [], cut: true });
});
