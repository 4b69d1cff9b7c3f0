// The chat of wherever the client is: the lobby, or one match.

import { batch, signal } from '@preact/signals-core';
import type { Answer } from '#common/protocol/answers.ts';
import { CHAT_HISTORY } from '#common/protocol/limits.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { ChatLine } from '#common/protocol/view.ts';
import { sameMatch } from '../protocol/topics.ts';
import { type Attempt, type Line, refusalIn } from './line.ts';

export class Chat {
  /** Oldest first. */
  readonly lines = signal<readonly ChatLine[]>([]);
  /** False until the room has said that chat is on, and for good if the host has turned it off. */
  readonly open = signal(false);

  /** Rises whenever the host has changed what someone is called. */
  readonly renamings = signal(0);

  readonly #line: Line;
  readonly #waiting: (() => void)[] = [];
  #match: MatchAddress | undefined;
  #topics = topicsOf(undefined);

  constructor(line: Line) {
    this.#line = line;
    line.listen({
      answered: (answer) => this.#answered(answer),
      received: (topic, payload) => this.#received(topic, payload),
    });
  }

  /** Moves to a match's chat, or to the lobby's. On a new connection, it takes the same one up again. */
  async follow(match: MatchAddress | undefined): Promise<void> {
    const here = topicsOf(match);
    if (here.lines !== this.#topics.lines) {
      this.#line.transport.unsubscribe(this.#topics.lines);
      this.lines.value = [];
    }
    this.#match = match;
    this.#topics = here;
    // Subscribed first: the history then holds all that came before it, and the topic brings the rest.
    await this.#line.transport.subscribe(here.lines);
    const answer = await this.#line.ask(here.commands, { type: 'chat_history' });
    if (this.#topics !== here) return;
    if (answer.type !== 'error' || answer.code !== 'offline')
      for (const resume of this.#waiting.splice(0)) resume();
    batch(() => {
      if (answer.type === 'chat_history') {
        this.lines.value = answer.lines;
        this.open.value = true;
      } else if (refusalIn(answer).code === 'chat_off') {
        this.open.value = false;
      }
    });
  }

  /** A line that met a lost connection may have arrived or not, so it is sent again, and the room says it once. */
  async say(text: string, toTeam = false): Attempt {
    const [{ commands }, id] = [this.#topics, this.#line.newId()];
    for (;;) {
      const answer = await this.#line.ask(commands, {
        type: 'chat',
        text,
        id,
        ...(toTeam && { team: true }),
      });
      if (answer.type === 'said') return undefined;
      if (refusalIn(answer).code !== 'offline') return refusalIn(answer);
      await new Promise<void>((resume) => this.#waiting.push(resume));
    }
  }

  #answered(answer: Answer): void {
    if (answer.type === 'team_chat' && sameMatch(this.#match ?? {}, answer)) this.#add(answer);
    // The history was refused to someone who had been removed.
    if (answer.type === 'chat_changed') this.renamings.value++;
    if (answer.type === 'readmitted' || answer.type === 'chat_changed') void this.follow(this.#match);
    if (answer.type !== 'chat_deleted' || topicsOf(answer.chat ?? undefined).lines !== this.#topics.lines)
      return;
    this.lines.value = this.lines.value.filter(({ name, at }) => name !== answer.name || at !== answer.at);
  }

  #received(topic: string, payload: Uint8Array): void {
    if (topic === this.#topics.lines) this.#add(JSON.parse(new TextDecoder().decode(payload)));
  }

  #add(line: ChatLine): void {
    this.lines.value = [...this.lines.value, line].slice(-CHAT_HISTORY);
  }
}

function topicsOf(match: MatchAddress | undefined): { lines: string; commands: string } {
  if (match) return { lines: topics.chat(match), commands: topics.commands(match) };
  return { lines: topics.lobbyChat, commands: topics.lobbyCommands };
}
