// One connection to an outside broker, from dialling to its loss. Nothing outlives it, so nothing stale
// can be sent on the next.

import { randomBytes } from 'node:crypto';
import type { Duplex } from 'node:stream';
import mqtt from 'mqtt';
import mqttPacket from 'mqtt-packet';
import { PASSWORD_REFUSALS } from '#common/protocol/password.ts';
import { topicRoot } from '#common/protocol/prefix.ts';
import { writePublish } from '../fast-path.ts';
import type { OutsideSettings } from './settings.ts';
import { openSocket } from './socket.ts';

const BEAT_MS = 500;
/** Counted in beats, so that a stall of this process is not blamed on the broker. */
const DEAD_AFTER_BEATS = 8;
const QUIET_AFTER_BEATS = 2;
const KEEPALIVE_SECONDS = 30;
const MAX_BACKLOG_BYTES = 16 * 1024 * 1024;
const CLOSE_GRACE_MS = 1000;
const PING = mqttPacket.generate({ cmd: 'pingreq' });
const UNTRUSTED = /CERT|SELF_SIGNED|UNABLE_TO_VERIFY/;
/** How a port that speaks another protocol ends a connection. */
const MISUNDERSTOOD = /^(ECONNRESET|EPROTO|ERR_SSL_|HPE_|Malformed Packet|it closed the connection)/;

export interface Loss {
  readonly cause: string;
  /** What was turned down, if the broker is there and the settings are at fault. */
  readonly refused?: 'credentials' | 'certificate' | 'subscription';
}

export type Receiver = (topic: string, payload: Buffer) => void;

/** Its topics are without the prefix. */
export class Session {
  /** True once the broker has accepted it, and false if it ended first. */
  readonly opened: Promise<boolean>;
  readonly ended: Promise<Loss>;
  /** Whoever knows a client's id can have the broker drop it. */
  readonly clientId: string;

  readonly #root: string;
  readonly #socket: Duplex;
  readonly #client: mqtt.MqttClient;
  readonly #unanswered = new Set<Promise<void>>();
  #loss: Loss | undefined;
  #silentBeats = 0;
  #corked = false;

  constructor(
    settings: OutsideSettings,
    receive: Receiver,
    clientId = `sala${randomBytes(9).toString('hex')}`,
  ) {
    this.clientId = clientId;
    this.#root = topicRoot(settings.prefix);
    this.#socket = openSocket(settings).on('error', (error) => this.fail(lossOf(error)));
    this.#client = new mqtt.MqttClient(() => this.#socket, {
      clientId,
      username: settings.username,
      password: settings.password,
      keepalive: KEEPALIVE_SECONDS,
      reconnectPeriod: 0,
      resubscribe: false,
      log: () => undefined,
    });
    this.#socket.on('data', () => {
      this.#silentBeats = 0;
    });
    this.#client.on('error', (error) => this.fail(lossOf(error)));
    this.#client.on('message', (topic, payload, { retain }) => {
      // A broker marks only what it kept from before the subscription.
      if (!retain && !this.#loss) receive(topic.slice(this.#root.length), payload);
    });
    const beat = setInterval(() => this.#beat(), BEAT_MS);
    this.ended = new Promise((resolve) => {
      this.#socket.once('close', () => {
        clearInterval(beat);
        this.#loss ??= { cause: 'it closed the connection' };
        this.#client.end(true);
        resolve(this.#loss);
      });
    });
    this.opened = new Promise((resolve) => {
      this.#client.once('connect', () => resolve(true));
      void this.ended.then(() => resolve(false));
    });
  }

  get lost(): boolean {
    return this.#loss !== undefined;
  }

  /** Two pings have gone unanswered. */
  get quiet(): boolean {
    return this.#silentBeats > QUIET_AFTER_BEATS;
  }

  /** All that is published in one turn of the event loop shares a system call. */
  publish(topic: string, payload: Uint8Array | string): void {
    if (this.#loss) return;
    if (!this.#corked) {
      this.#corked = true;
      this.#socket.cork();
      process.nextTick(() => {
        this.#corked = false;
        this.#socket.uncork();
      });
    }
    this.#socket.write(writePublish(this.#root + topic, payload).packets);
    if (this.#socket.writableLength > MAX_BACKLOG_BYTES) this.fail({ cause: 'it has stopped reading' });
  }

  /** It goes out before whatever is published next, and a broker reads a connection in order. */
  subscribe(filter: string, refused?: () => void): void {
    if (this.#loss) return;
    const answered = new Promise<void>((resolve) => {
      this.#client.subscribe(this.#root + filter, (error, _granted, suback) => {
        if (error && suback) refused?.();
        resolve();
      });
    });
    this.#unanswered.add(answered);
    void answered.then(() => this.#unanswered.delete(answered));
  }

  unsubscribe(filter: string): void {
    if (!this.#loss) this.#client.unsubscribe(this.#root + filter);
  }

  /** Settles when the broker has confirmed every subscription so far, or the connection has ended. */
  async subscribed(): Promise<void> {
    // MQTT.js calls back with an error for each that is unanswered when the connection ends.
    await Promise.all(this.#unanswered);
  }

  /** Sends what has been published first. A stalled broker gets a second. */
  async close(): Promise<void> {
    if (this.#client.connected && !this.#loss) this.#client.end();
    else this.#socket.destroy();
    this.#loss ??= { cause: 'Sala closed the connection' };
    const deadline = setTimeout(() => this.#socket.destroy(), CLOSE_GRACE_MS);
    await this.ended;
    clearTimeout(deadline);
  }

  #beat(): void {
    if (++this.#silentBeats > DEAD_AFTER_BEATS) this.fail({ cause: 'it does not answer' });
    else if (this.#client.connected && !this.#loss) this.#socket.write(PING);
  }

  fail(loss: Loss): void {
    this.#loss ??= loss;
    this.#socket.destroy();
  }
}

/** For a connection that has never worked. It is empty, or begins with a space. */
export function schemeHint({ cause }: Loss, { protocol }: URL): string {
  return MISUNDERSTOOD.test(cause) ? ` Check that this port is its ${protocol}// listener.` : '';
}

function lossOf(error: Error): Loss {
  const code = 'code' in error ? error.code : undefined;
  if (PASSWORD_REFUSALS.includes(code))
    return { cause: 'it refused the credentials', refused: 'credentials' };
  if (typeof code !== 'string') return { cause: error.message };
  if (UNTRUSTED.test(code)) return { cause: error.message, refused: 'certificate' };
  return { cause: code === 'ECONNREFUSED' ? 'nothing listens there' : code };
}
