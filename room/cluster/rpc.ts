// Named messages and their replies. Whatever arrives is checked against its schema.

import { z } from 'zod';

/** One without `gives` has no reply. */
type Methods = Readonly<Record<string, { readonly takes: z.ZodType; readonly gives?: z.ZodType }>>;

export type Takes<Method> = Method extends { takes: infer S extends z.ZodType } ? z.output<S> : never;
export type Gives<Method> = Method extends { gives: infer S extends z.ZodType } ? z.output<S> : never;

/** A handler that gives `undefined` sends no reply. */
export type Handlers<M extends Methods> = {
  readonly [Name in keyof M]: (
    body: Takes<M[Name]>,
  ) => M[Name] extends { gives: z.ZodType }
    ? Gives<M[Name]> | undefined | Promise<Gives<M[Name]> | undefined>
    : void;
};

export interface RpcParts<Out extends Methods, In extends Methods> {
  readonly sends: Out;
  readonly receives: In;
  readonly handlers: Handlers<In>;
  send(message: object): void;
  failed(error: unknown): void;
}

interface Question {
  readonly message: { readonly name: string; readonly id: number; readonly body: unknown };
  readonly lasting: boolean;
  settle(reply: unknown): void;
}

/** A reply has no name. */
const envelope = z.object({ name: z.string().optional(), id: z.int().optional(), body: z.unknown() });

export class Rpc<Out extends Methods, In extends Methods> {
  readonly #parts: RpcParts<Out, In>;
  /** Oldest first. */
  readonly #open = new Map<number, Question>();
  #lastId = 0;
  #restarts = 0;

  constructor(parts: RpcParts<Out, In>) {
    this.#parts = parts;
  }

  tell<Name extends keyof Out & string>(name: Name, body: Takes<Out[Name]>): void {
    this.#parts.send({ name, body });
  }

  /** Gives `undefined` if it is abandoned. */
  ask<Name extends keyof Out & string>(
    name: Name,
    body: Takes<Out[Name]>,
  ): Promise<Gives<Out[Name]> | undefined> {
    return this.#question(name, body, false) as Promise<Gives<Out[Name]> | undefined>;
  }

  /** Asks each new session until one replies, so it must do no harm twice. */
  insist<Name extends keyof Out & string>(name: Name, body: Takes<Out[Name]>): Promise<Gives<Out[Name]>> {
    return this.#question(name, body, true) as Promise<Gives<Out[Name]>>;
  }

  /** Stops waiting for all that was only asked. */
  abandon(): void {
    for (const [id, { lasting, settle }] of this.#open) {
      if (lasting) continue;
      this.#open.delete(id);
      settle(undefined);
    }
  }

  /** For a new session, which knows nothing of the questions of the last. */
  restart(): void {
    this.#restarts++;
    this.abandon();
    for (const { message } of this.#open.values()) this.#parts.send(message);
  }

  receive(message: unknown): void {
    this.#read(message).catch(this.#parts.failed);
  }

  #question(name: string, body: unknown, lasting: boolean): Promise<unknown> {
    const message = { name, id: ++this.#lastId, body };
    this.#parts.send(message);
    return new Promise((settle) => this.#open.set(message.id, { message, lasting, settle }));
  }

  async #read(message: unknown): Promise<void> {
    const { sends, receives, handlers, send } = this.#parts;
    const { name, id = 0, body } = envelope.parse(message);
    if (name === undefined) {
      const question = this.#open.get(id);
      question?.settle(sends[question.message.name]?.gives?.parse(body));
      this.#open.delete(id);
      return;
    }
    const method = Object.hasOwn(receives, name) ? receives[name] : undefined;
    if (!method) throw new Error(`there is no message called ${name}`);
    const restarts = this.#restarts;
    const reply = await (handlers[name] as (body: unknown) => unknown)(method.takes.parse(body));
    if (method.gives && reply !== undefined && restarts === this.#restarts) send({ id, body: reply });
  }
}
