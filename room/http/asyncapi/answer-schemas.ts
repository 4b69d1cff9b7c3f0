// What comes to an inbox, as schemas that the compiler holds to `Answer`.

import { z } from 'zod';
import type { Game } from '#common/game/contract.ts';
import type { Answer } from '#common/protocol/answers.ts';
import { exactly } from '#common/protocol/exactly.ts';
import { CHAT_HISTORY, COMMANDS_PER_SECOND, HOLD_MS, KICKED_FOR_MS } from '#common/protocol/limits.ts';
import type { RefusalCode } from '#common/protocol/refusals.ts';
import type { UnseatReason } from '#common/protocol/view.ts';
import { cupStatus } from './cup-schemas.ts';
import {
  address,
  chatLine,
  glossary,
  listed,
  lobbyPosition,
  mark,
  matches,
  name,
  online,
  seat,
} from './view-schemas.ts';

const CAUSES: Readonly<Record<RefusalCode, string>> = {
  bad_message: 'Not a JSON object, an unknown `type`, or a field that is missing, too long or out of range.',
  rate_limited: `More than ${COMMANDS_PER_SECOND} commands a second, or too many chat lines, new matches or requests for the lists.`,
  name_taken: "Someone else has the name, or one that looks like it, or it is a built-in bot's.",
  no_such_match: 'No match has that code.',
  no_such_map: 'The game has no map with that id.',
  match_full: 'Every seat is taken, or the new options would leave too few.',
  match_started: 'It cannot be done during play.',
  not_seated: 'It needs a seat in this match.',
  not_owner: "It is for the match's owner.",
  not_playing: 'It can be done only during play.',
  not_enough_players: '`start` with fewer than the game needs, or with everyone on one team.',
  no_team: 'It needs a match that has teams.',
  no_name: 'It needs a name, and the key has none yet.',
  chat_off: 'The host has turned chat off.',
  not_stored: 'The disk refused. A chat line is then not sent.',
  paused: 'The host has paused the match.',
  ladder_off: 'The server runs no ladder.',
  game_off: 'The host has taken the game off offer.',
  muted: 'The host has muted you.',
  removed: 'The host has removed you from the server.',
  not_listed: 'The host lets in only those on the class list. Send `sign_in`.',
  bad_code: 'Nobody has that code.',
  forgotten: 'The `person` of `hello` was erased, or this key was signed out.',
  kicked: `The owner removed you from this match less than ${KICKED_FOR_MS / 1000} s ago.`,
  too_many_matches: 'The server runs as many matches as it may.',
  server_busy:
    'The server is short of time or memory for another table or bot. It also comes unasked while a round waits for room to start.',
  lobby_away: 'The match runs on a worker, and the process that gives out seats is restarting.',
  too_large:
    'Comes in place of a message over your `maxBytes`, or your maximum packet size. The command was carried out.',
  server_full: 'The server knows as many keys as it may, and all of them are in use.',
};

const reason = glossary<UnseatReason>('Why.', {
  kicked: 'The owner removed you.',
  timeout: `You were silent for ${HOLD_MS / 1000} s.`,
  failed: 'The match hit a fault.',
  upgraded: 'A newer Sala saved the match, and this one cannot take it up.',
  not_ready: 'You were not ready in time.',
  moved: 'Another key of yours plays on under your name.',
  requeued: 'Too few were left at a table that the queue made, so you are back in the queue.',
  ended: 'The host ended the match.',
  removed: 'The host removed you from the server.',
});

const ref = z.int().optional().describe('That of the command which this answers, if it had one.');
const lines = z.array(chatLine).describe(`Up to ${CHAT_HISTORY} of the latest lines, oldest first.`);
const { game } = address.shape;
const offered = z.array(game).describe('The games on offer.');
const person = z.string().describe('Your lasting public id.');
const ownName = z
  .boolean()
  .describe('Whether the name is yours to choose. It is not while the host decides it.');
const codeAt = z.int().describe('When it was made, in milliseconds since 1970.');
const muted = z.boolean().describe('Whether the host has muted you.');

function answer<const T extends string, S extends z.ZodRawShape>(
  type: T,
  shape: S,
  description: string,
): z.ZodObject<{ type: z.ZodLiteral<T>; ref: typeof ref } & S> {
  return z.object({ type: z.literal(type), ...shape, ref }).describe(description);
}

/** `view` and `map` differ from game to game. */
export type SharedAnswer = Exclude<Answer, { type: 'view' | 'map' }>;

/** A member of the union for each `type`, where `Answer` lets two types share one. */
type OneByOne<A extends SharedAnswer, T = A['type']> = A extends unknown
  ? T extends A['type']
    ? Omit<A, 'type'> & { type: T }
    : never
  : never;

export function answerSchemas(games: readonly Game[]): Record<SharedAnswer['type'], z.ZodType> {
  const own = games.flatMap(({ reference }) =>
    Object.entries(reference?.refusals ?? {}).map(([code, cause]) => [code, `${reference?.title}: ${cause}`]),
  );
  const code = games.every(({ commands, reference }) => reference || !commands)
    ? glossary<string>('What a program should go by.', { ...Object.fromEntries(own), ...CAUSES })
    : z.string();
  const schemas = {
    joined: answer(
      'joined',
      {
        ...address.shape,
        seat,
        stream: z.string().optional().describe('With `stream: true`: the topic of the live stream.'),
        input: z
          .string()
          .optional()
          .describe('Likewise, in a game that is steered: the ticket for the topic of inputs.'),
        dealt: z
          .boolean()
          .optional()
          .describe('True if the host dealt you this seat, in place of any other.'),
      },
      'You have a seat.',
    ),
    welcome: answer(
      'welcome',
      {
        name: z.string().describe('Your name, as the room keeps it.'),
        person,
        ownName,
        codeAt: codeAt.nullable().describe('When your code was made, or null if you have none.'),
        elsewhere: address
          .extend({ connected: z.boolean().describe('False if that key has gone silent.') })
          .nullable()
          .describe('Where another key of yours holds a seat under this name, or null.'),
        seated: address.nullable().describe('Where the key holds a seat already, or null.'),
        matches,
        online,
        chat: lines,
        games: offered,
        muted,
      },
      'You have the name.',
    ),
    lobby: answer(
      'lobby',
      { ...lobbyPosition, matches, online },
      'The lists to which the next change applies.',
    ),
    brief: answer(
      'brief',
      {
        phase: listed.phase,
        countdown: z.int().nullable().describe('Whole seconds to the start, or null.'),
        seat,
        ready: z.boolean().describe('Whether you are ready.'),
        players: z.int().describe('Seats taken.'),
        result: z
          .object({
            place: z.int().describe('Yours, from 1.'),
            won: z.boolean().describe('Whether you, or your team, won.'),
            winner: seat.nullable().describe("The winner's seat, or null for a draw."),
          })
          .nullable()
          .describe('Null until the round is finished.'),
      },
      'With `feed: "brief"`: how the round stands, on change and every second.',
    ),
    ok: answer('ok', {}, 'A command with an MQTT 5 response topic was carried out, and has no other answer.'),
    pong: answer('pong', {}, 'The room is there.'),
    error: answer(
      'error',
      { code, message: z.string().describe('The cause, in English.'), ...address.partial().shape },
      'A command was refused, and changed nothing. The match is named if the command went to one.',
    ),
    said: answer('said', {}, 'A chat line that had a `ref` or a response topic was stored and published.'),
    team_chat: answer(
      'team_chat',
      { ...address.shape, ...chatLine.shape },
      'Someone on your team has said a line to it alone.',
    ),
    mark: answer(
      'mark',
      { ...address.shape, ...mark.shape },
      'Someone on your team has pointed out a place.',
    ),
    chat_history: answer('chat_history', { lines }, 'The latest lines of a chat.'),
    unseated: answer(
      'unseated',
      { ...address.shape, reason },
      'Your seat is gone, though you did not leave.',
    ),
    replaced: answer('replaced', {}, 'With `sole`: the key has named another inbox.'),
    offer: answer('offer', { games: offered }, 'The host has changed the games on offer.'),
    chat_deleted: answer(
      'chat_deleted',
      {
        chat: address.nullable().describe("The match, or null for the lobby's chat."),
        ...chatLine.pick({ name: true, at: true }).shape,
      },
      'The host has deleted the chat line with this `name` and `at`.',
    ),
    renamed: answer(
      'renamed',
      { name, ownName: ownName.optional() },
      'You have another name. Unless `ownName` is true the host chose it, and it stands whatever name you send.',
    ),
    chat_changed: answer(
      'chat_changed',
      {},
      'With `sole`: names or lines in the chats have changed. Send `chat_history`.',
    ),
    elsewhere: answer(
      'elsewhere',
      { at: address.nullable().describe('The match, or null.') },
      'Another key of yours has taken a seat under your name, or has given it up.',
    ),
    code: answer(
      'code',
      { code: z.string().describe('It cannot be shown again.'), codeAt },
      'Your new personal code.',
    ),
    not_listed: answer(
      'not_listed',
      {},
      'The host now lets in only the class list. Your name and seat are gone.',
    ),
    signed_out: answer('signed_out', {}, 'This key is that person no longer. Its name and seat are gone.'),
    erased: answer('erased', {}, 'You have been erased. This key is nobody now.'),
    queue_moved: answer(
      'queue_moved',
      {},
      'With `stream: true`: another key of yours has ended your wait in the queue.',
    ),
    muted: answer('muted', { muted }, 'The host has muted you, or lets you speak again.'),
    removed: answer(
      'removed',
      {},
      'The host has removed you. All but `ping`, `sign_in` and `sign_out` is refused.',
    ),
    readmitted: answer('readmitted', {}, 'The host has let you back in.'),
    cup: answer('cup', cupStatus.shape, 'With `sole: true`: every second while a cup is on show.'),
    closing: answer('closing', {}, 'The host is stopping the server.'),
    queued: answer('queued', { game }, 'With `stream: true`, and on the ladder: you are in the queue.'),
    unqueued: answer(
      'unqueued',
      { game },
      'With `stream: true`, and on the ladder: you were silent, and lost your place.',
    ),
    stream: answer(
      'stream',
      {
        ...address.shape,
        stream: z.string().describe('The new topic.'),
        sync: z.boolean().optional().describe('It is another stream, which needs a keyframe.'),
      },
      'With `stream: true`: the live stream has moved.',
    ),
  };
  exactly<OneByOne<SharedAnswer>>()(z.union(Object.values(schemas)));
  return schemas;
}

/** What `feed: true` brings. Neither answers a command, so neither has a `ref`. */
export function feedSchemas({ id, reference }: Game, view: z.ZodObject): Record<'view' | 'map', z.ZodType> {
  const only: z.ZodType<string> = z.literal(id).describe("The game's id.");
  const drawn: z.ZodType = reference?.map ?? z.unknown();
  const map = exactly<Omit<Extract<Answer, { type: 'map' }>, 'ref'>>()(
    z.object({
      type: z.literal('map'),
      game: only,
      match: address.shape.match,
      map: drawn.describe('The map itself.'),
    }),
  );
  return {
    view: z
      .object({ type: z.literal('view'), ...view.shape })
      .describe('With `feed: true`: the live view, 10 a second in play, and never held back.'),
    map: map.describe(
      'With `feed: true`: the map, before the first view and before any view of another map.',
    ),
  };
}
