// The commands that every game shares. A game's own are in its contract.

import { z } from 'zod';
import { MAX_CHAT_LENGTH, MAX_NAME_LENGTH, MAX_TITLE_LENGTH } from './limits.ts';
import { printable, UNPRINTABLE } from './printable.ts';
import { BOT_LEVELS, START_RULES } from './view.ts';

function token(min: number): z.ZodString {
  return z
    .string()
    .regex(new RegExp(`^[A-Za-z0-9_-]{${min},64}$`), `must be ${min} to 64 of A-Z a-z 0-9 _ -`);
}

const VISIBLE = /[^\p{Z}\p{M}\p{Default_Ignorable_Code_Point}]/u;

function label(max: number): z.ZodType<string, string> {
  return z
    .string()
    .transform((text) => text.normalize('NFC').trim())
    .refine(
      (text) => [...text].length <= max && VISIBLE.test(text) && !UNPRINTABLE.test(text),
      `must be 1 to ${max} printable characters`,
    );
}

/** What every command may carry, whatever its type. */
export const envelope = {
  type: z.string().max(40),
  key: token(16),
  inbox: token(8).optional(),
  /** A second secret that outlasts the key, as a browser's does its tabs. Ratings belong to it. */
  secret: token(16).optional(),
  /** With `inbox`: tell this inbox `replaced` when the key names another. */
  sole: z.boolean().optional(),
  /** Repeated in the answer, so that a client can tell which command it is for. */
  ref: z.int().optional(),
};

const name = label(MAX_NAME_LENGTH);
/** Pasted text is kept: its line breaks become spaces, and its control characters are spelt out. */
const text = z
  .string()
  .transform((line) => line.replace(/[\t\n\r]+/g, ' ').trim())
  .refine(
    (line) => line !== '' && [...line].length <= MAX_CHAT_LENGTH,
    `must be 1 to ${MAX_CHAT_LENGTH} characters`,
  )
  .transform(printable);
const game = z.string().max(40);

/** What a newly seated client wants sent: the live view as JSON, and the binary stream. */
const delivery = { feed: z.boolean().optional(), stream: z.boolean().optional() };

/** A game's own settings stand beside these, or under `settings`. */
export const tableOptions = z.object({
  title: label(MAX_TITLE_LENGTH).optional(),
  map: z.string().max(200).optional(),
  seats: z.int().optional(),
  start: z.enum(START_RULES).optional(),
  settings: z.record(z.string(), z.unknown()).optional(),
});

function command<const T extends string, S extends z.ZodRawShape>(
  type: T,
  shape: S,
): z.ZodObject<S & { type: z.ZodLiteral<T> }> {
  return z.object({ ...shape, type: z.literal(type) });
}

const anywhere = {
  ping: command('ping', {}),
  chat: command('chat', { text }),
  chat_history: command('chat_history', {}),
};

export const lobbyCommands = {
  ...anywhere,
  hello: command('hello', { name }),
  create: command('create', { name, game, ...delivery, ...tableOptions.shape }),
  queue: command('queue', { name, game, ...delivery }),
  unqueue: command('unqueue', {}),
  /** A seat at the first table that is waiting, or at a new one set like the match `like`. */
  next_table: command('next_table', { name, game, like: z.string().max(40).optional(), ...delivery }),
};

export const matchCommands = {
  ...anywhere,
  join: command('join', { name, ...delivery }),
  ready: command('ready', { ready: z.boolean().default(true) }),
  leave: command('leave', {}),
  /** Asks for a keyframe of the live stream. */
  sync: command('sync', {}),
  /** Asks for a keyframe of the watch stream. It needs no seat. */
  watch: command('watch', {}),
  add_bot: command('add_bot', { level: z.literal(BOT_LEVELS).default(2) }),
  settings: command('settings', tableOptions.shape),
  kick: command('kick', { seat: z.int() }),
  start: command('start', {}),
};

type Schemas<Table> = Table[keyof Table];

export type TableOptions = z.output<typeof tableOptions>;
export type LobbyCommand = z.output<Schemas<typeof lobbyCommands>>;
export type MatchCommand = z.output<Schemas<typeof matchCommands>>;
/** Those that a seated player gives to the table. */
export type TableCommand = Exclude<MatchCommand, { type: keyof typeof anywhere | 'join' | 'sync' | 'watch' }>;

/** Moves a game's settings from beside the table's options to under `settings`. */
export function gatherSettings(message: Readonly<Record<string, unknown>>, schema: z.ZodType): unknown {
  if (!(schema instanceof z.ZodObject) || !('settings' in schema.shape)) return message;
  const loose = Object.entries(message).filter(
    ([field]) => !Object.hasOwn(schema.shape, field) && !Object.hasOwn(envelope, field),
  );
  const { settings = {} } = message;
  if (loose.length === 0 || typeof settings !== 'object') return message;
  return { ...message, settings: { ...Object.fromEntries(loose), ...settings } };
}
