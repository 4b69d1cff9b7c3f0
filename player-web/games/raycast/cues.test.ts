import { describe, expect, it } from 'vitest';
import { MUSIC } from '#assets/raycast/music.ts';
import { readSteps } from '#web/audio/score.ts';
import { heardFrom } from './cues.ts';

describe('hearing', () => {
  const facingNorth = { x: 20, y: 20, angle: 90 };
  const heard = (x: number, y: number): ReturnType<typeof heardFrom> =>
    heardFrom(facingNorth, { sound: 'pistol', at: { x, y } });

  it('puts a sound in the ear that is nearer to it', () => {
    expect(heard(25, 20).pan).toBeGreaterThan(0.8);
    expect(heard(15, 20).pan).toBeLessThan(-0.8);
    expect(heard(20, 15).pan).toBeCloseTo(0);
  });

  it('fades a sound with distance, to nothing', () => {
    expect(heard(22, 20).volume).toBeGreaterThan(2 * heard(34, 20).volume);
    expect(heard(60, 20).volume).toBe(0);
  });

  it('has music whose voices come round together', () => {
    expect(MUSIC.voices.map(({ notes }) => readSteps(notes).length)).toEqual([128, 64, 64, 16, 8]);
  });
});
