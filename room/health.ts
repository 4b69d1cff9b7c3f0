// What the host should see to before it spoils a lesson. Each warning is also logged as it appears.

import type { Logger } from 'pino';
import type { HostWarning } from '#common/protocol/console.ts';
import type { Scheduler } from './scheduler.ts';

/** The usual budget for replays, and as much again for a copy of them. */
const LOW_DISK_BYTES = 1e9;
const DISK_EVERY_SECONDS = 10;
/** Ticks are late once this much of the last minute's play was skipped. */
const LATE_MS = 500;
const LATE_WINDOW_SECONDS = 60;
const DAY_MS = 24 * 3600_000;
/** Less than the month ahead at which certificates are usually renewed. */
const CERTIFICATE_DAYS = 14;

export interface Gauges {
  /** On the disk of the data folder. */
  freeBytes(): Promise<number>;
  isSaving(): boolean;
  isPlaying(): boolean;
  /** In milliseconds since 1970. */
  certificateExpiry(): number | undefined;
}

export class Health {
  readonly #gauges: Gauges;
  /** For each of the last seconds. */
  readonly #skipped: number[] = [];
  #freeBytes = Infinity;

  constructor(clock: Scheduler, gauges: Gauges, log: Logger) {
    this.#gauges = gauges;
    // The wait for an outside broker is no fault of this machine's.
    const late = (): number => clock.skipped - clock.held;
    let skipped = late();
    let logged: string[] = [];
    const measureDisk = async (): Promise<void> => {
      // A folder that cannot be measured cannot be written either, which has its own warning.
      this.#freeBytes = await gauges.freeBytes().catch(() => Infinity);
    };
    void measureDisk();
    clock.every(1 / DISK_EVERY_SECONDS, measureDisk);
    clock.every(1, () => {
      if (this.#skipped.push(gauges.isPlaying() ? late() - skipped : 0) > LATE_WINDOW_SECONDS)
        this.#skipped.shift();
      skipped = late();
      const { warnings } = this;
      for (const warning of warnings) {
        const sentence = !logged.includes(warning.type) && sentenceFor(warning);
        if (sentence) log.warn({ event: 'warning' }, sentence);
      }
      logged = warnings.map(({ type }) => type);
    });
  }

  get warnings(): HostWarning[] {
    const warnings: HostWarning[] = [];
    const lateMs = this.#skipped.reduce((sum, ms) => sum + ms, 0);
    const expiresAt = this.#gauges.certificateExpiry() ?? Infinity;
    if (!this.#gauges.isSaving()) warnings.push({ type: 'not_saving' });
    if (this.#freeBytes < LOW_DISK_BYTES)
      warnings.push({ type: 'disk', freeMegabytes: Math.floor(this.#freeBytes / 1e6) });
    if (lateMs >= LATE_MS) warnings.push({ type: 'late', seconds: Math.round(lateMs / 100) / 10 });
    if (expiresAt < Date.now() + CERTIFICATE_DAYS * DAY_MS) warnings.push({ type: 'certificate', expiresAt });
    return warnings;
  }
}

/** The data folder tells of its own trouble, with the cause. */
function sentenceFor(warning: HostWarning): string | undefined {
  if (warning.type === 'disk') return `The disk of the data folder has ${warning.freeMegabytes} MB left.`;
  if (warning.type === 'late') return `Ticks are running late: the rounds lost ${warning.seconds} s.`;
  if (warning.type !== 'certificate' || warning.expiresAt < Date.now()) return undefined;
  return `The certificate expires on ${new Date(warning.expiresAt).toISOString().slice(0, 10)}.`;
}
