// What a server needs of its broker, whether that is the embedded one or an outside one.

import type { Server } from 'node:http';
import type { Server as NetServer } from 'node:net';
import type { ServerInfo } from '#common/protocol/api.ts';
import type { Bus } from '#common/protocol/bus.ts';
import type { RefusalError } from '#common/protocol/refusals.ts';
import type { Outside } from './outside/bus.ts';
import type { Traffic } from './traffic.ts';

export interface BrokerLink {
  readonly bus: Bus;
  readonly outside?: Outside;
  /** Of the embedded broker, if players connect to that. */
  readonly traffic?: () => Traffic;
  /** Likewise. */
  readonly listener?: NetServer;
  /** Settles only if Sala cannot go on with this broker. */
  readonly failed: Promise<RefusalError>;
  /** Its part of `api/server`. */
  address(): Pick<ServerInfo, 'mqttPort' | 'broker'>;
  /** Lets players in, once the room is listening. `web` is the page's listener, which is not open yet. */
  open(web: Server): Promise<void>;
  /** Sends what has been published, then ends every connection. */
  close(): Promise<void>;
}
