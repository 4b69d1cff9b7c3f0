// What keeps an object from being served as a game, in words for its author.

import { envelope, matchCommands, tableOptions } from '../protocol/commands.ts';
import type { Game } from './contract.ts';

const ID = /^[a-z][a-z0-9-]{1,31}$/;
/** Each begins a topic, or an address of the page. */
const TAKEN_IDS =
  'lobby inbox host code league editor tv observe watch queue title offline history standings profile cups cup replay'.split(
    ' ',
  );
const MAX_TICK_RATE = 60;
const MAX_SEATS = 16;

export function idFault(id: string): string | undefined {
  if (!ID.test(id)) return `the id "${id}" must be 2 to 32 of a-z, 0-9 and -, and begin with a letter`;
  return TAKEN_IDS.includes(id) ? `the id "${id}" is a word that Sala uses itself` : undefined;
}

function keysOf(schema: unknown): string[] {
  return Object.keys((schema as { shape?: object } | undefined)?.shape ?? {});
}

export function gameFault(game: Game | undefined): string | undefined {
  if (typeof game?.setup !== 'function' || !game.maps)
    return 'rules.ts must have `export default defineGame(…)` or `defineTurnGame(…)`';
  const { seats, tickRate, maps, commands, steering } = game;
  if (!(Number.isInteger(seats.min) && seats.min >= 2 && seats.min <= seats.max && seats.max <= MAX_SEATS))
    return `seats must go from 2 or more to ${MAX_SEATS} or fewer`;
  if (!(Number.isInteger(tickRate) && tickRate >= 1 && tickRate <= MAX_TICK_RATE))
    return `tickRate must be a whole number from 1 to ${MAX_TICK_RATE}`;
  if (!Object.hasOwn(maps.generators, maps.default))
    return 'maps.default must be the id of one of maps.generators';
  const settings = game.settings.safeParse({});
  if (!settings.success) return `the setting "${settings.error.issues[0]?.path.join('.')}" needs a default`;

  const schemas = commands?.schemas ?? {};
  const command = Object.keys(schemas).find(
    (type) => type === 'input' || type === 'turn' || type in matchCommands,
  );
  if (command) return `"${command}" is one of Sala's own commands, so yours needs another type`;
  const mismatched = Object.entries(schemas).find(
    ([, schema]) => keysOf(schema).length > 0 && !keysOf(schema).includes('type'),
  );
  if (mismatched)
    return `the schema of "${mismatched[0]}" needs the field type: z.literal("${mismatched[0]}")`;
  const field = [...Object.values(schemas), steering?.schema]
    .flatMap(keysOf)
    .find((name) => name !== 'type' && name in envelope);
  if (field) return `the field "${field}" is part of every command, so yours needs another name`;
  const setting = Object.keys(settings.data).find((name) => name in envelope || name in tableOptions.shape);
  return setting
    ? `"${setting}" is one of a table's own options, so your setting needs another name`
    : idFault(game.id);
}
