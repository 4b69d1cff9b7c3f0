// The JSON side of one adapted client. It speaks with that client's key, and hears in an inbox that
// only it knows, so that no JSON reaches the client's own.

import { randomBytes } from 'node:crypto';
import type { Answer } from '#common/protocol/answers.ts';
import { SILENCE_MS } from '#common/protocol/limits.ts';
import { signedInbox } from '#common/protocol/proofs.ts';
import { topics } from '#common/protocol/topics.ts';
import { isKeyframe } from '#common/sync/stream.ts';
import type { AdapterParts } from './adapter.ts';

type Command = { readonly type: string; readonly [field: string]: unknown };

export interface InboxListener {
  /** Every answer, in order, and before whoever asked for it goes on. */
  answered(answer: Answer): void;
  keyframe(frame: Uint8Array): void;
}

export class StandIn {
  readonly close: () => void;

  readonly #parts: AdapterParts;
  readonly #key: string;
  readonly #inbox: string;
  #ref = 0;
  #settle: ((answer: Answer) => void) | undefined;

  constructor(parts: AdapterParts, key: string, listener: InboxListener) {
    this.#parts = parts;
    this.#key = key;
    this.#inbox = signedInbox(key, randomBytes(9).toString('base64url'));
    this.close = parts.line.subscribe(topics.inbox(this.#inbox), (payload) => {
      if (isKeyframe(payload)) return listener.keyframe(payload);
      const answer: Answer = JSON.parse(new TextDecoder().decode(payload));
      listener.answered(answer);
      if (answer.ref === this.#ref) this.#settle?.(answer);
    });
  }

  send(topic: string, command: Command): void {
    const message = { ...command, key: this.#key, inbox: this.#inbox, sole: true };
    this.#parts.line.publish(topic, JSON.stringify(message));
  }

  /** One at a time. Gives nothing if no answer comes, as when the match has just failed. */
  ask(topic: string, command: Command): Promise<Answer | undefined> {
    const { clock } = this.#parts;
    const deadline = clock.now + SILENCE_MS;
    return new Promise((resolve) => {
      const settle = (answer?: Answer): void => {
        stopWaiting();
        this.#settle = undefined;
        resolve(answer);
      };
      const stopWaiting = clock.every(1, (now) => now >= deadline && settle());
      this.#settle = settle;
      this.send(topic, { ...command, ref: ++this.#ref });
    });
  }
}
