// Who this client is, beyond its name: the person, their code, and where another key of theirs is playing.

import { signal } from '@preact/signals-core';
import type { Answer, Welcome } from '../protocol/answers.ts';
import type { Checked } from '../protocol/check.ts';
import { topics } from '../protocol/topics.ts';
import { type Attempt, type Line, refusalIn } from './line.ts';

export class Account {
  /** The person's id. Null until the first welcome, and again once this key is nobody. */
  readonly person = signal<string | null>(null);
  /** Whether the name is the player's to choose, as of the latest word from the room. */
  readonly ownName = signal(true);
  /** When their code was made. Null if they have none. */
  readonly codeAt = signal<number | null>(null);
  /** The seat of another tab or computer of theirs. */
  readonly elsewhere = signal<Welcome['elsewhere']>(null);
  /** Why this key last stopped being that person. Each is a new object. */
  readonly lost = signal<{ readonly person: string | null; readonly cause: string } | null>(null);

  readonly #line: Line;

  constructor(line: Line) {
    this.#line = line;
  }

  answered(answer: Answer): void {
    if (answer.type === 'welcome') {
      this.person.value = answer.person;
      this.elsewhere.value = answer.elsewhere;
    }
    if (answer.type === 'welcome' || answer.type === 'renamed') this.ownName.value = answer.ownName ?? false;
    if (answer.type === 'welcome' || answer.type === 'code') this.codeAt.value = answer.codeAt;
    if (answer.type === 'elsewhere') this.elsewhere.value = answer.at && { ...answer.at, connected: true };
    if (answer.type === 'joined' || answer.type === 'queued') this.elsewhere.value = null;
  }

  forget(cause: string, person = this.person.peek()): void {
    this.person.value = null;
    this.elsewhere.value = null;
    this.lost.value = { person, cause };
  }

  /** With `signOut`, their other browsers have to enter it. */
  async newCode(signOut: boolean): Promise<Checked<string>> {
    const answer = await this.#line.ask(topics.lobbyCommands, { type: 'new_code', signOut });
    this.answered(answer);
    return answer.type === 'code' ? { value: answer.code } : { refusal: refusalIn(answer) };
  }

  /** Afterwards this key is nobody, and the client is of no more use. */
  async end(how: 'sign_out' | 'erase'): Attempt {
    const answer = await this.#line.ask(topics.lobbyCommands, { type: how });
    return answer.type === 'error' ? refusalIn(answer) : undefined;
  }
}
