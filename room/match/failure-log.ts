// Tells the host why a match failed, without letting a fault that keeps coming back fill the log.

import type { Logger } from 'pino';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { Clock } from '../scheduler.ts';

const LINES = { perSecond: 0.1, burst: 20 };

export type FailureLog = (address: Partial<MatchAddress>, error: unknown) => void;

export function failureLog(log: Logger, clock: Clock): FailureLog {
  const allowance = new TokenBucket(LINES.perSecond, LINES.burst, clock.now);
  let unsaid = 0;
  return (address, error) => {
    if (!allowance.take(clock.now)) {
      unsaid++;
      return;
    }
    const more = unsaid === 0 ? '' : ` (${unsaid} such failures were left out)`;
    log.error({ err: error, ...address }, `A match failed and was ended${more}`);
    unsaid = 0;
  };
}
