// Aedes runs each client's side of MQTT: the handshake, subscribing, acknowledgements and errors.
// Its router is given nothing to carry, since one slow reader stalls it, it reorders and loses
// messages of mixed QoS, and it stores without limit. Subscriptions and publishes leave by hooks.

import { Aedes, type AedesOptions, type Client, type PublishPacket } from 'aedes';
import type { Logger } from 'pino';
import { Connection, type Deliver } from './connection.ts';
import { CONNECT_TIMEOUT_MS, MAX_CLIENT_ID_LENGTH } from './limits.ts';
import type { Subscribers } from './subscribers.ts';

// What the router sees in place of every publish and every subscription. The two never match.
const SINK = '$sala/sink';
const SILENCE = '$sala/silence';

// Return codes of CONNACK.
const IDENTIFIER_REJECTED = 2;
const BAD_PASSWORD = 4;
const NOT_AUTHORISED = 5;

/** Whether a client may connect, given the password in its CONNECT. */
export type Admits = (password: string | undefined, address: string) => boolean;

interface SessionOptions {
  readonly subscribers: Subscribers<Connection>;
  readonly onPublish: Deliver;
  readonly admits: Admits;
  readonly log: Logger;
}

export interface Sessions {
  open(connection: Connection): void;
  close(): Promise<void>;
}

export async function startSessions({
  subscribers,
  onPublish,
  admits,
  log,
}: SessionOptions): Promise<Sessions> {
  const aedes = await Aedes.createBroker({
    connectTimeout: CONNECT_TIMEOUT_MS,
    maxClientsIdLength: MAX_CLIENT_ID_LENGTH,
    ...connectHooks(admits),
    ...publishHooks(onPublish),
    authorizeSubscribe({ conn, closed }, { topic }, done): void {
      const granted = conn instanceof Connection && !closed && subscribers.subscribe(conn, topic);
      done(null, granted ? { topic: SILENCE, qos: 0 } : null);
    },
  });
  aedes.on('unsubscribe', (filters, { conn }) => {
    if (conn instanceof Connection) for (const filter of filters) subscribers.unsubscribe(conn, filter);
  });

  return {
    open(connection: Connection): void {
      connection.once('close', () => subscribers.forget(connection));
      aedes
        .handle(connection)
        .on('connected', () => connection.admit())
        .on('error', (error) => log.debug(`An MQTT connection failed: ${error.message}`));
    },
    close: () => new Promise((resolve) => aedes.close(resolve)),
  };
}

function connectHooks(admits: Admits): AedesOptions {
  return {
    // Nothing outlives a connection: no stored session, and no will.
    preConnect({ conn }, packet, done): void {
      if (conn instanceof Connection) conn.keepalive.start(packet.keepalive ?? 0, () => conn.destroy());
      packet.keepalive = 0;
      packet.clean = true;
      packet.will = undefined;
      done(null, true);
    },
    authenticate({ id, conn }, _username, password, done): void {
      const turnAway = (returnCode: number, cause: string): void =>
        done(Object.assign(new Error(cause), { returnCode }), false);
      if (id.length > MAX_CLIENT_ID_LENGTH) turnAway(IDENTIFIER_REJECTED, 'the client id is too long');
      else if (conn instanceof Connection && admits(password?.toString(), conn.address)) done(null, true);
      else turnAway(password ? BAD_PASSWORD : NOT_AUTHORISED, 'it does not have the password');
    },
  };
}

function publishHooks(onPublish: Deliver): AedesOptions {
  const exactlyOnceIds = new WeakMap<Client, Set<number | undefined>>();

  function isRepeat(client: Client, { qos, dup, messageId }: PublishPacket): boolean {
    if (qos !== 2) return false;
    const ids = exactlyOnceIds.get(client) ?? new Set();
    const repeat = dup && ids.has(messageId);
    exactlyOnceIds.set(client, ids.add(messageId));
    return repeat;
  }

  return {
    // This is the one hook that runs in the order of arrival, whatever the QoS. It refuses nothing,
    // since a refusal closes the connection, and at QoS 1 the client would reconnect and resend for ever.
    authorizePublish(client, packet, done): void {
      if (client?.conn instanceof Connection && !isRepeat(client, packet)) {
        onPublish(client.conn, { topic: packet.topic, payload: Buffer.from(packet.payload) });
      }
      packet.topic = SINK;
      packet.payload = '';
      packet.retain = false;
      done(null);
    },
  };
}
