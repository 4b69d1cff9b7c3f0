// The signals by which a person or a service manager asks a command to stop.

import { constants } from 'node:os';

export const STOP_SIGNALS = ['SIGINT', 'SIGTERM', 'SIGHUP'] as const;

/** For a command whose exit code says that it was cut short. The handlers stay: Ctrl+C under npm arrives twice. */
export function interruption(): AbortSignal {
  const stopping = new AbortController();
  for (const signal of STOP_SIGNALS) {
    process.on(signal, () => {
      process.exitCode = 128 + constants.signals[signal];
      stopping.abort();
    });
  }
  return stopping.signal;
}
