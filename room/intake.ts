// The edge: turns bytes on a command topic into a request from a known person, or into a refusal.

import { z } from 'zod';
import type { PlayerId } from '#common/match/seating.ts';
import type { Answer } from '#common/protocol/answers.ts';
import type { Bus } from '#common/protocol/bus.ts';
import { type Checked, check, schemaFor, unknownType } from '#common/protocol/check.ts';
import { envelope, gatherSettings } from '#common/protocol/commands.ts';
import { COMMANDS_PER_SECOND } from '#common/protocol/limits.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { type MatchAddress, topics } from '#common/protocol/topics.ts';
import type { People, Person } from './people.ts';
import type { Clock } from './scheduler.ts';

type Message = Readonly<Record<string, unknown>>;

export interface Request {
  readonly player: PlayerId;
  readonly account: string | undefined;
  readonly type: string;
  /** Checked no further than its envelope, and without its secrets. */
  readonly message: Message;
  answer(answer: Answer): void;
  refuse(refusal: Refusal): void;
}

const envelopeSchema = z.object(envelope);
const TOO_FAST = refuse('rate_limited', `a key may send ${COMMANDS_PER_SECOND} commands a second`);

export class Intake {
  readonly #bus: Bus;
  readonly #clock: Clock;
  readonly #people: People;

  constructor(bus: Bus, clock: Clock, people: People) {
    this.#bus = bus;
    this.#clock = clock;
    this.#people = people;
  }

  /** Gives nothing when it has refused the command. `match` is where it was sent, unless to the lobby. */
  read(payload: Uint8Array, match: MatchAddress | undefined): [Person, Request] | undefined {
    const { fields, fault } = parse(payload);
    const { key: _key, secret: _secret, ...message } = fields;
    const key = envelope.key.safeParse(fields.key).data;
    const inbox = envelope.inbox.safeParse(fields.inbox).data;
    const ref = envelope.ref.safeParse(fields.ref).data;

    const person =
      key === undefined ? undefined : this.#people.heard(key, envelope.secret.safeParse(fields.secret).data);
    if (person && inbox) this.#people.setInbox(person, inbox, fields.sole === true);
    if (person) this.#people.settle(person);
    const answer = (reply: Answer): void => {
      if (person) this.#people.tell(person.id, { ...reply, ref });
      else if (inbox) this.#bus.publish(topics.inbox(inbox), JSON.stringify({ ...reply, ref }));
    };
    const decline = (refusal: Refusal): undefined => void answer({ type: 'error', ...refusal, ...match });

    if (person && !person.allowance.take(this.#clock.now)) return decline(TOO_FAST);
    const head = fault ? { refusal: fault } : check(envelopeSchema, fields);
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

function parse(payload: Uint8Array): { fields: Message; fault?: Refusal } {
  const text = new TextDecoder().decode(payload);
  try {
    const value: unknown = JSON.parse(text);
    if (typeof value === 'object' && value !== null && !Array.isArray(value))
      return { fields: value as Message };
    return { fields: salvage(text), fault: refuse('bad_message', 'a command is one JSON object') };
  } catch {
    // The parser's own message quotes the text, and so perhaps the key.
    return { fields: salvage(text), fault: refuse('bad_message', 'the command is not valid JSON') };
  }
}

/** Finds who sent broken JSON, since a shell that ate the quotes is how most first commands fail. */
function salvage(text: string): Message {
  const field = (name: string): string | undefined =>
    new RegExp(`\\b${name}["']? ?: ?["']?([\\w-]{1,64})(?![\\w-])`).exec(text)?.[1];
  return { key: field('key'), inbox: field('inbox') };
}
