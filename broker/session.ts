// One client's side of MQTT, as a layer before Aedes, which knows nothing of MQTT 5. Commands go straight to the
// room, and subscriptions to Sala's own table. Nothing outlives the connection: no stored session, and no will.

import type { Aedes } from 'aedes';
import type { Packet } from 'mqtt-packet';
import type { Reply, Sender } from '#common/protocol/bus.ts';
import { CONNECTION_COMMANDS_PER_SECOND, MAX_TOPIC_ALIASES } from '#common/protocol/limits.ts';
import { inboxName, topicAccess } from '#common/protocol/topics.ts';
import { AedesLink } from './aedes-link.ts';
import { Connection, type ConnectionContext, type PacketReader } from './connection.ts';
import { framed } from './fast-path.ts';
import { MAX_CLIENT_ID_LENGTH, MAX_CORRELATION_BYTES, MAX_FILTER_LENGTH, MAX_UNRELEASED } from './limits.ts';
import {
  type Peer,
  writeDisconnect,
  writeRefusal,
  writeRejection,
  writeVerdicts,
  writeWelcome,
} from './mqtt/acknowledgements.ts';
import { type Message, MessageWriter } from './mqtt/message.ts';
import { NO_PROPERTIES, type Properties } from './mqtt/properties.ts';
import {
  type ClientPacket,
  type Connect,
  type FilterList,
  type Publish,
  readPacket,
  readVersion,
} from './mqtt/read-packet.ts';
import { because, ProtocolError, type Reason } from './mqtt/reasons.ts';
import type { Subscribers } from './subscribers.ts';
import type { Transport } from './transport.ts';

const WRONG_PASSWORD = because('badPassword', 'that is not the password of this Sala');
const NO_PASSWORD = because('notAuthorised', 'this Sala needs its password');
const NOT_A_COMMAND = because('notAuthorised', 'clients publish only commands, as to clients/GAME/sala');
const TOO_MANY = because(
  'quotaExceeded',
  `a connection may send ${CONNECTION_COMMANDS_PER_SECOND} commands a second`,
);
const LONG_CORRELATION = because(
  'implementationSpecific',
  `correlation data may have ${MAX_CORRELATION_BYTES} bytes`,
);
const SILENT = because('keepaliveTimeout', 'nothing came within one and a half times the keepalive');
const TAKEN_OVER = because('takenOver', 'another connection has this client id');
const NO_RETAIN = 'Sala retains nothing';

export interface SessionContext extends ConnectionContext {
  readonly aedes: Aedes;
  readonly subscribers: Subscribers<Session>;
  /** `excess` when the sender is over its limit. */
  command(topic: string, payload: Buffer, excess: boolean, sender: Sender, reply: Reply | undefined): void;
}

export class Session implements PacketReader {
  readonly connection: Connection;
  /** For Aedes to answer. The next packet waits too, so that all is done in the order in which it came. */
  waiting = false;

  readonly #context: SessionContext;
  readonly #aedes: AedesLink;
  readonly #unwelcome: Reason | undefined;
  /** The ids of commands at QoS 2 that have been run, until their PUBREL. */
  readonly #unreleased = new Set<number>();
  readonly #aliases: string[] = [];
  #peer: Peer = { version: 4, properties: NO_PROPERTIES };
  #connect: Connect | undefined;
  /** Once the client is admitted. */
  #writer: MessageWriter | undefined;

  /** With `unwelcome`, it is refused as soon as its version is known. */
  constructor(transport: Transport, context: SessionContext, unwelcome?: Reason) {
    this.#context = context;
    this.#unwelcome = unwelcome;
    this.connection = new Connection(transport, this, context);
    this.#aedes = new AedesLink(context.aedes, transport.address, {
      answered: (packet) => this.#answered(packet),
      closed: (error) => this.end(error ? because('unspecified', error.message) : TAKEN_OVER),
    });
  }

  read(bytes: Buffer): void {
    try {
      if (!this.#connect) this.#peer = { ...this.#peer, version: readVersion(bytes) };
      this.#obey(readPacket(bytes, this.#peer.version));
    } catch (error) {
      if (!(error instanceof ProtocolError)) throw error;
      // Whatever knocks on an open port is not worth a line in the log.
      if (this.#writer) this.connection.drop(error);
      else this.end(error);
    }
  }

  send(message: Message): void {
    const outgoing = this.#writer?.write(message);
    if (outgoing) this.connection.send(outgoing);
  }

  /** Says why, if the client's version has a way to. */
  end(reason: Reason): void {
    this.#write((this.#writer ? writeDisconnect : writeRejection)(this.#peer, reason));
    this.connection.close();
  }

  closed(): void {
    this.#context.subscribers.forget(this);
    this.#aedes.destroy();
  }

  #obey(packet: ClientPacket): void {
    switch (packet.cmd) {
      case 'publish':
        this.#publish(packet);
        break;
      case 'connect':
        this.#greet(packet);
        break;
      case 'subscribe':
      case 'unsubscribe':
        this.#filter(packet);
        break;
      case 'pubrel':
        this.#unreleased.delete(packet.messageId);
        this.#ask({ cmd: 'pubrel', messageId: packet.messageId });
        break;
      case 'pingreq':
        this.#ask(packet);
        break;
      case 'disconnect':
        if (packet.properties.sessionExpiryInterval && !this.#peer.properties.sessionExpiryInterval)
          throw new ProtocolError('protocolError', 'DISCONNECT asks for a session that CONNECT did not');
        this.connection.close();
        break;
      default:
      // The room sends at QoS 0, so an acknowledgement settles nothing.
    }
  }

  #greet(connect: Connect): void {
    if (this.#connect) throw new ProtocolError('protocolError', 'CONNECT came twice');
    const { clientId, clean, password, properties } = connect;
    const { version } = this.#peer;
    this.#connect = connect;
    this.#peer = { version, properties };
    if (clientId.length > MAX_CLIENT_ID_LENGTH)
      throw new ProtocolError('badClientId', `a client id may have ${MAX_CLIENT_ID_LENGTH} characters`);
    if (version < 5 && clientId === '' && !clean)
      throw new ProtocolError('badClientId', 'a session needs a client id');
    if (version === 5 && connect.retainsWill) throw new ProtocolError('noRetain', NO_RETAIN);
    if (properties.authenticationMethod !== undefined)
      throw new ProtocolError('badAuthenticationMethod', 'Sala takes only a password');
    if (this.#unwelcome) this.end(this.#unwelcome);
    else this.#ask({ cmd: 'connect', clientId, keepalive: 0, ...(password && { username: '', password }) });
  }

  #ask(packet: Packet): void {
    this.waiting = true;
    this.#aedes.ask(packet);
  }

  /** All that Aedes says after CONNACK is as good in MQTT 5 as it stands. */
  #answered(packet: Buffer): void {
    this.waiting = false;
    if (this.#writer) this.#write(packet);
    else if (this.#connect && packet.at(-1) === 0) this.#admit(this.#connect);
    else this.end(this.#connect?.password ? WRONG_PASSWORD : NO_PASSWORD);
    this.connection.wake();
  }

  #admit({ clientId, keepalive }: Connect): void {
    const welcome = writeWelcome(this.#peer, clientId === '' ? this.#aedes.clientId : undefined);
    if (!welcome) {
      this.end(because('tooLarge', 'CONNACK is over the maximum packet size'));
      return;
    }
    this.#write(welcome);
    this.#writer = new MessageWriter(this.#peer);
    this.connection.keepalive.start(keepalive, () => this.end(SILENT));
  }

  #publish(publish: Publish): void {
    const { qos, messageId } = publish;
    const explains = this.#peer.version === 5;
    if (explains && publish.retain) throw new ProtocolError('noRetain', NO_RETAIN);
    const topic = this.#topicOf(publish);
    const repeated = qos === 2 && this.#unreleased.has(messageId);
    if (qos > 0 && !repeated && this.#unreleased.size >= MAX_UNRELEASED)
      throw new ProtocolError('receiveMaximumExceeded', `${MAX_UNRELEASED} commands are waiting for PUBREL`);
    const refusal = repeated ? undefined : this.#deliver(topic, publish);

    // Before MQTT 5 a refusal could only close the connection, and the client would come back and resend for ever.
    if (refusal && explains) {
      if (qos > 0) this.#write(writeRefusal(this.#peer, publish, refusal));
      // The room has told the sender of too many.
      else if (refusal !== TOO_MANY) this.connection.drop(refusal);
    } else if (qos > 0) {
      if (qos === 2) this.#unreleased.add(messageId);
      this.#ask({ cmd: 'publish', topic: 'sink', payload: '', qos, messageId, dup: false, retain: false });
    }
  }

  #topicOf({ topic, properties: { topicAlias: alias } }: Publish): string {
    if (alias === undefined) return topic;
    const meant = topic || this.#aliases[alias];
    if (alias === 0 || alias > MAX_TOPIC_ALIASES || topic.length > MAX_FILTER_LENGTH)
      throw new ProtocolError(
        'badTopicAlias',
        `aliases 1 to ${MAX_TOPIC_ALIASES} stand for up to ${MAX_FILTER_LENGTH} characters`,
      );
    if (!meant) throw new ProtocolError('protocolError', 'that topic alias has not been set');
    this.#aliases[alias] = meant;
    return meant;
  }

  #deliver(topic: string, { payload, properties }: Publish): Reason | undefined {
    if (topicAccess(topic) !== 'command') return NOT_A_COMMAND;
    if ((properties.correlationData?.length ?? 0) > MAX_CORRELATION_BYTES) return LONG_CORRELATION;
    const excess = !this.connection.throttle.allowsCommand();
    this.#context.command(topic, payload, excess, this.connection, replyOf(properties));
    return excess ? TOO_MANY : undefined;
  }

  #filter(list: FilterList): void {
    if (list.properties.subscriptionIdentifier)
      throw new ProtocolError('noSubscriptionIdentifiers', 'Sala has no subscription identifiers');
    const verdicts = list.filters.map((filter) => this.#context.subscribers[list.cmd](this, filter));
    this.#write(writeVerdicts(this.#peer, list, verdicts));
  }

  #write(packet: Buffer | undefined): void {
    if (packet) this.connection.send(framed(packet));
  }
}

/** A response topic that is no inbox goes no further than this. */
function replyOf({ responseTopic, correlationData }: Properties): Reply | undefined {
  const inbox = responseTopic && inboxName(responseTopic);
  return inbox || correlationData ? { inbox, correlation: correlationData?.toString('base64') } : undefined;
}
