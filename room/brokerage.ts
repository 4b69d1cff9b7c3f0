// What a server needs of its broker, whether that is the embedded one or an outside one.

import type { Server } from 'node:http';
import type { ServerInfo } from '#common/protocol/api.ts';
import type { Bus } from '#common/protocol/bus.ts';
import type { Series } from './metrics/series.ts';
import type { Outside } from './outside/bus.ts';
import type { BrokerError } from './outside/settings.ts';

export interface Brokerage {
  readonly bus: Bus;
  readonly outside?: Outside;
  /** Its part of /metrics. */
  readonly series: readonly Series[];
  /** Settles only if Sala cannot go on with this broker. */
  readonly failed: Promise<BrokerError>;
  /** Its part of `api/server`. */
  address(): Pick<ServerInfo, 'mqttPort' | 'broker'>;
  /** Lets players in, once the room is listening. `web` is the page's listener, which is not open yet. */
  open(web: Server): Promise<void>;
  /** Sends what has been published, then ends every connection. */
  close(): Promise<void>;
}
