// A worker, as the front knows it, for one session.

import { randomBytes } from 'node:crypto';
import type { Logger } from 'pino';
import type { Bus } from '#common/protocol/bus.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { Channel } from '../channel.ts';
import { ORDERS, REPORTS, type ToWorker } from '../messages.ts';
import { clusterTopics } from '../protocol.ts';
import { type Handlers, Rpc } from '../rpc.ts';

export class WorkerLink {
  readonly id: string;
  readonly channel: Channel;
  readonly worker: ToWorker;
  /** Only one that is `working` is given matches. It is `awaited` until its `hello`. */
  state: 'awaited' | 'working' | 'gone' = 'awaited';
  /** Why it wants no new tables. */
  busy: Refusal | null = null;
  /** On the front's clock. */
  heardAt: number;
  /** Its MQTT client id. */
  connection: string | undefined;

  constructor(
    id: string,
    heardAt: number,
    { bus, log }: { readonly bus: Bus; readonly log: Logger },
    handlersFor: (link: WorkerLink) => Handlers<typeof REPORTS>,
  ) {
    this.id = id;
    this.heardAt = heardAt;
    this.channel = new Channel(
      randomBytes(8).toString('hex'),
      (packet) => bus.publish(clusterTopics.toWorker(id), packet),
      (message) => this.worker.receive(message),
    );
    this.worker = new Rpc({
      sends: ORDERS,
      receives: REPORTS,
      handlers: handlersFor(this),
      send: (message) => this.channel.send(message),
      failed: (error) => log.error({ err: error }, `A message from worker ${id} could not be handled.`),
    });
  }
}
