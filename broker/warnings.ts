// Tells the host about clients that misbehave, without letting one of them fill the log.

import type { Logger } from 'pino';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import { WARNINGS } from './limits.ts';

export type Warn = (line: string) => void;

export function sparingly(log: Logger): Warn {
  const allowance = new TokenBucket(WARNINGS.perSecond, WARNINGS.burst, performance.now());
  let unsaid = 0;
  return (line) => {
    if (!allowance.take(performance.now())) {
      unsaid++;
      return;
    }
    log.warn(unsaid === 0 ? line : `${line} (${unsaid} such warnings were left out.)`);
    unsaid = 0;
  };
}
