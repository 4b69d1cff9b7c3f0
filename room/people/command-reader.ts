// The one place where a command is read and checked. Bytes on a command topic become a request from a known
// person, or a refusal in the sender's inbox. The checks run in the order in which they stand here.

import { z } from 'zod';
import type { Game } from '#common/game/contract.ts';
import { checkLobbyCommand, checkMatchCommand, type PlayerCommand } from '#common/match/check-command.ts';
import type { Bus, Sender } from '#common/protocol/bus.ts';
import { type Checked, check } from '#common/protocol/check.ts';
import { envelope, type LobbyCommand } from '#common/protocol/commands.ts';
import { COMMANDS_PER_SECOND, CONNECTION_COMMANDS_PER_SECOND } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { type MatchAddress, sameMatch, topics } from '#common/protocol/topics.ts';
import type { Clock } from '../scheduler.ts';
import { type ChatLimits, chatLimits } from './chat-limits.ts';
import { type Message, parseCommand } from './command-text.ts';
import { deferredWorkMs } from './deferred-work.ts';
import { type People, type Person, REMOVED } from './people.ts';
import { answerable, type Request } from './request.ts';
import { GAME_OFF, type RulingSource } from './rulings.ts';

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
const MUTED = refuse('muted', 'the host has muted you');
const CHAT_OFF = refuse('chat_off', 'the host has turned chat off');

/** What the reader asks of the process in which it runs. */
export interface ReaderContext {
  readonly rulings: RulingSource;
  /** False when the host has turned it off. */
  readonly chat: boolean;
  /** Undefined if no match is there. */
  gameAt(address: MatchAddress): Game | undefined;
  /** A sound message has come from them, whatever becomes of it. */
  heard(person: Person): void;
  /** The game's own schema has thrown, which ends that match. */
  failed(address: MatchAddress, error: unknown): void;
}

type FieldCheck<Command> = (message: Message & { readonly type: string }) => Checked<Command>;

export class CommandReader {
  readonly #bus: Bus;
  readonly #clock: Clock;
  readonly #people: People;
  readonly #context: ReaderContext;
  readonly #chatLimits: ChatLimits;

  constructor(bus: Bus, clock: Clock, people: People, context: ReaderContext) {
    this.#bus = bus;
    this.#clock = clock;
    this.#people = people;
    this.#context = context;
    this.#chatLimits = chatLimits(clock);
  }

  /** Gives nothing when it has refused the command. */
  forLobby(payload: Uint8Array, sender?: Sender): Request<LobbyCommand> | undefined {
    return this.#read(payload, undefined, sender, checkLobbyCommand);
  }

  forMatch(payload: Uint8Array, address: MatchAddress, sender?: Sender): Request<PlayerCommand> | undefined {
    return this.#read(payload, address, sender, (message) => {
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
  turnAway(payload: Uint8Array, address: MatchAddress | undefined): void {
    const { key, inbox, ref } = soundParts(parseCommand(payload).fields);
    this.#refuseStranger(inbox ?? (key && this.#people.withKey(key)?.inbox?.name), TOO_MANY, address, ref);
  }

  /** Why that person may not send that type of command there. The front also asks this for its workers. */
  refusal(person: Person, type: string, address: MatchAddress | undefined): Refusal | undefined {
    const { rulings, gameAt, chat } = this.#context;
    if (!this.#people.get(person.id)) return SERVER_FULL;
    if (address && !gameAt(address)) return NO_SUCH_MATCH;
    const ruling = rulings.on(person);
    // A page that heard no pong would take the link for lost, and never learn that it may come back.
    if (ruling?.removed && type !== 'ping') return REMOVED;
    if (type === 'chat' && ruling?.muted) return MUTED;
    if (!chat && (type === 'chat' || type === 'chat_history')) return CHAT_OFF;
    const newcomer = type === 'join' && address && !sameMatch(person.seatedAt ?? {}, address);
    return newcomer && !rulings.offers(address.game) ? GAME_OFF : undefined;
  }

  #read<Command>(
    payload: Uint8Array,
    address: MatchAddress | undefined,
    sender: Sender | undefined,
    checkFields: FieldCheck<Command>,
  ): Request<Command> | undefined {
    const people = this.#people;
    const { fields, fault } = parseCommand(payload);
    const head = fault ? { refusal: fault } : check(envelopeSchema, fields);
    const { key, inbox: named, ref, secret } = head.refusal ? soundParts(fields) : head.value;
    if (key === undefined) {
      if (head.refusal) this.#refuseStranger(named, head.refusal, address, ref);
      return undefined;
    }

    const person = people.heard(key, secret);
    const inbox = named === undefined ? undefined : { name: named, sole: fields.sole === true };
    people.reach(person, inbox);
    const command = this.#check(person, head, fields, address, sender, checkFields);
    if (command.refusal) {
      people.tell(person.id, { type: 'error', ...command.refusal, ...address, ref });
      return undefined;
    }
    const data = { player: person.id, account: person.account, inbox, ref, command: command.value };
    return answerable(data, address, (answer) => people.tell(person.id, answer));
  }

  #check<Command>(
    person: Person,
    head: Checked<{ readonly type: string }>,
    { key: _key, secret: _secret, ...message }: Message,
    address: MatchAddress | undefined,
    sender: Sender | undefined,
    checkFields: FieldCheck<Command>,
  ): Checked<Command> {
    if (!person.allowance.take(this.#clock.realTime)) return { refusal: TOO_FAST };
    if (head.refusal) return head;
    const { type } = head.value;
    this.#context.heard(person);
    const refusal =
      this.refusal(person, type, address) ??
      (type === 'chat' ? this.#chatLimits(person, sender, !address) : undefined);
    if (refusal) return { refusal };
    sender?.charge(deferredWorkMs(type));
    return checkFields({ ...message, type });
  }

  #refuseStranger(inbox: string | undefined, refusal: Refusal, address?: MatchAddress, ref?: number): void {
    this.#people.countRefusals(refusal.code);
    if (inbox)
      this.#bus.publish(topics.inbox(inbox), JSON.stringify({ type: 'error', ...refusal, ...address, ref }));
  }
}

/** Whatever is in order in an envelope that may not be, which is enough to answer its sender. */
function soundParts({ key, inbox, ref, secret }: Message): Partial<z.output<typeof envelopeSchema>> {
  return {
    key: envelope.key.safeParse(key).data,
    inbox: envelope.inbox.safeParse(inbox).data,
    ref: envelope.ref.safeParse(ref).data,
    secret: envelope.secret.safeParse(secret).data,
  };
}
