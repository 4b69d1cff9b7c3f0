// Conquista in the AsyncAPI document.

import { exactly, type Reference, z } from 'sala/game';
import type { ConquistaAward } from './awards.ts';
import type { Code } from './commands.ts';
import { CHART_POINTS } from './history.ts';
import type { ConquistaMap } from './map.ts';
import type { ConquistaTypes } from './state.ts';
import { MARCH_SPEED } from './tuning.ts';
import type { ConquistaEnding, ConquistaStanding } from './view.ts';

const place = { x: 'From the left edge.', y: 'From the top edge.' };

const mapCity = z.object({
  x: z.number().describe(place.x),
  y: z.number().describe(place.y),
  level: z.int().describe('At the start.'),
  population: z
    .int()
    .nullable()
    .describe("At the start. Null for a player's usual one, or a neutral city's."),
  start: z.boolean().describe('Whether a player may be dealt this city.'),
});

export const reference: Reference<ConquistaTypes> = {
  title: 'Conquista',
  summary: 'Cities make troops, troops take cities, and the last player or team left wins.',
  state: {
    cities: [
      'Every city, in order of id.',
      {
        id: 'What commands call it.',
        ...place,
        owner: 'A seat, or null for a neutral city, which does not grow.',
        level: 'From 1. A higher one makes troops faster, and holds more.',
        population: 'Its troops, rounded down. Null while it is `hidden`.',
        hidden: 'In fog: it is out of sight, and `owner` and `level` are as last seen.',
        seenAt:
          'The tick at which a `hidden` city went out of sight. Null if it never was in sight, or still is.',
      },
    ],
    moves: [
      `The columns on the road. They march straight, at ${MARCH_SPEED} units a second. In fog, only those in sight.`,
      {
        id: 'Unique among those on the road.',
        owner: 'The seat that sent it.',
        from: 'The id of the city that it left.',
        to: 'The id of the city that it makes for.',
        troops: 'How many march.',
        departs: 'The tick at which it left.',
        arrives: 'The tick at which it will arrive.',
      },
    ],
    out: 'The seats that are out of the round.',
    teams: ['Who is with whom. Empty when everyone plays alone.', { seat: 'Whose it is.', team: 'From 0.' }],
  },
  map: exactly<ConquistaMap>()(
    z.object({
      name: z.string().describe('For people to read.'),
      width: z.number().describe('In the units of `x`.'),
      height: z.number().describe('In the units of `y`.'),
      cities: z.array(mapCity).describe("A city's id is its place in this list."),
    }),
  ),
  figures: exactly<Omit<ConquistaStanding, 'seat' | 'place' | 'team'>>()(
    z.object({
      cities: z.int().describe('Held at the end.'),
      population: z.int().describe('In cities and on the road.'),
      captures: z.int().describe('Cities taken.'),
      repelled: z.int().describe('Attacking troops that fell at a city of theirs which held.'),
      aid: z.int().describe('Troops of theirs that reinforced an ally.'),
      history: z.array(z.int()).describe(`The population at ${CHART_POINTS} even steps through the round.`),
    }),
  ),
  endings: {
    conquest: 'At most one player or team is left.',
    time: 'Time is up, and the largest population wins.',
  } satisfies Record<ConquistaEnding, string>,
  awards: {
    comeback: 'The winner, or the strongest of the winning team, after trailing by `value` percent.',
    defender: 'The most troops `repelled`.',
    ally: 'The most `aid`.',
    conqueror: 'The most captures.',
  } satisfies Record<ConquistaAward, string>,
  refusals: {
    no_such_city: 'No city has that id.',
    not_your_city: 'The source, or the city to upgrade, is not yours.',
    same_city: '`from` and `to` are equal.',
    not_enough_population: 'The order would send nobody, or the upgrade costs more than the city holds.',
    top_level: 'The city is at the top level.',
  } satisfies Record<Code, string>,
  examples: {
    settings: { timeLimit: 5 },
    commands: [
      { type: 'upgrade', city: 0 },
      { type: 'send', from: 0, to: 3, mode: 2 },
    ],
  },
};
