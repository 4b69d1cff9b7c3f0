// A player with no page, who speaks the public protocol. It costs the machine far less than a browser.

import { randomUUID } from 'node:crypto';
import { expect } from '@playwright/test';
import mqtt, { type MqttClient } from 'mqtt';
import type { Game } from '#common/game/contract.ts';
import { EARLY_FORFEIT_SECONDS, PING_INTERVAL_MS } from '#common/protocol/limits.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { isKeyframe, StreamDecoder } from '#common/sync/stream.ts';
import type { TestSala } from '../../support/start-test-sala.ts';

export class Program {
  /** Where it was last given a seat. */
  seatedAt: MatchAddress | undefined;
  /** The latest live view's state. */
  state: unknown;

  #tick = 0;
  readonly #client: MqttClient;
  readonly #identity: { readonly key: string; readonly inbox: string; readonly name: string };

  private constructor(client: MqttClient, name: string, key: string) {
    this.#client = client;
    this.#identity = { key, inbox: randomUUID(), name };
    const pulse = setInterval(() => this.toLobby({ type: 'ping' }), PING_INTERVAL_MS / 2);
    client.on('close', () => clearInterval(pulse));
    client.on('error', () => undefined);
    client.on('message', (topic, payload) => {
      if (topic !== topics.inbox(this.#identity.inbox) || isKeyframe(payload)) return;
      const answer = JSON.parse(payload.toString());
      if (answer.type === 'joined') this.seatedAt = { game: answer.game, match: answer.match };
      if (answer.type === 'view') [this.state, this.#tick] = [answer.state, answer.tick];
    });
  }

  /** It ends with the server, if not before. */
  static async connect(
    sala: Pick<TestSala, 'mqttUrl'>,
    name: string,
    key: string = randomUUID(),
  ): Promise<Program> {
    const program = new Program(
      await mqtt.connectAsync(sala.mqttUrl, { reconnectPeriod: 0, protocolVersion: 5 }),
      name,
      key,
    );
    await program.#client.subscribeAsync(topics.inbox(program.#identity.inbox));
    program.toLobby({ type: 'hello' });
    return program;
  }

  get key(): string {
    return this.#identity.key;
  }

  toLobby(command: object): void {
    this.#send(topics.lobbyCommands, command);
  }

  toTable(command: object, address = this.#seat()): void {
    this.#send(topics.commands(address), command);
  }

  /** Opens a table, and waits for its own seat there. */
  async create(game: string, options: object = {}): Promise<MatchAddress> {
    this.seatedAt = undefined;
    this.toLobby({ type: 'create', game, ...options });
    await expect.poll(() => this.seatedAt).toBeDefined();
    return this.#seat();
  }

  /** Waits until a forfeit would count. */
  async playUntilRated({ tickRate }: Game): Promise<void> {
    this.toTable({ type: 'join', feed: true });
    await expect
      .poll(() => this.#tick, { timeout: 60_000 })
      .toBeGreaterThan(EARLY_FORFEIT_SECONDS * tickRate);
  }

  /** Gives the way to read the latest that spectators have of a match. */
  async watch(address: MatchAddress): Promise<() => { state: unknown; map: unknown }> {
    const decoder = new StreamDecoder();
    let latest: Snapshot;
    this.#client.on('message', (topic, payload) => {
      // An empty message says that the match has closed.
      if (payload.length === 0 || (topic !== topics.watchStream(address) && !isKeyframe(payload))) return;
      const decoded = decoder.decode(payload);
      if (typeof decoded !== 'string') latest = decoded;
    });
    await this.#client.subscribeAsync(topics.watchStream(address));
    this.toTable({ type: 'watch' }, address);
    await expect.poll(() => latest).toBeDefined();
    return () => latest;
  }

  /** Without a goodbye. */
  async vanish(): Promise<void> {
    await this.#client.endAsync();
  }

  #seat(): MatchAddress {
    if (!this.seatedAt) throw new Error(`${this.#identity.name} has no seat yet`);
    return this.seatedAt;
  }

  #send(topic: string, command: object): void {
    this.#client.publish(topic, JSON.stringify({ ...this.#identity, ...command }));
  }
}
