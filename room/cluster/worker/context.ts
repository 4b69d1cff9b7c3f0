// What all the matches on a worker share.

import type { Logger } from 'pino';
import type { Bus } from '#common/protocol/bus.ts';
import type { LoadGuard } from '../../match/load/load-guard.ts';
import type { CommandReader } from '../../people/command-reader.ts';
import type { Clock } from '../../scheduler.ts';
import type { WriteQueue } from '../../store/write-queue.ts';
import type { FrontLink } from './front-link.ts';
import type { WorkerClients } from './worker-clients.ts';

export interface WorkerContext {
  /** These two hold still while the lease has lapsed. */
  readonly bus: Bus;
  readonly clock: Clock;
  readonly log: Logger;
  readonly load: LoadGuard;
  readonly frontLink: FrontLink;
  readonly clients: WorkerClients;
  readonly reader: CommandReader;
  readonly writeQueue: WriteQueue;
}
