// The embedded broker and its two doors: a port of its own, and /mqtt on the page's.

import type { Logger } from 'pino';
import { startBroker } from '#broker/broker.ts';
import type { FairQueue } from '#broker/fair-queue.ts';
import type { BrokerLink } from '#broker/link.ts';
import type { Warn } from '#broker/warnings.ts';
import type { HostCheck } from '#room/http/allowed-hosts.ts';
import { closeServer, listen } from '#room/http/listen.ts';
import { afterWaiting, createMqttListener, type TlsFiles, trackSockets } from '#room/http/listeners.ts';
import type { PasswordGuard } from '#room/http/password-guard.ts';
import { upgradeHandler } from '#room/http/upgrade.ts';
import type { EventLog } from '#room/lobby/event-log.ts';

interface EmbeddedOptions {
  readonly host: string | undefined;
  readonly port: number;
  readonly fallbacks: readonly number[] | undefined;
  readonly tls: TlsFiles | undefined;
  readonly maxConnections: number;
  /** Other sites whose pages may connect. */
  readonly origins: readonly string[];
  readonly checkHost: HostCheck;
  readonly passwordGuard: PasswordGuard;
  readonly queue: FairQueue;
  readonly warn: Warn;
  readonly log: Logger;
  readonly events: EventLog;
}

export async function startEmbedded(options: EmbeddedOptions): Promise<BrokerLink> {
  const {
    host,
    port,
    fallbacks,
    tls,
    maxConnections,
    origins,
    checkHost,
    passwordGuard,
    queue,
    warn,
    log,
    events,
  } = options;
  const broker = await startBroker(log, {
    admits(password, address) {
      const admitted = passwordGuard.admits(password, address);
      if (!admitted) events.refusal({ code: 'bad_password', address });
      return admitted;
    },
    maxConnections,
    queue,
  });
  const tcp = createMqttListener(tls, maxConnections, (socket) =>
    afterWaiting(passwordGuard, socket, () => broker.acceptSocket(socket)),
  );
  const endSockets = trackSockets(tcp);
  let mqttPort: number | undefined;

  return {
    bus: broker.bus,
    traffic: broker.traffic,
    listener: tcp,
    failed: new Promise(() => undefined),
    address: () => ({ mqttPort }),
    async open(web) {
      web.on('upgrade', upgradeHandler({ broker, passwordGuard, checkHost, origins, warn }));
      mqttPort = await listen(tcp, { flag: '--mqtt-port', host, port, fallbacks });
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
