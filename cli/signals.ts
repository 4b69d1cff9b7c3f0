// The signals by which a person or a service manager asks a command to stop.

import { constants } from 'node:os';

/** The handlers stay, since Ctrl+C under npm arrives twice: from the terminal, and passed on by npm. */
export function onStop(stop: (signal: NodeJS.Signals) => void): void {
  process.on('SIGINT', stop).on('SIGTERM', stop);
  // Node forgets that `nohup` told it to ignore this one. But `nohup` also takes the output off the terminal.
  process.on('SIGHUP', process.stdout.isTTY || process.stderr.isTTY ? stop : (): void => undefined);
}

/** For a command whose exit code says that it was cut short. */
export function interruption(): AbortSignal {
  const stopping = new AbortController();
  onStop((signal) => {
    process.exitCode = 128 + constants.signals[signal];
    stopping.abort();
  });
  return stopping.signal;
}
