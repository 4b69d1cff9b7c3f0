// The one place where a command is read and checked. Bytes on a command topic become a request from a known
// key, or a refusal in the sender's inbox. The checks run in the order in which they stand here.

import { z } from 'zod';
import type { Game } from '#common/game/contract.ts';
import { checkLobbyCommand, checkMatchCommand, type PlayerCommand } from '#common/match/check-command.ts';
import type { Reply, Sender } from '#common/protocol/bus.ts';
import { type Checked, check } from '#common/protocol/check.ts';
import { envelope, type LobbyCommand } from '#common/protocol/commands.ts';
import { COMMANDS_PER_SECOND, CONNECTION_COMMANDS_PER_SECOND } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import type { Clock } from '../scheduler.ts';
import { type ChatLimits, chatLimits } from './chat-limits.ts';
import type { Client, Clients } from './clients.ts';
import { type Message, type Parsed, parseCommand } from './command-text.ts';
import { deferredWorkMs } from './deferred-work.ts';
import { answerable, type Request } from './request.ts';
import { GAME_OFF, MUTED, REMOVED, type RulingSource } from './rulings.ts';

const envelopeSchema = z.compile(z.object(envelope));

export const NO_SUCH_MATCH = refuse('no_such_match', 'there is no such match');
const TOO_FAST = refuse('rate_limited', `a key may send ${COMMANDS_PER_SECOND} commands a second`);
const TOO_MANY = refuse(
  'rate_limited',
  `a connection may send ${CONNECTION_COMMANDS_PER_SECOND} commands a second`,
);
const SERVER_FULL = refuse(
  'server_full',
  'this server has as many players as it takes: try again in a few seconds',
);
/** A page that heard no pong would take the link for lost. The other two are for the next at a shared computer. */
const FOR_THE_REMOVED = ['ping', 'sign_in', 'sign_out'];
const CHAT_OFF = refuse('chat_off', 'the host has turned chat off');

/** What the reader asks of the process in which it runs. */
export interface ReaderContext {
  readonly rulings: RulingSource;
  /** Their ids. */
  readonly games: readonly string[];
  /** False when the host has turned it off. */
  readonly chat: boolean;
  /** Undefined if no match is there. */
  gameAt(address: MatchAddress): Game | undefined;
  /** A sound message has come from them, whatever becomes of it. */
  heard(client: Client): void;
  /** The game's own schema has thrown, which ends that match. */
  failed(address: MatchAddress, error: unknown): void;
}

type FieldCheck<Command> = (message: Message & { readonly type: string }) => Checked<Command>;

export class CommandReader {
  readonly #clock: Clock;
  readonly #clients: Clients;
  readonly #context: ReaderContext;
  readonly #chatLimits: ChatLimits;

  constructor(clock: Clock, clients: Clients, context: ReaderContext) {
    this.#clock = clock;
    this.#clients = clients;
    this.#context = context;
    this.#chatLimits = chatLimits(clock);
  }

  /** Gives nothing when it has refused the command. */
  forLobby(payload: Uint8Array, sender?: Sender, reply?: Reply): Request<LobbyCommand> | undefined {
    return this.#read(parseCommand(payload, reply), undefined, sender, checkLobbyCommand);
  }

  forMatch(
    payload: Uint8Array,
    address: MatchAddress,
    sender?: Sender,
    reply?: Reply,
  ): Request<PlayerCommand> | undefined {
    return this.#read(parseCommand(payload, reply), address, sender, (message) => {
      const game = this.#context.gameAt(address);
      try {
        if (game) return checkMatchCommand(game, message);
      } catch (error) {
        this.#context.failed(address, error);
      }
      return { refusal: NO_SUCH_MATCH };
    });
  }

  /** For a command past its connection's limit. It leaves no trace, so a flood of new keys enrols none. */
  turnAway(payload: Uint8Array, address: MatchAddress | undefined, asked?: Reply): void {
    const { fields, reply } = parseCommand(payload, asked);
    const { key, inbox: name, maxBytes, ref } = soundParts(fields);
    const inbox = name === undefined && key ? this.#clients.withKey(key)?.inbox : { name, maxBytes };
    this.#clients.post(inbox, { type: 'error', ...TOO_MANY, ...address, ref }, reply);
  }

  /** Why that key may not send that command there. The front also asks this for its workers. */
  refusal(
    client: Client,
    { type, title }: { type: string; title?: unknown },
    address: MatchAddress | undefined,
  ): Refusal | undefined {
    const { rulings, games, gameAt, chat } = this.#context;
    if (!this.#clients.get(client.id)) return SERVER_FULL;
    if (address && !gameAt(address)) {
      return games.includes(address.game)
        ? NO_SUCH_MATCH
        : refuse('no_such_match', `there is no such game: the ids are ${games.join(', ')}`);
    }
    const person = rulings.personOf(client);
    if (person?.removed && !FOR_THE_REMOVED.includes(type)) return REMOVED;
    const titling = title !== undefined && (type === 'create' || type === 'settings');
    if (person?.muted && (type === 'chat' || type === 'mark' || titling)) return MUTED;
    if (!chat && (type === 'chat' || type === 'chat_history')) return CHAT_OFF;
    const newcomer = type === 'join' && address && !sameMatch(client.seatedAt ?? {}, address);
    return newcomer && !rulings.offers(address.game) ? GAME_OFF : undefined;
  }

  #read<Command>(
    { fields, fault, reply }: Parsed,
    address: MatchAddress | undefined,
    sender: Sender | undefined,
    checkFields: FieldCheck<Command>,
  ): Request<Command> | undefined {
    const clients = this.#clients;
    const head = fault ? { refusal: fault } : check(envelopeSchema, fields);
    const { key, inbox: name, maxBytes, ref, secret } = head.refusal ? soundParts(fields) : head.value;
    if (key === undefined) {
      if (head.refusal)
        clients.post({ name, maxBytes }, { type: 'error', ...head.refusal, ...address, ref }, reply);
      return undefined;
    }

    const client = clients.heard(key, secret);
    const known = maxBytes && client.inbox ? { ...client.inbox, maxBytes } : undefined;
    const inbox = name === undefined ? known : { name, sole: fields.sole === true, maxBytes };
    clients.reach(client, inbox);
    const command = this.#check(client, head, fields, address, sender, checkFields);
    if (command.refusal) {
      clients.tell(client.id, { type: 'error', ...command.refusal, ...address, ref }, reply);
      return undefined;
    }
    const data = { player: client.id, account: client.account, inbox, ref, reply, command: command.value };
    return answerable(data, address, (answer) => clients.tell(client.id, answer, reply));
  }

  #check<Command>(
    client: Client,
    head: Checked<{ readonly type: string }>,
    { key: _key, secret: _secret, ...message }: Message,
    address: MatchAddress | undefined,
    sender: Sender | undefined,
    checkFields: FieldCheck<Command>,
  ): Checked<Command> {
    if (!client.allowance.take(this.#clock.realTime)) return { refusal: TOO_FAST };
    if (head.refusal) return head;
    const { type } = head.value;
    this.#context.heard(client);
    const refusal =
      this.refusal(client, { type, title: message.title }, address) ??
      (type === 'chat' ? this.#chatLimits(client, sender, !address) : undefined);
    if (refusal) return { refusal };
    sender?.charge(deferredWorkMs(type));
    return checkFields({ ...message, type });
  }
}

/** Whatever is in order in an envelope that may not be, which is enough to answer its sender. */
function soundParts({
  key,
  inbox,
  maxBytes,
  ref,
  secret,
}: Message): Partial<z.output<typeof envelopeSchema>> {
  return {
    key: envelope.key.safeParse(key).data,
    inbox: envelope.inbox.safeParse(inbox).data,
    maxBytes: envelope.maxBytes.safeParse(maxBytes).data,
    ref: envelope.ref.safeParse(ref).data,
    secret: envelope.secret.safeParse(secret).data,
  };
}
