// Tells the host about clients that misbehave and matches that fail, without letting one of them fill the log.

import type { Logger } from 'pino';
import { TokenBucket } from '#common/protocol/token-bucket.ts';
import { WARNINGS } from './limits.ts';

/** With `details`, which hold the error, it is logged as an error. */
export type Warn = (line: string, details?: object) => void;

export function sparingly(log: Logger): Warn {
  const allowance = new TokenBucket(WARNINGS.perSecond, WARNINGS.burst, performance.now());
  let unsaid = 0;
  return (line, details) => {
    if (!allowance.take(performance.now())) {
      unsaid++;
      return;
    }
    log[details ? 'error' : 'warn'](
      details ?? {},
      unsaid === 0 ? line : `${line} (${unsaid} such warnings were left out.)`,
    );
    unsaid = 0;
  };
}
