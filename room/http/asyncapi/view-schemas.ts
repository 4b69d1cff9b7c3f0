// What the room says in public, as schemas that the compiler holds to the protocol's types.

import { z } from 'zod';
import type { Game } from '#common/game/contract.ts';
import { exactly } from '#common/protocol/exactly.ts';
import type { LobbyChange } from '#common/protocol/lobby.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import {
  ABANDONED,
  BOT_LEVELS,
  type ChatLine,
  type LeaveReason,
  type Mark,
  type MatchListing,
  type MatchView,
  type NewPlayer,
  type Result,
  START_RULES,
  TEAM_COUNTS,
  type UnratedReason,
} from '#common/protocol/view.ts';
import { shapeSchema } from './state-schema.ts';

/** One of some words, with a list of what each means. */
export function glossary<Word extends string>(
  lead: string,
  meanings: Readonly<Record<Word, string>>,
): z.ZodType<Word> {
  const lines = Object.entries(meanings).map(([word, meaning]) => `- \`${word}\`: ${meaning}`);
  return z.enum(Object.keys(meanings) as Word[]).describe([lead, '', ...lines].join('\n'));
}

export const address = exactly<MatchAddress>()(
  z.object({
    game: z.string().describe("The game's id."),
    match: z.string().describe("The match's code. The main table's is `main`."),
  }),
);
export const seat = z.int().min(0).describe('A seat, counted from 0.');
export const name = z.string().describe("The player's name.");
const team = z.int().min(0).describe('A team, counted from 0.');
const { match } = address.shape;
const person = z.string().nullable().describe('Their lasting public id. Null for a built-in bot.');
const bot = z.boolean().describe('Whether it is a built-in bot.');

export const listed = {
  title: z.string().describe('What the lobby calls the match.'),
  phase: z
    .enum(['waiting', 'countdown', 'playing', 'finished'])
    .describe('`finished` lasts until someone is ready again, or takes a seat.'),
  paused: z.boolean().optional().describe('True while the host has it paused, in whichever phase.'),
  map: z.string().describe("The map's id."),
  seats: z.int().describe('How many may sit.'),
};

export const matchListing = exactly<MatchListing>()(
  z.object({
    ...address.shape,
    ...listed,
    players: z.int().describe('Seats taken.'),
    people: z.int().describe('Of those, the ones that are connected and are no bots.'),
    open: z.boolean().describe('Whether a newcomer would be given a seat now.'),
  }),
);
export const matches = z.array(matchListing).describe('Every match, with the main tables.');
export const online = z.array(z.string()).describe('The names of those who have been heard from lately.');

export const lobbyPosition = {
  epoch: z.string().describe('Another one each time that the server starts.'),
  seq: z.int().describe('A change applies only to the lists of the number before its own.'),
};

export const lobbyChange = z
  .object({
    ...lobbyPosition,
    matches: z
      .array(z.object({ ...matchListing.partial().shape, ...address.shape }))
      .optional()
      .describe('All the fields of a new match, and of any other those that have changed.'),
    closed: z.array(address).optional().describe('Matches that have gone.'),
    arrived: z.array(z.string()).optional().describe('Names that have come online.'),
    left: z.array(z.string()).optional().describe('Names that no longer are.'),
  })
  .describe(
    'After a gap in `seq`, or with another `epoch`, send `lobby` again.',
  ) satisfies z.ZodType<LobbyChange>;

export const chatLine = exactly<ChatLine>()(
  z.object({
    name,
    text: z.string().describe('Plain text, on one line.'),
    at: z.int().describe('Milliseconds since 1970.'),
    team: team.optional().describe('For a line that only this team, and the host, were sent.'),
  }),
);

export const mark = exactly<Mark>()(
  z.object({
    seat: seat.describe('Who made it.'),
    x: z.number().describe("In the units of the game's map."),
    y: z.number().describe('Likewise.'),
    tick: z.int().describe('When it was made.'),
  }),
);

export const player = z.object({
  seat,
  team: team.nullable().describe('From 0, or null at a table without teams.'),
  vote: z.string().optional().describe('The id of the map that they want next.'),
  name,
  person,
  ready: z.boolean().describe('Whether the player has said `ready`.'),
  connected: z.boolean().describe('False while the player is silent.'),
  bot,
  level: z.literal(BOT_LEVELS).optional().describe('Bots only.'),
  heldFor: z.int().optional().describe('While disconnected: the seconds until the seat is freed.'),
  readyWithin: z
    .int()
    .optional()
    .describe('While they keep someone who is ready waiting: the seconds until the seat is freed.'),
});

const stint = z.object({
  seat,
  joined: z.number().describe('Seconds of play at which they sat down.'),
  left: z.number().optional().describe('Seconds of play at which they left.'),
  reason: glossary('Why they left.', {
    left: 'They chose to, or took another seat.',
    timeout: 'They were silent for too long.',
    kicked: 'The owner removed them.',
    removed: 'The host removed them.',
    dealt: 'The host dealt them to another table.',
  }).optional() as z.ZodOptional<z.ZodType<LeaveReason>>,
});

const unrated = glossary<UnratedReason>('Why the round is not rated.', {
  time_limit: 'Its time limit was under a minute.',
  early_forfeit: 'A forfeit ended it in its first 10 seconds.',
  kicked: 'The owner removed someone who was still in it.',
  dealt: 'The host dealt someone who was still in it to another table.',
  outage: 'Everyone lost their connection, or nobody came back after a restart.',
  same_player: 'All of its seats had one rating between them.',
});

function resultSchema({ reference }: Game): z.ZodType<Result> {
  const place = z.int().min(1).describe('Equal players share one.');
  const standing = z.object({
    seat: seat.describe('Where they last sat. Two lines share a seat that changed hands.'),
    name,
    person,
    bot,
    team: team.optional().describe("In a round of teams. `place` is then the team's, unless they forfeited."),
    place,
    left: z.boolean().optional().describe('True if they were no longer in the round at its end.'),
    away: z
      .boolean()
      .optional()
      .describe('True if they still had their seat at the end, but had gone silent.'),
    stints: z.array(stint).optional().describe('When they came and went, unless they were there throughout.'),
  });
  const line = reference ? standing.extend(reference.figures.shape) : standing.loose();
  const ending = reference
    ? glossary('How the round ended.', {
        ...reference.endings,
        [ABANDONED]: 'The last person left, and it was judged as it stood.',
      })
    : z.string();
  const award = reference?.awards
    ? glossary('What it is for.', reference.awards)
    : z.string().describe('What it is for.');
  return exactly<Result>()(
    z.object({
      winner: z.int().nullable().describe('The first of `winners`, or null when nobody won.'),
      winners: z.array(seat).describe('The seats of the winning side. None for a draw.'),
      winningTeam: team.nullable().optional().describe('In a round of teams: the one that won, or null.'),
      teams: z
        .array(z.object({ team, place, score: z.number().describe("In the game's own unit.") }))
        .optional()
        .describe('In a round of teams: all that had a player, best first.'),
      awards: z
        .array(z.object({ award, seat, value: z.number().describe('The figure that earned it.') }))
        .optional()
        .describe('Each goes to one who stayed to the end.'),
      ranking: z.array(line as typeof standing).describe('Everyone who took part, once, best first.'),
      ending,
      rated: z.boolean().describe('Whether it counts for the standings.'),
      unrated: unrated.optional(),
      id: z.string().optional().describe("The round's replay is at `api/replays/` and this."),
      saved: z.boolean().optional().describe('False while the room is still trying to store the round.'),
    }),
  );
}

export interface GameSchemas {
  readonly state: z.ZodType;
  readonly result: z.ZodType;
  readonly view: z.ZodObject;
  readonly newPlayer: z.ZodType;
}

export function gameSchemas(game: Game): GameSchemas {
  const state = shapeSchema(game.fields.view, game.reference?.state).describe(
    "The game's own. Before play it previews the round for those seated so far.",
  );
  const result = resultSchema(game);
  const id: z.ZodType<string> = z.literal(game.id).describe("The game's id.");
  const view = exactly<MatchView>()(
    z.object({
      game: id,
      match,
      ...listed,
      countdown: z.int().nullable().describe('Whole seconds to the start, or null.'),
      resuming: z
        .boolean()
        .describe('A round that was paused, or recovered after a restart, is about to go on.'),
      held: z.boolean().optional().describe('True while the countdown waits for the server to have room.'),
      dealt: z
        .boolean()
        .optional()
        .describe('True if the host dealt it and starts it. It has no owner until that round is over.'),
      roundId: z
        .string()
        .optional()
        .describe("From the countdown until play ends: the `id` that the round's result will have."),
      matched: z
        .boolean()
        .optional()
        .describe('True if the ladder made it, or if the queue did and its first round has not begun.'),
      cup: z.string().optional().describe('The id of the cup that it is a table of.'),
      ladder: z.boolean().optional().describe('True if it plays one round for the ladder.'),
      readyWithin: z
        .int()
        .nullable()
        .describe('Seconds until someone who is not ready loses their seat, or null.'),
      teams: z.literal(TEAM_COUNTS).describe('How many teams play. With 0, everyone plays alone.'),
      voting: z
        .boolean()
        .optional()
        .describe('True from the end of a round to the start of the next, while `vote` chooses the map.'),
      start: z.enum(START_RULES).describe('Whether it starts when everyone is ready, or when it is full.'),
      settings: game.settings.describe("The game's settings."),
      owner: z.int().nullable().describe("The owner's seat, or null while no person is connected."),
      players: z.array(player).describe('Those who are seated.'),
      tick: z.int().describe(`Ticks played in this round, at ${game.tickRate} a second.`),
      state,
      result: result.nullable().describe('Null until the phase is `finished`.'),
      failed: z.literal(true).optional().describe('Only in the last view of a match that a fault has ended.'),
    }),
  );
  return { state, result, view, newPlayer: exactly<NewPlayer>()(z.object({ match, seat, name, state })) };
}
