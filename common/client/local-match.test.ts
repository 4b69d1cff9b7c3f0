import { expect, test } from 'vitest';
import { tally } from '#common/match/testing/tally.ts';
import { InputPackets } from '#common/netcode/input-packet.ts';
import { COUNTDOWN_MS, HOLD_MS } from '#common/protocol/limits.ts';
import { LocalMatch, type LocalSetup } from './local-match.ts';

interface Sitting {
  readonly match: LocalMatch;
  run(ms: number, options?: { frame?: number; paused?: boolean }): void;
}

function sit(rival: LocalSetup['rival']): Sitting {
  let time = 5000;
  const match = new LocalMatch({ game: tally, seed: 1, name: 'Ana', rival, clock: () => time });
  return {
    match,
    run(ms, { frame = 10, paused = false } = {}): void {
      match.advance(paused);
      for (const end = time + ms; time < end; match.advance(paused)) time += frame;
    },
  };
}

test('two people are counted down, and each steers their own seat', () => {
  const { match, run } = sit('Bea');
  expect(match.visit.table.value).toMatchObject({
    countdown: 3,
    players: [{ name: 'Ana' }, { name: 'Bea' }],
  });
  run(COUNTDOWN_MS);
  const { round } = match.visit.snapshot.value;
  const packets = tally.steering && new InputPackets(tally.steering.fields);
  if (packets) match.guest?.steer(packets.encode({ round, number: 1, seen: 0, input: { move: 1 } }));
  run(100);
  expect(match.visit.snapshot.value.state).toMatchObject({ players: [{ x: 0 }, { x: 1 }] });
});

test('a bot plays a round out, and nobody is dropped for their silence', () => {
  const { match, run } = sit(3);
  run(2 * HOLD_MS);
  expect(match.guest).toBeUndefined();
  expect(match.visit.table.value).toMatchObject({
    players: [{ connected: true }, { level: 3 }],
    result: { winner: 1, ranking: [{ score: 10 }, { score: 0 }] },
  });
});

test("one person's word starts the rematch", () => {
  const { match, run } = sit('Bea');
  run(COUNTDOWN_MS);
  match.guest?.send({ type: 'score', points: 10 });
  run(100);
  expect(match.visit.table.value.result?.winner).toBe(1);
  match.visit.send({ type: 'ready', ready: true });
  run(100);
  expect(match.visit.table.value.phase).toBe('countdown');
});

test.each([4, 10, 50, 200])('frames of %i ms give the same ticks, each of them seen', (frame) => {
  const { match, run } = sit('Bea');
  const ticks = new Set<number>();
  match.visit.snapshot.subscribe(({ tick }) => void ticks.add(tick));
  run(COUNTDOWN_MS + 2000, { frame });
  expect([...ticks]).toEqual(Array.from({ length: 2 * tally.tickRate + 2 }, (_, tick) => tick));
});

test('a pause stops its clock, and a stall is not caught up on', () => {
  const { match, run } = sit('Bea');
  run(4000);
  const before = match.visit.snapshot.value;
  run(HOLD_MS, { paused: true });
  expect([match.now(), match.visit.snapshot.value]).toEqual([4000, before]);
  run(HOLD_MS, { frame: HOLD_MS });
  expect(match.now()).toBe(4250);
});

test.each([
  [{ type: 'score', points: -1 }, 'negative'],
  [{ type: 'score' }, 'bad_message'],
  [{ type: 'kick', seat: 1 }, 'bad_message'],
])('%j is refused to its sender alone', (command, code) => {
  const { match, run } = sit('Bea');
  run(COUNTDOWN_MS);
  match.visit.send(command);
  run(100);
  expect([match.visit.refusal.value?.code, match.guest?.refusal.value]).toEqual([code, null]);
});
