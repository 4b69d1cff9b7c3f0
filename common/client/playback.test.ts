import { readFileSync } from 'node:fs';
import { gunzipSync } from 'node:zlib';
import { expect, test } from 'vitest';
import { movement } from '#common/games/noodle/movement.ts';
import { REST } from '#common/games/noodle/view.ts';
import { Pilot } from '#common/netcode/pilot.ts';
import { Recording } from '#common/replay/recording.ts';
import { Playback, SPEEDS } from './playback.ts';

const FILE = gunzipSync(readFileSync(new URL('../replay/fixtures/version-2-noodle.sala', import.meta.url)));
const FRAME_MS = 1000 / 60;

/** A playback, and a scene's view of it a frame at a time. */
function watch() {
  const recording = new Recording(FILE);
  const playback = new Playback(recording);
  const pilot = new Pilot(movement, playback.visit, () => playback.now());
  function frame() {
    playback.advance(FRAME_MS);
    return pilot.frame({ read: () => REST, sent: () => undefined });
  }
  return { recording, playback, frame };
}

test.each(SPEEDS)('at %fx every frame moves on by the same time, and every event is shown once', (speed) => {
  const { recording, playback, frame } = watch();
  playback.speed.value = speed;
  const frames = [];
  while (!playback.ended.value) frames.push(frame());
  const ticks = frames.map(({ tick }) => tick).filter((tick) => tick > 0 && tick < recording.ticks);
  const steps = ticks.slice(1).map((tick, index) => tick - ticks[index]);
  expect(steps.length).toBeGreaterThan(5);
  for (const step of steps) expect(step).toBeCloseTo((speed * FRAME_MS * movement.tickRate) / 1000);

  for (let more = 0; more < 5; more++) frames.push(frame());
  expect(recording.events.length).toBeGreaterThan(0);
  expect(frames.flatMap(({ events }) => events)).toEqual(recording.events.map(({ event }) => event));
});

test('a seek while paused shows the new moment, with no events, and the clock never goes back', () => {
  const { recording, playback, frame } = watch();
  playback.toggle();
  for (const tick of [recording.events[0].tick, recording.ticks - 1, 3, 4]) {
    const before = playback.now();
    playback.seek(tick);
    expect(playback.now()).toBeGreaterThan(before);
    const moment = { tick, state: recording.at(tick).state, events: [] };
    expect([frame(), frame()]).toMatchObject([moment, moment]);
  }
});

test('it skips no further than either end, and from the last plays again', () => {
  const { recording, playback } = watch();
  playback.skip(-5);
  expect(playback.tick.value).toBe(0);
  playback.skip(1e6);
  expect([playback.tick.value, playback.ended.value]).toEqual([recording.ticks, true]);
  playback.toggle();
  expect([playback.tick.value, playback.paused.value]).toEqual([0, false]);
});
