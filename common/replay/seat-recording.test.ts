import { expect, test } from 'vitest';
import { raycast } from '#common/games/raycast/game.ts';
import { BotMatch, EIGHT, shippedMaps } from '#common/games/raycast/testing/bot-match.ts';
import { StreamEncoder } from '#common/sync/stream.ts';
import { packFrames, replayOpening } from './file.ts';
import { Recording } from './recording.ts';
import { SeatRecording } from './seat-recording.ts';

test('a replay shows a seat what it was sent in play, in order and after any seek', () => {
  const match = new BotMatch(shippedMaps()[0], EIGHT, 1, { lives: 'unlimited' });
  const table = { settings: match.round.settings };
  const encoder = new StreamEncoder(raycast.fields, 1, {});
  const [frames, sent] = [[], []];
  for (let tick = 0; tick < 700; tick++) {
    match.think();
    frames.push(encoder.encode({ ...match.outlooks.whole, table, round: 1, acks: [] }));
    const { state, events } = match.outlooks.of(2);
    sent.push({ state, events });
    match.step();
  }
  const header = { game: 'raycast', title: '', players: [], tickRate: raycast.tickRate };
  const recording = new Recording(Buffer.concat([replayOpening(header), packFrames(frames)]));
  const seat = new SeatRecording(recording, raycast.sight, 2);

  for (const tick of [650, 3, 699, 128, 127, 400, ...sent.keys()]) {
    const { state, events } = seat.at(tick);
    expect({ state, events }).toEqual(sent[tick]);
  }
  expect(sent[699].state).not.toEqual(recording.at(699).state);
});
