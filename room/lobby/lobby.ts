// The commands that belong to no match. Each person's are carried out in order.

import type { Logger } from 'pino';
import type { LobbyCommand } from '#common/protocol/commands.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { SerialQueue } from '#common/serial-queue.ts';
import type { ChatChannel } from '../match/chat-channel.ts';
import type { Person } from '../people/people.ts';
import type { Request } from '../people/request.ts';
import type { Directory } from './directory.ts';
import type { Matchmaker } from './matchmaker.ts';

const NO_NAME = refuse('no_name', 'this key has no name yet: say hello first');

export class Lobby {
  readonly #directory: Directory;
  readonly #matchmaker: Matchmaker;
  readonly #chat: ChatChannel;
  readonly #failed: (error: unknown) => void;
  /** Each person's own, so that a wait for a worker holds up nobody else. */
  readonly #turns = new WeakMap<Person, SerialQueue>();

  constructor(directory: Directory, matchmaker: Matchmaker, chat: ChatChannel, log: Logger) {
    this.#directory = directory;
    this.#matchmaker = matchmaker;
    this.#chat = chat;
    this.#failed = (error): void => log.error({ err: error }, 'A lobby command failed');
  }

  /** `now` is on the room's clock. */
  handle(person: Person, request: Request<LobbyCommand>, now: number): void {
    const turns = this.#turns.get(person) ?? new SerialQueue();
    this.#turns.set(person, turns);
    // Nearly every command is a ping, which needs a turn only to keep its place behind others.
    if (request.command.type === 'ping' && turns.idle) {
      request.answer({ type: 'pong' });
      return;
    }
    turns
      .run(async () => {
        const refusal = await this.#obey(person, request, now);
        if (refusal) request.refuse(refusal);
      })
      .catch(this.#failed);
  }

  async #obey(
    person: Person,
    request: Request<LobbyCommand>,
    arrivedAt: number,
  ): Promise<Refusal | undefined> {
    const { command } = request;
    switch (command.type) {
      case 'hello':
        return this.#directory.greet(person, request, command, arrivedAt);
      case 'create':
      case 'next_table':
      case 'queue':
        return this.#matchmaker.findSeat(person, request, command);
      case 'unqueue':
        this.#matchmaker.queue.remove(person);
        break;
      case 'ping':
        request.answer({ type: 'pong' });
        break;
      case 'lobby':
        // Out of turn, or a page's pings would wait behind its snapshot.
        this.#directory.sendSnapshot(person, request, arrivedAt).catch(this.#failed);
        break;
      case 'chat':
        if (person.name === undefined) return NO_NAME;
        this.#chat.say(person.name, command.text, request);
        break;
      case 'chat_history':
        this.#chat.recount(request);
        break;
      default:
        command satisfies never;
    }
    return undefined;
  }
}
