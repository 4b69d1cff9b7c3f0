// The commands that belong to no match. Each key's are carried out in order.

import type { Logger } from 'pino';
import type { Sender } from '#common/protocol/bus.ts';
import type { LobbyCommand } from '#common/protocol/commands.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { SerialQueue } from '#common/serial-queue.ts';
import type { ChatChannel } from '../match/chat-channel.ts';
import { type Client, isNamed } from '../people/clients.ts';
import { NO_NAME } from '../people/names.ts';
import type { Request } from '../people/request.ts';
import type { Directory } from './directory.ts';
import type { Matchmaker } from './matchmaker.ts';
import type { OwnPerson } from './people/own-person.ts';

export class Lobby {
  readonly #directory: Directory;
  readonly #matchmaker: Matchmaker;
  readonly #own: OwnPerson;
  readonly #chat: ChatChannel;
  readonly #failed: (error: unknown) => void;
  /** Each key's own, so that a wait for a worker holds up nobody else. */
  readonly #turns = new WeakMap<Client, SerialQueue>();

  constructor(directory: Directory, matchmaker: Matchmaker, own: OwnPerson, chat: ChatChannel, log: Logger) {
    this.#directory = directory;
    this.#matchmaker = matchmaker;
    this.#own = own;
    this.#chat = chat;
    this.#failed = (error): void => log.error({ err: error }, 'A lobby command failed');
  }

  /** `now` is on the room's clock. */
  handle(client: Client, request: Request<LobbyCommand>, now: number, sender?: Sender): void {
    const turns = this.#turns.get(client) ?? new SerialQueue();
    this.#turns.set(client, turns);
    // Nearly every command is a ping, which needs a turn only to keep its place behind others.
    if (request.command.type === 'ping' && turns.idle) {
      request.answer({ type: 'pong' });
      return;
    }
    turns
      .run(async () => {
        const refusal = await this.#obey(client, request, now, sender);
        if (refusal) request.refuse(refusal);
      })
      .catch(this.#failed);
  }

  async #obey(
    client: Client,
    request: Request<LobbyCommand>,
    arrivedAt: number,
    sender: Sender | undefined,
  ): Promise<Refusal | undefined> {
    const { command } = request;
    switch (command.type) {
      case 'hello':
        return this.#directory.greet(client, request, command, arrivedAt);
      case 'sign_in':
        return (
          (await this.#own.signIn(client, command.code, sender)) ??
          this.#directory.greet(client, request, command, arrivedAt)
        );
      case 'sign_out':
        return this.#own.signOut(client, request);
      case 'new_code':
        return this.#own.newCode(client, request, command.signOut);
      case 'erase':
        return this.#own.erase(client, request);
      case 'goodbye':
        await this.#own.goodbye(client);
        request.confirm();
        break;
      case 'create':
      case 'next_table':
      case 'queue':
        return this.#matchmaker.findSeat(client, request, command);
      case 'unqueue':
        this.#matchmaker.queue.remove(client);
        request.confirm();
        break;
      case 'ping':
        request.answer({ type: 'pong' });
        break;
      case 'lobby':
        // Out of turn, or a page's pings would wait behind its snapshot.
        this.#directory.sendSnapshot(client, request, arrivedAt).catch(this.#failed);
        break;
      case 'chat':
        if (!isNamed(client)) return NO_NAME;
        if (command.team) return refuse('no_team', 'the lobby has no teams');
        this.#chat.say(client, command, request);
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
