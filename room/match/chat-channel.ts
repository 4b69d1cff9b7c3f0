// One conversation. A line is stored before it is published, so whatever anyone has read survives a crash.

import { randomUUID } from 'node:crypto';
import type { Bus } from '#common/protocol/bus.ts';
import { CHAT_HISTORY } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import type { ChatLine } from '#common/protocol/view.ts';
import type { Request } from '../people/request.ts';
import type { ChatLog } from '../store/chat-log.ts';

const NOT_STORED = refuse('not_stored', 'the line could not be stored, so it was not sent');
const NOT_DELETED = refuse('not_stored', 'the disk refused, so the line stays');
const NO_SUCH_LINE = { code: 'no_such_line', message: 'that line is not among the latest' };

/** Tells one line of a chat from its others. */
export type LineMark = Pick<ChatLine, 'name' | 'at'>;

export type ChatStore = Pick<ChatLog, 'add' | 'delete' | 'clear'>;

export class ChatChannel {
  /** The latest, oldest first. */
  lines: readonly ChatLine[];

  readonly #bus: Bus;
  readonly #log: ChatStore;
  readonly #topic: string;
  #lastAt = 0;
  /** Lines up to this time belong to a conversation that is over. */
  #clearedAt = 0;

  constructor(bus: Bus, log: ChatStore, topic: string, earlier: readonly ChatLine[] = []) {
    this.#bus = bus;
    this.#log = log;
    this.#topic = topic;
    this.lines = earlier;
  }

  /** It returns at once, so that a slow disk holds up no other command. */
  say(name: string, text: string, request: Request): void {
    // No two lines share a time, so that one can be deleted by it.
    this.#lastAt = Math.max(Date.now(), this.#lastAt + 1);
    const line = { name, text, at: this.#lastAt };
    this.#log.add(this.#topic, randomUUID(), line).then(
      () => {
        if (line.at > this.#clearedAt) this.lines = [...this.lines, line].slice(-CHAT_HISTORY);
        this.#bus.publish(this.#topic, JSON.stringify(line));
        if (request.ref !== undefined) request.answer({ type: 'said' });
      },
      () => request.refuse(NOT_STORED),
    );
  }

  async delete({ name, at }: LineMark): Promise<Refusal | undefined> {
    const marked = (line: ChatLine): boolean => line.name === name && line.at === at;
    if (!this.lines.some(marked)) return NO_SUCH_LINE;
    try {
      await this.#log.delete(this.#topic, name, at);
    } catch {
      return NOT_DELETED;
    }
    this.lines = this.lines.filter((line) => !marked(line));
    return undefined;
  }

  /** Ends the conversation, with any line that is still on its way to the disk. */
  clear(): void {
    if (this.lines.length === 0 && this.#lastAt === this.#clearedAt) return;
    this.lines = [];
    this.#clearedAt = this.#lastAt;
    // The data folder tells the host of a refusal.
    this.#log.clear(this.#topic).catch(() => undefined);
  }

  recount(request: Request): void {
    request.answer({ type: 'chat_history', lines: this.lines });
  }
}
