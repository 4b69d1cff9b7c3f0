// One conversation. A line is stored before it is published, so whatever anyone has read survives a crash.

import { hash, randomUUID } from 'node:crypto';
import type { Renaming } from '#common/match/renaming.ts';
import type { Bus } from '#common/protocol/bus.ts';
import { CHAT_HISTORY } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import type { ChatLine } from '#common/protocol/view.ts';
import type { Request } from '../people/request.ts';
import type { ChatLog, SignedLine } from '../store/chat-log.ts';

const NOT_STORED = refuse('not_stored', 'the line could not be stored, so it was not sent');
const NOT_DELETED = refuse('not_stored', 'the disk refused, so the line stays');
const NO_SUCH_LINE = { code: 'no_such_line', message: 'that line is not among the latest' };

/** Tells one line of a chat from its others. */
export type LineMark = Pick<ChatLine, 'name' | 'at'>;

export type ChatStore = Pick<ChatLog, 'add' | 'delete' | 'clear'>;

/** Who alone are to get a line. */
export interface TeamAudience extends Required<Pick<SignedLine, 'team' | 'audience'>> {
  deliver(line: ChatLine): void;
}

export class ChatChannel {
  /** The latest, oldest first, as they are sent. Those for one team are among them. */
  lines: readonly ChatLine[] = [];

  readonly #bus: Bus;
  readonly #log: ChatStore;
  readonly #topic: string;
  #signed: readonly SignedLine[] = [];
  /** Those on their way to the disk, which a renaming must reach too. */
  #unsent: readonly SignedLine[] = [];
  #lastAt = 0;
  /** Lines up to this time belong to a conversation that is over. */
  #clearedAt = 0;

  constructor(bus: Bus, log: ChatStore, topic: string, earlier: readonly SignedLine[] = []) {
    this.#bus = bus;
    this.#log = log;
    this.#topic = topic;
    this.keep(earlier);
  }

  /** Those take the place of the lines that it has. */
  keep(lines: readonly SignedLine[]): void {
    this.#signed = lines.slice(-CHAT_HISTORY);
    this.lines = this.#signed.map(unsigned);
  }

  rename(renaming: Renaming): void {
    this.keep(renaming.chat(this.#signed));
    this.#unsent = renaming.chat(this.#unsent);
  }

  /** Forgets the lines from before that time. */
  expire(before: number): void {
    this.keep(this.#signed.filter(({ at }) => at >= before));
  }

  /** It returns at once, so that a slow disk holds up no other command. */
  say(
    { name, person }: { readonly name: string; readonly person: string },
    { text, id: own }: { readonly text: string; readonly id?: string },
    request: Request,
    to?: TeamAudience,
  ): void {
    const id = own === undefined ? randomUUID() : hash('sha256', `${request.player} ${own}`, 'base64url');
    if ([...this.#signed, ...this.#unsent].some((line) => line.id === id)) {
      acknowledge(request);
      return;
    }
    // No two lines share a time, so that one can be deleted by it.
    this.#lastAt = Math.max(Date.now(), this.#lastAt + 1);
    const said = { id, name, text, at: this.#lastAt, person, team: to?.team, audience: to?.audience };
    this.#unsent = [...this.#unsent, said];
    this.#log.add(this.#topic, said).then(
      () => {
        const line = this.#takeUnsent(said);
        if (!line) return;
        if (line.at > this.#clearedAt) this.keep([...this.#signed, line]);
        if (to) to.deliver(unsigned(line));
        else this.#bus.publish(this.#topic, JSON.stringify(unsigned(line)));
        acknowledge(request);
      },
      () => {
        this.#takeUnsent(said);
        request.refuse(NOT_STORED);
      },
    );
  }

  async delete({ name, at }: LineMark): Promise<Refusal | undefined> {
    const marked = this.#signed.find((line) => line.name === name && line.at === at);
    if (!marked) return NO_SUCH_LINE;
    try {
      await this.#log.delete(this.#topic, marked);
    } catch {
      return NOT_DELETED;
    }
    this.keep(this.#signed.filter((line) => line.at !== at));
    return undefined;
  }

  /** Ends the conversation, with any line that is still on its way to the disk. */
  clear(): void {
    if (this.lines.length === 0 && this.#lastAt === this.#clearedAt) return;
    this.keep([]);
    this.#clearedAt = this.#lastAt;
    // The data folder tells the host of a refusal.
    this.#log.clear(this.#topic).catch(() => undefined);
  }

  /** `reader` is the person who asks, if they are seated. */
  recount(request: Request, reader = ''): void {
    const lines = this.#signed.filter(({ audience }) => audience?.includes(reader) ?? true).map(unsigned);
    request.answer({ type: 'chat_history', lines });
  }

  #takeUnsent({ at }: ChatLine): SignedLine | undefined {
    const line = this.#unsent.find((one) => one.at === at);
    this.#unsent = this.#unsent.filter((one) => one !== line);
    return line;
  }
}

export function unsigned({ name, text, at, team }: ChatLine): ChatLine {
  return { name, text, at, ...(team !== undefined && { team }) };
}

function acknowledge({ ref, reply, answer }: Request): void {
  if (ref !== undefined || reply) answer({ type: 'said' });
}
