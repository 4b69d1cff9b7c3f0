// What all the matches on a worker share.

import type { Logger } from 'pino';
import type { Bus } from '#common/protocol/bus.ts';
import type { ChatGate } from '../../chat/gate.ts';
import type { LoadGuard } from '../../hosting/load-guard.ts';
import type { Intake } from '../../intake.ts';
import type { Archive } from '../../keeping/archive.ts';
import type { Clock } from '../../scheduler.ts';
import type { Uplink } from './uplink.ts';
import type { Visitors } from './visitors.ts';

export interface Premises {
  /** These two hold still while the lease has lapsed. */
  readonly bus: Bus;
  readonly clock: Clock;
  readonly log: Logger;
  readonly load: LoadGuard;
  readonly uplink: Uplink;
  readonly people: Visitors;
  readonly intake: Intake;
  readonly archive: Archive;
  readonly chatRefusal: ChatGate;
}
