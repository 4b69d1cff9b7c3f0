// One conversation: its topic, and the latest lines for whoever arrives late.

import type { Bus } from '#common/protocol/bus.ts';
import { CHAT_HISTORY } from '#common/protocol/limits.ts';
import type { ChatLine } from '#common/protocol/view.ts';
import type { Request } from '../intake.ts';

export class ChatChannel {
  /** Oldest first. */
  lines: readonly ChatLine[];

  readonly #bus: Bus;
  readonly #topic: string;

  constructor(bus: Bus, topic: string, earlier: readonly ChatLine[] = []) {
    this.#bus = bus;
    this.#topic = topic;
    this.lines = earlier;
  }

  /** A sender who gave a `ref` is told that the line went out. */
  post(line: ChatLine, request: Request): void {
    this.lines = [...this.lines, line].slice(-CHAT_HISTORY);
    this.#bus.publish(this.#topic, JSON.stringify(line));
    if (request.message.ref !== undefined) request.answer({ type: 'said' });
  }

  recount(request: Request): void {
    request.answer({ type: 'chat_history', lines: this.lines });
  }
}
