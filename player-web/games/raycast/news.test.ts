import { describe, expect, it } from 'vitest';
import type { PlayerView } from '#common/games/raycast/view.ts';
import { HandWatch } from './news.ts';

function player(shots: number, changes: Partial<PlayerView> = {}): PlayerView {
  const trigger = { cooldown: 0, burst: 0, spent: false, shots };
  return { seat: 0, spawns: 1, status: 'alive', weapon: 'pistol', trigger, ...changes } as PlayerView;
}

function told(frames: readonly PlayerView[], frameMs = 16): unknown[] {
  const hands = new HandWatch();
  return frames.flatMap((frame, index) => hands.notice(frame, index * frameMs));
}

describe('watching the hands', () => {
  const shot = { type: 'shot', weapon: 'pistol' };

  it('tells a shot once, though it is undone and replayed', () => {
    expect(told([4, 5, 5, 4, 5, 5].map((shots) => player(shots)))).toEqual([shot]);
  });

  it('tells the next shot after one that never reached the room', () => {
    expect(
      told(
        [4, 5, 4, 4, 5].map((shots) => player(shots)),
        400,
      ),
    ).toEqual([shot, shot]);
  });

  it('gives the last bullet to the gun, and not to the knife that follows it', () => {
    expect(told([player(0), player(1, { weapon: 'knife' })])).toEqual([shot]);
  });

  it('hears nothing in a change of the player in view', () => {
    expect(told([player(0), player(9, { seat: 1, weapon: 'chain_gun' })])).toEqual([]);
  });
});
