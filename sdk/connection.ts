// A `Line` for Node: dialled as the environment says, beating by itself, and giving up with a reason.

import { randomBytes } from 'node:crypto';
import { Socket } from 'node:net';
import mqtt from 'mqtt';
import { type Command, Line } from '#common/client/line.ts';
import { mqttTransport } from '#common/client/mqtt-transport.ts';
import type { Answer } from '#common/protocol/answers.ts';
import { HOLD_MS } from '#common/protocol/limits.ts';
import { signedInbox } from '#common/protocol/proofs.ts';
import { brokerUrl, password, topicPrefix } from './environment.ts';
import { SalaError } from './error.ts';
import type { PlayerOptions } from './player.ts';

const BEAT_MS = 250;
/** A server that has never answered is more likely a wrong address than an outage. */
const FIRST_PATIENCE_MS = 15_000;

export class Connection {
  readonly line: Line;

  readonly #ended: (reason: SalaError) => void;
  readonly #broker: URL;
  readonly #patienceMs: number;
  readonly #timer: NodeJS.Timeout;
  /** Counted in beats, so that a program that blocks does not blame the server for the time. */
  #silenceMs = 0;
  #reached = false;
  #reason: SalaError | undefined;

  /** `ended` is called once, and last. */
  constructor(
    { broker, prefix, patience, key = secret() }: PlayerOptions,
    ended: (reason: SalaError) => void,
  ) {
    if (!/^[\w-]{16,64}$/.test(key)) {
      throw new SalaError('bad_option', 'the key must be 16 to 64 of A-Z a-z 0-9 _ -');
    }
    if (patience !== undefined && !(patience >= 0)) {
      throw new SalaError('bad_option', 'patience must be 0 or more seconds');
    }
    this.#broker = brokerUrl(broker);
    this.#patienceMs = patience === undefined ? HOLD_MS : patience * 1000;
    this.#ended = ended;
    const transport = mqttTransport((options) => this.#dial(options), topicPrefix(prefix));
    this.line = new Line({ transport, key, inbox: signedInbox(key, secret()), now: () => performance.now() });
    this.line.listen({
      opened: () => {
        this.#reached = true;
      },
    });
    this.#timer = setInterval(() => this.#beat(), BEAT_MS);
  }

  /** Why it has ended, if it has. */
  get reason(): SalaError | undefined {
    return this.#reason;
  }

  /** A refusal ends the connection. Undefined after that, and if the line was lost meanwhile. */
  async insist(topic: string, command: Command): Promise<Answer | undefined> {
    const answer = await this.line.ask(topic, command);
    if (answer.type !== 'error') return answer;
    if (answer.code !== 'offline') this.end(new SalaError(answer.code, answer.message));
    return undefined;
  }

  end(reason: SalaError): void {
    if (this.#reason) return;
    this.#reason = reason;
    clearInterval(this.#timer);
    this.line.close();
    this.#ended(reason);
  }

  #dial(options: mqtt.IClientOptions): mqtt.MqttClient {
    const client = mqtt.connect(this.#broker.href, { ...options, ...password() });
    client.on('connect', () => client.stream instanceof Socket && client.stream.setNoDelay());
    client.on('error', (error) => {
      // A timeout has no code, and may pass. A number is the broker's own refusal, which will not.
      const code = 'code' in error ? error.code : undefined;
      if (typeof code === 'number') this.#giveUp(error.message);
      else if (code && !this.#reached) this.#giveUp(`${code}`);
    });
    return client;
  }

  #beat(): void {
    this.line.beat();
    const state = this.line.state.value;
    this.#silenceMs = state === 'online' ? 0 : this.#silenceMs + BEAT_MS;
    const limit = this.#reached ? this.#patienceMs : FIRST_PATIENCE_MS;
    if (state === 'replaced') this.end(new SalaError('replaced', 'another program is using this key'));
    else if (this.#silenceMs > limit) this.#giveUp(`no answer for ${limit / 1000} s`);
  }

  #giveUp(cause: string): void {
    const { protocol, host } = this.#broker;
    this.end(new SalaError('offline', `cannot reach Sala at ${protocol}//${host} (${cause})`));
  }
}

function secret(): string {
  return randomBytes(18).toString('base64url');
}
