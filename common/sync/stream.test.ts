import { describe, expect, it } from 'vitest';
import { int, struct, variant } from './fields.ts';
import type { Snapshot } from './snapshot.ts';
import { isKeyframe, StreamDecoder, StreamEncoder } from './stream.ts';

const fields = { view: struct({ score: int }), event: variant({ scored: { seat: int } }) };
const table = { title: 'Señal 信号' };
const map = { name: 'Plain' };

function at(tick: number, changes: Partial<Snapshot> = {}): Snapshot {
  const events = [{ type: 'scored', seat: 1 }];
  return {
    table,
    map,
    round: 0,
    tick,
    state: { score: tick },
    events,
    acks: [{ seat: 1, input: tick }],
    ...changes,
  };
}

function following(): { encoder: StreamEncoder; decoder: StreamDecoder } {
  const encoder = new StreamEncoder(fields, 5, at(0));
  const decoder = new StreamDecoder();
  decoder.decode(encoder.keyframe());
  return { encoder, decoder };
}

describe('the stream', () => {
  it('starts from a keyframe, which has the present but not its events', () => {
    const encoder = new StreamEncoder(fields, 5, at(0));
    const decoder = new StreamDecoder();
    expect(decoder.decode(encoder.encode(at(1)))).toBe('gap');
    encoder.keyframe();
    encoder.skip(at(2));
    expect(decoder.decode(encoder.keyframe())).toEqual(at(2, { events: [] }));
    expect(decoder.decode(encoder.encode(at(3)))).toEqual(at(3));
  });

  it('carries on when the sequence number wraps', () => {
    const { encoder, decoder } = following();
    for (let tick = 1; tick < 5000; tick++)
      expect(decoder.decode(encoder.encode(at(tick)))).toEqual(at(tick));
  });

  it('sends the table when it changes, and a keyframe when the map does', () => {
    const { encoder, decoder } = following();
    const renamed = at(1, { table: { title: 'New' } });
    const moved = at(2, { map: { name: 'Hills' } });
    const frames = [encoder.encode(renamed), encoder.encode(moved)];
    expect(frames.map(isKeyframe)).toEqual([false, true]);
    expect(frames.map((frame) => decoder.decode(frame))).toEqual([renamed, moved]);
  });

  it('tells a repeated frame from a missed one, and from another encoder', () => {
    const { encoder, decoder } = following();
    const [first, , third] = [1, 2, 3].map((tick) => encoder.encode(at(tick)));
    expect(decoder.decode(new StreamEncoder(fields, 6, at(0)).encode(at(1)))).toBe('gap');
    expect(decoder.decode(first)).toEqual(at(1));
    expect(decoder.decode(first)).toBe('repeat');
    expect(decoder.decode(third)).toBe('gap');
  });

  it('spends nothing on acks that keep up with the tick', () => {
    const sizeWith = (seats: number): number => {
      const acks = (input: number) => Array.from({ length: seats }, (_, seat) => ({ seat, input }));
      return new StreamEncoder(fields, 5, at(7, { acks: acks(3) })).encode(at(8, { acks: acks(4) })).length;
    };
    expect(sizeWith(16)).toBe(sizeWith(0));
  });

  it('gives each encoder its own frame of one snapshot, wherever it stood before', () => {
    const [early, late, next] = [at(0), at(3), at(4)];
    const pairs = [late, late, early].map((first, epoch) => {
      const [encoder, decoder] = [new StreamEncoder(fields, epoch, first), new StreamDecoder()];
      decoder.decode(encoder.keyframe());
      return { encoder, decoder };
    });
    const frames = pairs.map(({ encoder }) => encoder.encode(next));
    expect(pairs.map(({ decoder }, at) => decoder.decode(frames[at]))).toEqual([next, next, next]);
  });

  it('is left where it was by a damaged frame', () => {
    const { encoder, decoder } = following();
    const frame = encoder.encode(at(1));
    expect(() => decoder.decode(frame.subarray(0, 4))).toThrow('cut short');
    expect(decoder.decode(frame)).toEqual(at(1));
  });
});
