// The edge: turns bytes on a command topic into a request from a known person, or into a refusal.

import { z } from 'zod';
import type { PlayerId } from '#common/match/seating.ts';
import type { Answer } from '#common/protocol/answers.ts';
import type { Bus } from '#common/protocol/bus.ts';
import { type Checked, check, schemaFor, unknownType } from '#common/protocol/check.ts';
import { envelope, gatherSettings } from '#common/protocol/commands.ts';
import { COMMANDS_PER_SECOND, CONNECTION_COMMANDS_PER_SECOND } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { Clock } from '../scheduler.ts';
import { type Message, parseCommand } from './command-text.ts';
import type { People, Person } from './people.ts';

export interface Request {
  readonly player: PlayerId;
  readonly account: string | undefined;
  readonly type: string;
  /** Checked no further than its envelope, and without its secrets. */
  readonly message: Message;
  answer(answer: Answer): void;
  refuse(refusal: Refusal): void;
}

const envelopeSchema = z.compile(z.object(envelope));
const TOO_FAST = refuse('rate_limited', `a key may send ${COMMANDS_PER_SECOND} commands a second`);
const TOO_MANY = refuse(
  'rate_limited',
  `a connection may send ${CONNECTION_COMMANDS_PER_SECOND} commands a second`,
);

export class CommandReader {
  readonly #bus: Bus;
  readonly #clock: Clock;
  readonly #people: People;

  constructor(bus: Bus, clock: Clock, people: People) {
    this.#bus = bus;
    this.#clock = clock;
    this.#people = people;
  }

  /** For a command past its connection's limit. It leaves no trace, so a flood of new keys enrols none. */
  turnAway(payload: Uint8Array, match: MatchAddress | undefined): void {
    const { key, inbox: named, ref } = soundParts(parseCommand(payload).fields);
    const inbox = named ?? (key && this.#people.withKey(key)?.inbox?.name);
    const answer: Answer = { type: 'error', ...TOO_MANY, ...match, ref };
    if (inbox) this.#bus.publish(topics.inbox(inbox), JSON.stringify(answer));
  }

  /** Gives nothing when it has refused the command. `match` is where it was sent, unless to the lobby. */
  read(payload: Uint8Array, match: MatchAddress | undefined): [Person, Request] | undefined {
    const { fields, fault } = parseCommand(payload);
    const { key: _key, secret: _secret, ...message } = fields;
    const head = fault ? { refusal: fault } : check(envelopeSchema, fields);
    const { key, inbox, ref, secret } = head.refusal ? soundParts(fields) : head.value;

    const person = key === undefined ? undefined : this.#people.heard(key, secret);
    if (person && inbox) this.#people.setInbox(person, inbox, fields.sole === true);
    if (person) this.#people.settle(person);
    const answer = (reply: Answer): void => {
      if (person) this.#people.tell(person.id, { ...reply, ref });
      else if (inbox) this.#bus.publish(topics.inbox(inbox), JSON.stringify({ ...reply, ref }));
    };
    const decline = (refusal: Refusal): undefined => void answer({ type: 'error', ...refusal, ...match });

    if (person && !person.allowance.take(this.#clock.realTime)) return decline(TOO_FAST);
    if (head.refusal) return decline(head.refusal);
    return (
      person && [
        person,
        {
          player: person.id,
          account: person.account,
          type: head.value.type,
          message,
          answer,
          refuse: decline,
        },
      ]
    );
  }
}

/** For a command that another process has read. `match` is where it was sent, unless to the lobby. */
export function requestFrom(
  { player, account, type, message }: Pick<Request, 'player' | 'type' | 'message'> & { account?: string },
  match: MatchAddress | undefined,
  tell: (answer: Answer) => void,
): Request {
  const ref = envelope.ref.safeParse(message.ref).data;
  const answer = (reply: Answer): void => tell({ ...reply, ref });
  return {
    player,
    account,
    type,
    message,
    answer,
    refuse: (refusal) => answer({ type: 'error', ...refusal, ...match }),
  };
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

/** Checks a request against the schema for its type. `others` are further types that the topic knows. */
export function commandIn<T>(
  { type, message }: Request,
  schemas: Readonly<Record<string, z.ZodType<T>>>,
  others: readonly string[] = [],
): Checked<T> {
  const schema = schemaFor(schemas, type);
  if (!schema) return { refusal: unknownType([...Object.keys(schemas), ...others]) };
  return check(schema, gatherSettings(message, schema));
}
