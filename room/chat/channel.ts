// One conversation. A line is stored before it is published, so whatever anyone has read survives a crash.

import { randomUUID } from 'node:crypto';
import type { Bus } from '#common/protocol/bus.ts';
import { CHAT_HISTORY } from '#common/protocol/limits.ts';
import { refuse } from '#common/protocol/refusals.ts';
import type { ChatLine } from '#common/protocol/view.ts';
import type { Request } from '../intake.ts';
import type { ChatLog } from '../store/chat-log.ts';

const NOT_STORED = refuse('not_stored', 'the line could not be stored, so it was not sent');

export class ChatChannel {
  /** The latest, oldest first. */
  lines: readonly ChatLine[];

  readonly #bus: Bus;
  readonly #log: Pick<ChatLog, 'add'>;
  readonly #topic: string;

  constructor(bus: Bus, log: Pick<ChatLog, 'add'>, topic: string, earlier: readonly ChatLine[] = []) {
    this.#bus = bus;
    this.#log = log;
    this.#topic = topic;
    this.lines = earlier;
  }

  /** It returns at once, so that a slow disk holds up no other command. */
  say(name: string, text: string, request: Request): void {
    const line = { name, text, at: Date.now() };
    this.#log.add(this.#topic, randomUUID(), line).then(
      () => {
        this.lines = [...this.lines, line].slice(-CHAT_HISTORY);
        this.#bus.publish(this.#topic, JSON.stringify(line));
        if (request.message.ref !== undefined) request.answer({ type: 'said' });
      },
      () => request.refuse(NOT_STORED),
    );
  }

  recount(request: Request): void {
    request.answer({ type: 'chat_history', lines: this.lines });
  }
}
