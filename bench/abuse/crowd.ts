// Any number of keys on one connection, with one inbox, and a count of the answers that they get.

import { randomBytes } from 'node:crypto';
import type { Wire } from '#cli/load/wire.ts';
import type { Answer } from '#common/protocol/answers.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { Finding, Rig } from './row.ts';

/** Just inside what a connection may send. */
export const COMMANDS_A_SECOND = 1100;
const BATCHES_A_SECOND = 10;
const JSON_OBJECT = '{'.charCodeAt(0);
/** An answer's type and code come first, so a long one need not be parsed to be counted. */
const HEAD_BYTES = 80;

export interface Command {
  readonly type: string;
  readonly [field: string]: unknown;
}

export interface Table extends MatchAddress {
  /** The number of its owner's key. */
  readonly owner: number;
}

export class Crowd {
  readonly wire: Wire;
  readonly inbox = randomBytes(8).toString('hex');
  /** For any topic but the inbox. */
  onMessage: ((topic: string, payload: Buffer) => void) | undefined;

  readonly #rig: Rig;
  /** By type, or for a refusal by its code. */
  readonly #answers = new Map<string, number>();
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #ref = 0;

  static async connect(rig: Rig): Promise<Crowd> {
    return new Crowd(rig, await rig.connect());
  }

  private constructor(rig: Rig, wire: Wire) {
    this.#rig = rig;
    this.wire = wire;
    wire.subscribe(topics.inbox(this.inbox));
    wire.onMessage = (topic, payload) => {
      if (topic === topics.inbox(this.inbox)) this.#answered(payload);
      else this.onMessage?.(topic, payload);
    };
  }

  nameOf(key: number): string {
    return `${this.inbox.slice(0, 6)} player ${key}`;
  }

  /** To a match, or else to the lobby. */
  send(key: number, command: Command, to?: MatchAddress): void {
    const body = { ...command, key: `${this.inbox}-${key}`, inbox: this.inbox };
    this.wire.publish(to ? topics.commands(to) : topics.lobbyCommands, JSON.stringify(body));
  }

  async ask(key: number, command: Command, to?: MatchAddress): Promise<Answer> {
    const ref = ++this.#ref;
    const answered = new Promise<Answer>((resolve) => this.#waiting.set(ref, resolve));
    this.send(key, { ...command, ref }, to);
    const answer = await Promise.race([answered, this.wire.closed]);
    if (!answer) throw new Error(`the connection closed after ${this.summary()}`);
    return answer;
  }

  /** Keeps a key online. */
  keep(key: number): void {
    this.#rig.every(0.5, () => this.send(key, { type: 'ping' }));
  }

  /** One after another, with a key each. Gives those that were not refused. */
  async openTables(count: number, options: object, opened?: (table: Table) => void): Promise<Table[]> {
    const tables: Table[] = [];
    for (let owner = 0; owner < count; owner++) {
      const answer = await this.ask(owner, { ...options, type: 'create', name: this.nameOf(owner) });
      if (answer.type !== 'joined') continue;
      const table = { game: answer.game, match: answer.match, owner };
      tables.push(table);
      this.keep(owner);
      opened?.(table);
    }
    return tables;
  }

  startWithBots(table: Table, bots: number, level: number): void {
    for (let bot = 0; bot < bots; bot++) this.send(table.owner, { type: 'add_bot', level }, table);
    this.send(table.owner, { type: 'ready' }, table);
  }

  /** Calls `act` with 0, 1, 2 and so on, in batches, whether or not the answers keep up. */
  flood(perSecond: number, act: (count: number) => void): void {
    let count = 0;
    this.#rig.every(BATCHES_A_SECOND, () => {
      for (let left = perSecond / BATCHES_A_SECOND; left > 0; left--) act(count++);
    });
  }

  count(...kinds: string[]): number {
    return kinds.reduce((sum, kind) => sum + (this.#answers.get(kind) ?? 0), 0);
  }

  /** The proof of a load: that so many answers of these kinds came. */
  answered(least: number, ...kinds: string[]): Finding {
    const ok = this.count(...kinds) >= least;
    return { ok, text: ok ? this.summary() : `${this.summary()}, not ${least} ${kinds.join(' or ')}` };
  }

  summary(): string {
    const counts = [...this.#answers].filter(([kind]) => kind !== 'pong' || this.#answers.size === 1);
    return (
      counts.map(([kind, count]) => `${count.toLocaleString('en')} \`${kind}\``).join(', ') || 'no answer'
    );
  }

  #answered(payload: Buffer): void {
    const json = payload[0] === JSON_OBJECT;
    const head = json ? payload.toString('latin1', 0, HEAD_BYTES) : '';
    const kind = (/"code":"(\w+)"/.exec(head) ?? /"type":"(\w+)"/.exec(head))?.[1] ?? 'keyframe';
    this.#answers.set(kind, this.count(kind) + 1);
    if (!json || this.#waiting.size === 0) return;
    const answer: Answer = JSON.parse(payload.toString());
    this.#waiting.get(answer.ref ?? 0)?.(answer);
    this.#waiting.delete(answer.ref ?? 0);
  }
}
