// An outside program, written from the protocol alone: MQTT.js, topics as text, and JSON.

import { randomBytes } from 'node:crypto';
import mqtt, { type IClientOptions, type MqttClient } from 'mqtt';
import { vi } from 'vitest';

export const PATIENCE = { timeout: 40_000, interval: 20 };

const token = (): string => randomBytes(16).toString('hex');

export interface ProgramOptions extends IClientOptions {
  /** What goes before every topic, with its slash. */
  readonly root?: string;
}

export class Program {
  readonly key = token();
  readonly inbox = token();
  readonly heard: { topic: string; payload: Buffer }[] = [];
  readonly client: MqttClient;

  readonly #root: string;
  #ref = 0;
  #pulse: NodeJS.Timeout | undefined;

  private constructor(client: MqttClient, root: string) {
    this.client = client;
    this.#root = root;
    client.on('error', () => undefined);
    client.on('message', (topic, payload) => this.heard.push({ topic: topic.slice(root.length), payload }));
  }

  static async connect(url: string, { root = '', ...options }: ProgramOptions = {}): Promise<Program> {
    const program = new Program(await mqtt.connectAsync(url, { queueQoSZero: false, ...options }), root);
    await program.follow(`clients/inbox/${program.inbox}`);
    return program;
  }

  async follow(...filters: string[]): Promise<void> {
    await this.client.subscribeAsync(filters.map((filter) => this.#root + filter));
  }

  /** Pings until it is closed or hushed. */
  keepAlive(): this {
    this.#pulse = setInterval(() => this.send('clients/lobby/sala', { type: 'ping' }), 500);
    return this;
  }

  hush(): void {
    clearInterval(this.#pulse);
  }

  /** Every JSON message on a topic so far, by default in its inbox. */
  json(topic = `clients/inbox/${this.inbox}`) {
    const texts = this.heard.filter((one) => one.topic === topic).map(({ payload }) => `${payload}`);
    return texts.filter((text) => /^[[{]/.test(text)).map((text) => JSON.parse(text));
  }

  /** The latest of its feed. */
  get view() {
    return this.json().findLast(({ type }) => type === 'view');
  }

  send(topic: string, command: object, qos: 0 | 1 | 2 = 0): void {
    const message = JSON.stringify({ key: this.key, inbox: this.inbox, ...command });
    this.client.publish(this.#root + topic, message, { qos }, () => undefined);
  }

  /** Gives the answer. */
  ask(topic: string, command: object, qos?: 0 | 1 | 2) {
    const ref = ++this.#ref;
    this.send(topic, { ...command, ref }, qos);
    return vi.waitUntil(() => this.json().find((answer) => answer.ref === ref), PATIENCE);
  }

  close(): Promise<void> {
    this.hush();
    return this.client.endAsync(true);
  }
}
