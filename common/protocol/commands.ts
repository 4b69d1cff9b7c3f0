// The commands that every game shares. A game's own are in its contract.

import { z } from 'zod';
import {
  MAX_CHAT_LENGTH,
  MAX_COORDINATE,
  MAX_NAME_LENGTH,
  MAX_TITLE_LENGTH,
  MIN_ANSWER_BYTES,
  MIN_INBOX_LENGTH,
} from './limits.ts';
import { isLegible, printable } from './printable.ts';
import { BOT_LEVELS, DEFAULT_BOT_LEVEL, MAX_TEAMS, START_RULES, TEAM_COUNTS } from './view.ts';

function token(min: number): z.ZodString {
  return z
    .string()
    .regex(new RegExp(`^[A-Za-z0-9_-]{${min},64}$`), `must be ${min} to 64 of A-Z a-z 0-9 _ -`);
}

/** JSON Schema cannot see into a refinement, so these say what it can of the same rules. */
const NO_CONTROL = '\\u0000-\\u001f\\u007f-\\u009f';
const LABEL_PATTERN = `^\\s*[^\\s${NO_CONTROL}][^${NO_CONTROL}]*\\s*$`;

export function label(max: number, description: string): z.ZodType<string, string> {
  return z
    .string()
    .transform((text) => text.normalize('NFC').trim())
    .refine((text) => [...text].length <= max && isLegible(text), `must be 1 to ${max} printable characters`)
    .meta({ description, minLength: 1, maxLength: max, pattern: LABEL_PATTERN });
}

/** What every command may carry, whatever its type. */
export const envelope = {
  type: z.string().max(40),
  key: token(16).describe('A secret that you make up. It is the player, on whichever connection it arrives.'),
  inbox: token(MIN_INBOX_LENGTH)
    .optional()
    .describe('Answers go to `clients/inbox/` and this. It is remembered for the key. Keep it secret too.'),
  secret: token(16)
    .optional()
    .describe('A second secret, which outlasts the key. All keys with one secret are one person.'),
  sole: z
    .boolean()
    .optional()
    .describe('With `inbox`: tell this inbox `replaced` when the key names another.'),
  maxBytes: z
    .int()
    .min(MIN_ANSWER_BYTES)
    .optional()
    .describe(
      'Send the inbox the error `too_large` in place of any longer message. It is remembered with the inbox.',
    ),
  ref: z.int().optional().describe('Repeated in the answer, which tells you which command it is for.'),
};

export const playerName = label(
  MAX_NAME_LENGTH,
  'Printable characters of any script, trimmed. It may not look like the name of someone else who is online, or of a built-in bot.',
);
const name = playerName;
const text = z
  .string()
  .transform((line) => line.replace(/[\t\n\r]+/g, ' ').trim())
  .refine(
    (line) => line !== '' && [...line].length <= MAX_CHAT_LENGTH,
    `must be 1 to ${MAX_CHAT_LENGTH} characters`,
  )
  .transform(printable)
  .meta({
    description: 'It is trimmed. Line breaks become spaces, and control characters are spelt out.',
    minLength: 1,
    maxLength: MAX_CHAT_LENGTH,
    pattern: '\\S',
  });
const game = z.string().max(40).describe("A game's id.");

const teams = z
  .literal(TEAM_COUNTS)
  .describe('How many teams play. With 0, the default, everyone plays alone.');
const team = z
  .int()
  .min(0)
  .max(MAX_TEAMS - 1);
const level = z.literal(BOT_LEVELS).default(DEFAULT_BOT_LEVEL).describe('1 is the easiest.');
const coordinate = z.number().min(0).max(MAX_COORDINATE).describe("In the units of the game's map.");

/** What a newly seated client wants sent. */
const delivery = {
  feed: z
    .literal([true, false, 'brief'])
    .optional()
    .describe('True sends the map and the live view to the inbox. `brief` sends only how the round stands.'),
  stream: z.boolean().optional().describe('For the page: answer with the topics of the binary stream.'),
};

/** A game's own settings stand beside these, or under `settings`. */
export const tableOptions = z.object({
  title: label(MAX_TITLE_LENGTH, 'What the lobby calls the match.').optional(),
  map: z.string().max(200).optional().describe("A map's id, as listed at `api/maps`."),
  seats: z.int().optional().describe('By default, as many as the map holds.'),
  teams: teams.optional(),
  start: z
    .enum(START_RULES)
    .optional()
    .describe('`ready`, the default, starts when everyone is. `full` starts when every seat is taken.'),
  settings: z.record(z.string(), z.unknown()).optional(),
});

function command<const T extends string, S extends z.ZodRawShape>(
  type: T,
  shape: S,
  description: string,
): z.ZodObject<S & { type: z.ZodLiteral<T> }> {
  return z.object({ ...shape, type: z.literal(type) }).describe(description);
}

const anywhere = {
  ping: command(
    'ping',
    {},
    'Shows that you are there. Send it every second when you have nothing else to say.',
  ),
  chat: command(
    'chat',
    {
      text,
      id: token(1)
        .optional()
        .describe('Of your own making. A line that you send again with it is said once.'),
      team: z
        .boolean()
        .optional()
        .describe('True sends it only to the inboxes of your team, and to the host.'),
    },
    'Says a line. The lobby needs your name first, and a match a seat.',
  ),
  chat_history: command('chat_history', {}, 'Asks for the latest lines of this chat.'),
};

const lists = z
  .boolean()
  .optional()
  .describe('False leaves `matches`, `online` and `chat` empty in the answer.');

export const lobbyCommands = {
  ...anywhere,
  hello: command(
    'hello',
    {
      name,
      ...delivery,
      person: z
        .string()
        .max(64)
        .optional()
        .describe('From an earlier `welcome`: take the name that this person has now, in place of `name`.'),
      everywhere: z.boolean().optional().describe("The person's other keys take the name too."),
      lists,
    },
    'Takes a name, and asks what is going on. `feed` and `stream` are for a seat that the host may deal you.',
  ),
  goodbye: command('goodbye', {}, 'Gives up your name, and with it any seat or place in a queue.'),
  sign_in: command(
    'sign_in',
    { code: z.string().max(64).describe('A personal code, in any letter case.'), ...delivery, lists },
    'Makes this key, and its `secret` if it has one, the person who has that code.',
  ),
  sign_out: command('sign_out', {}, 'Makes this key and its `secret` nobody again. The person stays.'),
  new_code: command(
    'new_code',
    { signOut: z.boolean().optional().describe('Also sign out every other key and secret.') },
    'Makes you a personal code, in place of any that you had.',
  ),
  erase: command('erase', {}, 'Erases you: your name, ratings, chat and maps. It cannot be undone.'),
  lobby: command(
    'lobby',
    {},
    'Asks for the lists to which `clients/lobby/changes` applies. Subscribe to that first.',
  ),
  create: command(
    'create',
    { name, game, ...delivery, ...tableOptions.shape },
    'Makes a match, and takes its first seat.',
  ),
  queue: command(
    'queue',
    {
      name,
      game,
      teams: teams.optional(),
      ladder: z
        .boolean()
        .optional()
        .describe('Be paired by rating, again after each round, until you leave.'),
      ...delivery,
    },
    'Waits for opponents who ask for as many teams. Keep pinging until you are seated.',
  ),
  unqueue: command('unqueue', {}, 'Leaves the queue.'),
  next_table: command(
    'next_table',
    {
      name,
      game,
      like: z
        .string()
        .max(40)
        .optional()
        .describe("A match's code. Empty tables are passed over, and a new one copies that match's options."),
      ...delivery,
    },
    'Takes a seat at the oldest table that is waiting with one free, or at a new table.',
  ),
};

export const matchCommands = {
  ...anywhere,
  join: command('join', { name, ...delivery }, 'Takes a seat, and gives up any other that the key holds.'),
  ready: command(
    'ready',
    { ready: z.boolean().default(true).describe('False takes it back.') },
    'Says that you are ready. After a round, it asks for another.',
  ),
  leave: command('leave', {}, 'Frees your seat. During play, you forfeit.'),
  sync: command('sync', {}, 'For the page: asks for a keyframe of the live stream.'),
  watch: command(
    'watch',
    {},
    "For the page: asks for a keyframe of the spectators' stream. It needs no seat.",
  ),
  add_bot: command(
    'add_bot',
    { level, team: team.optional().describe('By default, the smallest.') },
    'For the owner: seats a built-in bot.',
  ),
  fill: command('fill', { level }, 'For the owner: seats a built-in bot in every free seat.'),
  team: command(
    'team',
    {
      team: team.describe('From 0.'),
      seat: z.int().optional().describe('For the owner: who is to move. By default, you.'),
    },
    'Changes teams, between rounds.',
  ),
  shuffle: command('shuffle', {}, 'For the owner: makes even teams by lot.'),
  balance: command(
    'balance',
    {},
    'For the owner: makes even teams, whose ratings add up as alike as they can.',
  ),
  mark: command('mark', { x: coordinate, y: coordinate }, 'Points out a place to your team, during play.'),
  vote: command(
    'vote',
    { map: z.string().max(200).describe("A map's id.") },
    'After a round: asks for a map. The table plays next on the one that most have asked for.',
  ),
  settings: command('settings', tableOptions.shape, 'For the owner: changes options. Those left out stay.'),
  kick: command('kick', { seat: z.int().describe('The seat to free.') }, 'For the owner: removes a player.'),
  start: command('start', {}, 'For the owner: starts without waiting for those who are not ready.'),
};

type Schemas<Table> = Table[keyof Table];

export type TableOptions = z.output<typeof tableOptions>;
export type LobbyCommand = z.output<Schemas<typeof lobbyCommands>>;
export type MatchCommand = z.output<Schemas<typeof matchCommands>>;
/** Those that a seated player gives to the table. */
export type TableCommand = Extract<
  MatchCommand,
  { type: 'ready' | 'leave' | 'team' | 'vote' | 'add_bot' | 'settings' | 'kick' | 'start' }
>;
