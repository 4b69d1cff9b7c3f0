// Makes a program's commands its own. They get the entrant's name, whichever they give, and a key and an
// inbox that no other program can have: two pupils may well have copied the same ones.

import { hash, randomUUID } from 'node:crypto';
import type { Reply } from '#common/protocol/bus.ts';
import { envelope } from '#common/protocol/commands.ts';
import { topics } from '#common/protocol/topics.ts';

export class CommandRewriter {
  readonly #name: string;
  readonly #salt = randomUUID();
  /** From the topic that the room knows to the one that the program chose. */
  readonly #inboxes = new Map<string, string>();

  constructor(name: string) {
    this.#name = name;
  }

  /** What is malformed stays so, for the room to refuse in its own words. */
  stamp(payload: Uint8Array): Uint8Array {
    const command = objectIn(payload);
    if (!command) return payload;
    const key = envelope.key.safeParse(command.key).data;
    const inbox = envelope.inbox.safeParse(command.inbox).data;
    if ('name' in command) command.name = this.#name;
    if (key) command.key = this.#alias(key);
    if (inbox) command.inbox = this.#inboxAlias(inbox);
    return Buffer.from(JSON.stringify(command));
  }

  stampReply({ inbox, correlation }: Reply): Reply {
    return { inbox: inbox && this.#inboxAlias(inbox), correlation };
  }

  /** A topic of the room's, as the program knows it. */
  ownTopic(topic: string): string {
    return this.#inboxes.get(topic) ?? topic;
  }

  #inboxAlias(inbox: string): string {
    const alias = this.#alias(inbox);
    this.#inboxes.set(topics.inbox(alias), topics.inbox(inbox));
    return alias;
  }

  #alias(secret: string): string {
    return hash('sha256', this.#salt + secret, 'base64url');
  }
}

export function objectIn(payload: Uint8Array): Record<string, unknown> | undefined {
  try {
    const value: unknown = JSON.parse(new TextDecoder().decode(payload));
    return typeof value === 'object' && value !== null && !Array.isArray(value) ? { ...value } : undefined;
  } catch {
    return undefined;
  }
}
