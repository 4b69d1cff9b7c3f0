// The embedded broker and its two doors: a port of its own, and /mqtt on the page's.

import type { Logger } from 'pino';
import { startBroker } from '#broker/broker.ts';
import type { FairQueue } from '#broker/fair-queue.ts';
import type { Warn } from '#broker/warnings.ts';
import type { Brokerage } from './brokerage.ts';
import type { Doorman } from './http/doorman.ts';
import type { HostCheck } from './http/hosts.ts';
import { closeServer, listen } from './http/listen.ts';
import { afterWaiting, createMqttListener, type TlsFiles, trackSockets } from './http/listeners.ts';
import { upgradeHandler } from './http/upgrade.ts';
import { embeddedSeries } from './metrics/series.ts';

interface EmbeddedOptions {
  readonly host: string | undefined;
  readonly port: number;
  readonly fallbacks: readonly number[] | undefined;
  readonly tls: TlsFiles | undefined;
  readonly maxConnections: number;
  /** Other sites whose pages may connect. */
  readonly origins: readonly string[];
  readonly checkHost: HostCheck;
  readonly doorman: Doorman;
  readonly queue: FairQueue;
  readonly warn: Warn;
  readonly log: Logger;
}

export async function startEmbedded(options: EmbeddedOptions): Promise<Brokerage> {
  const { host, port, fallbacks, tls, maxConnections, origins, checkHost, doorman, queue, warn, log } =
    options;
  const broker = await startBroker(log, { admits: doorman.admits.bind(doorman), maxConnections, queue });
  const tcp = createMqttListener(tls, maxConnections, (socket) =>
    afterWaiting(doorman, socket, () => broker.acceptSocket(socket)),
  );
  const endSockets = trackSockets(tcp);
  let mqttPort: number | undefined;

  return {
    bus: broker.bus,
    series: embeddedSeries(broker.traffic),
    failed: new Promise(() => undefined),
    address: () => ({ mqttPort }),
    async open(web) {
      web.on('upgrade', upgradeHandler({ broker, doorman, checkHost, origins, warn }));
      mqttPort = await listen(tcp, { listener: 'mqtt', host, port, fallbacks });
      tcp.on('error', (error) => log.error(`A connection could not be accepted: ${error.message}`));
    },
    async close() {
      const closed = closeServer(tcp);
      await broker.close();
      endSockets();
      await closed;
    },
  };
}
