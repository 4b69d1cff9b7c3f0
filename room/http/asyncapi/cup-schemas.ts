// What the room says about a cup, as schemas that the compiler holds to the protocol's types.

import { z } from 'zod';
import { CUP_FORMATS, type CupStatus, type CupView } from '#common/protocol/cups.ts';
import { exactly } from '#common/protocol/exactly.ts';
import { TEAM_COUNTS } from '#common/protocol/view.ts';
import { glossary, name } from './view-schemas.ts';

const id = z.string().describe("The cup's id.");
const at = z.int().describe('Milliseconds since 1970.');
const person = z.string().describe('Their lasting public id.');
const place = z.int().describe('From 1. Equals share one.');
const points = z.int().describe('A win is worth 100.');
const game = z.string().describe("The game's id.");
const entrants = (what: string): z.ZodArray<z.ZodInt> =>
  z.array(z.int()).describe(`${what}, as indexes into \`entrants\`.`);
const places = z
  .array(z.int().nullable())
  .describe("For each of the table's entrants, counted among them alone. Null for one who did not come.");
const phase = glossary('Where it stands.', {
  waiting: 'A round has been drawn, and has not begun.',
  playing: 'Some table has no result yet.',
  finished: 'It is over.',
});

const result = z.object({
  places,
  beatBots: z.boolean().optional().describe('Of an entrant who had nobody but bots to play.'),
  replay: z.string().optional().describe("The id of the round's record and replay."),
  by: glossary('Absent when play decided it.', {
    walkover: 'Too few came.',
    broken_off: 'Its round was ended without a result, and counts as a draw.',
    host: 'The host set it.',
  }).optional(),
});

const table = z.object({
  entrants: entrants('Who sits there'),
  match: z.string().optional().describe('The code of its match, while that is open.'),
  result: result.optional().describe('Absent until it has one.'),
  points: z.array(z.int()).optional().describe('What the result gave each entrant.'),
  order: entrants('In a knockout: the finishing order, with no ties').optional(),
  stake: z
    .object({
      place: z.int().describe('The best place that is still open to its entrants.'),
      field: z.int().describe('How many entrants are after that place.'),
      through: z.int().describe('How many of the table stay in the running for it.'),
    })
    .optional()
    .describe("What a knockout's table plays for."),
});

const round = z.object({
  game,
  map: z.string().describe("The map's id."),
  settings: (z.record(z.string(), z.unknown()) as z.ZodType<object>).describe("The game's settings."),
  teams: z.literal(TEAM_COUNTS).describe('How many teams play at a table.'),
  phase,
  tables: z.array(table).describe('Table 1 and on.'),
  byes: entrants('Who has a bye'),
});

const correction = z.union([
  z.object({
    type: z.enum(['result', 'replay']).describe('The host set a result, or had a table played again.'),
    at,
    round: z.int().describe('From 1.'),
    table: z.int().describe('From 1.'),
    before: result.nullable().describe('The result that it had.'),
    places: places.optional(),
  }),
  z.object({
    type: z.enum(['enter', 'withdraw']).describe('Someone came late, or was withdrawn.'),
    at,
    person,
  }),
]);

export const cupView = exactly<CupView>()(
  z
    .object({
      id,
      title: z.string().describe('What the host calls it.'),
      format: z.enum(CUP_FORMATS).describe('How it pairs and ranks.'),
      phase,
      league: z.string().nullable().describe('The name of the league that it counts for.'),
      startedAt: at,
      endedAt: at.nullable().describe('Null until it has finished.'),
      entrants: z
        .array(
          z.array(z.object({ person, name, withdrawn: z.boolean().optional().describe('True, or absent.') })),
        )
        .describe('By seed. Each is one person, or a fixed team.'),
      rounds: z.array(round).describe('Those that have been drawn.'),
      ahead: z.array(game).describe('The game of each round that is still to be drawn.'),
      standings: z
        .array(
          z.object({
            place,
            person,
            name,
            points,
            tieBreaks: z.array(z.int()).describe('What separates equal points, weightiest first.'),
            entrant: z.int().describe('An index into `entrants`.'),
            before: z.object({ place, points }).describe('Before the latest round that has begun.'),
          }),
        )
        .describe('Best first, with a line for each person.'),
      corrections: z.array(correction).describe('What the host has changed, oldest first.'),
    })
    .describe('The cup that is running, or whose podium is on show.'),
);

export const cupStatus = exactly<CupStatus>()(
  z.object({
    id,
    revision: z.string().describe('Another one whenever `api/cups/ID` has changed.'),
    startsIn: z
      .int()
      .nullable()
      .describe('Seconds until the round that is waiting begins by itself, or null.'),
    paused: z.boolean().describe('Whether the host has paused everything.'),
  }),
);
