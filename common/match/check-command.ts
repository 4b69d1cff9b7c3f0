// Checks a command's fields against the schema for its type, among those that its topic knows.

import { z } from 'zod';
import type { Game, GameTypes } from '#common/game/contract.ts';
import { type Checked, check } from '#common/protocol/check.ts';
import {
  envelope,
  type LobbyCommand,
  lobbyCommands,
  type MatchCommand,
  matchCommands,
} from '#common/protocol/commands.ts';
import { refuse } from '#common/protocol/refusals.ts';

/** One of the platform's, or one of the game's own. */
export type PlayerCommand =
  | MatchCommand
  | { readonly type: 'order'; readonly order: GameTypes['command'] }
  | { readonly type: 'input'; readonly input: object };

type Message = { readonly type: string; readonly [field: string]: unknown };

export function checkLobbyCommand(message: Message): Checked<LobbyCommand> {
  return checkAmong<LobbyCommand>(lobbyCommands, message, []);
}

export function checkMatchCommand({ commands, steering }: Game, message: Message): Checked<PlayerCommand> {
  const orders = commands?.schemas ?? {};
  const schema = schemaFor(orders, message.type);
  if (schema) {
    const order = check(schema, message);
    return order.refusal ? order : { value: { type: 'order', order: order.value } };
  }
  if (steering && message.type === 'input') {
    const input = check(steering.schema, message);
    return input.refusal ? input : { value: { type: 'input', input: input.value } };
  }
  return checkAmong<MatchCommand>(matchCommands, message, [
    ...Object.keys(orders),
    ...(steering ? ['input'] : []),
  ]);
}

/** `others` are further types that the topic knows. */
function checkAmong<T>(
  schemas: Readonly<Record<string, z.ZodType<T>>>,
  message: Message,
  others: readonly string[],
): Checked<T> {
  const schema = schemaFor(schemas, message.type);
  if (schema) return check(schema, gatherSettings(message, schema));
  const known = [...Object.keys(schemas), ...others].join(', ');
  return { refusal: refuse('bad_message', `type: on this topic it must be one of ${known}`) };
}

/** The type comes from outside, and so may be `constructor`. */
function schemaFor<T>(schemas: Readonly<Record<string, T>>, type: string): T | undefined {
  return Object.hasOwn(schemas, type) ? schemas[type] : undefined;
}

/** Moves a game's settings from beside the table's options to under `settings`. */
function gatherSettings(message: Message, schema: z.ZodType): unknown {
  if (!(schema instanceof z.ZodObject) || !('settings' in schema.shape)) return message;
  const loose = Object.entries(message).filter(
    ([field]) => !Object.hasOwn(schema.shape, field) && !Object.hasOwn(envelope, field),
  );
  const { settings = {} } = message;
  if (loose.length === 0 || typeof settings !== 'object') return message;
  return { ...message, settings: { ...Object.fromEntries(loose), ...settings } };
}
