import { describe, expect, it } from 'vitest';
import { HOLD_MS, PING_INTERVAL_MS, SILENCE_MS } from '#common/protocol/limits.ts';
import { Heartbeat } from './heartbeat.ts';

/** Beats for 10 s, over a link that stops answering at `silentAt`. Gives when each verdict was passed. */
function run(beatMs: number, silentAt: number) {
  const heartbeat = new Heartbeat(0);
  const times = { fine: [], ping: [], lost: [], dead: [] };
  for (let now = beatMs; now < silentAt + 10_000; now += beatMs) {
    const verdict = heartbeat.beat(now);
    times[verdict].push(now);
    if (verdict === 'ping') heartbeat.pinged(now);
    if (verdict === 'ping' && now < silentAt) heartbeat.answered();
  }
  return times;
}

describe('a pulse', () => {
  it.each([240, 249, 250, 251, 260])('tells any silence within 3 s, with a beat every %i ms', (beatMs) => {
    for (let silentAt = 2000; silentAt < 3100; silentAt++) {
      const { lost, dead } = run(beatMs, silentAt);
      expect(lost[0] - silentAt).toBeGreaterThan(PING_INTERVAL_MS);
      expect(lost[0] - silentAt).toBeLessThanOrEqual(SILENCE_MS);
      expect(dead[0]).toBeGreaterThan(lost[0] + SILENCE_MS);
    }
  });

  it('sends nothing after an unanswered ping, so that a room which still hears it notices too', () => {
    expect(run(250, 2500).ping).toEqual([1000, 2000, 3000]);
  });

  it('does not blame the link for its own sleep, even with a ping on its way', () => {
    const heartbeat = new Heartbeat(0);
    heartbeat.pinged(0);
    expect(heartbeat.beat(30_000)).toBe('ping');
  });

  it('gives the connection up at once after a sleep in which the room forgot it', () => {
    expect(new Heartbeat(0).beat(HOLD_MS)).toBe('dead');
  });
});
