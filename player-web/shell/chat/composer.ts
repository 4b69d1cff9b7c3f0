// The line that is being written. It belongs to the shell and not to a screen, so that a change of screen in the
// middle of a word loses neither the words nor the keys.

import { signal } from '@preact/signals';
import type { Chat } from '#common/client/chat.ts';
import type { Attempt } from '#common/client/line.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { keysAreTaken } from '#web/input/attention.ts';

const ORPHANED_MS = 3000;

export class Composer {
  readonly draft = signal('');
  /** Whether the next line is for the team alone, where there is one. */
  readonly toTeam = signal(false);
  /** Why the last line came back. */
  readonly refusal = signal<Refusal | undefined>(undefined);

  readonly #chat: Chat;
  /** The field was taken away while someone was typing in it, and the next one is to have the focus. */
  #orphaned = false;

  constructor(chat: Chat) {
    this.#chat = chat;
    addEventListener('keydown', (event) => this.#catchKey(event), true);
    addEventListener('pointerdown', () => this.adopt(), true);
  }

  /** Call it as a field goes. */
  orphan(field: Element | null): void {
    if (field !== document.activeElement || this.draft.peek() === '') return;
    this.#orphaned = true;
    // The next screen may have no chat.
    setTimeout(() => this.adopt(), ORPHANED_MS);
  }

  /** Whether a new field is to take the focus. It says so once. */
  adopt(): boolean {
    const orphaned = this.#orphaned;
    this.#orphaned = false;
    return orphaned;
  }

  /** The line leaves the field at once, and comes back if the room refuses it. */
  async send(toTeam: boolean): Attempt {
    const line = this.draft.peek();
    this.draft.value = '';
    this.refusal.value = undefined;
    const refusal = line.trim() === '' ? undefined : await this.#chat.say(line, toTeam);
    if (!refusal) return undefined;
    this.refusal.value = refusal;
    this.draft.value = [line, this.draft.peek()].filter(Boolean).join(' ');
    return refusal;
  }

  /** Between one screen's field and the next one's, what is typed still goes into the line. */
  #catchKey(event: KeyboardEvent): void {
    const { key, ctrlKey, metaKey } = event;
    if (!this.#orphaned || ctrlKey || metaKey || keysAreTaken()) return;
    if (key === 'Escape') this.adopt();
    else if (key === 'Backspace') this.draft.value = [...this.draft.peek()].slice(0, -1).join('');
    else if ([...key].length === 1) this.draft.value += key;
    else return;
    event.preventDefault();
    event.stopImmediatePropagation();
  }
}
