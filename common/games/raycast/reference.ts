// Fortaleza in the AsyncAPI document.

import { exactly, type Reference, z } from 'sala/game';
import type { RaycastAward } from './awards.ts';
import { type RaycastMap, SYMBOLS } from './map.ts';
import type { RaycastTypes } from './state.ts';
import type { RaycastEnding, RaycastStanding } from './view.ts';

const id = 'Unique among its kind in the round.';
const place = { x: 'In cells. Column c spans c to c + 1.', y: 'In cells. Row r spans r to r + 1.' };
const angle = 'Degrees from 0 up to 360, where 0 is +x and 90 is -y.';
const tally = {
  kills: 'Opponents killed.',
  deaths: 'Lives lost.',
  treasure: 'Points of treasure taken.',
  fired: 'Bullets fired.',
};
const deeds = {
  captures: 'Flags brought home.',
  defences: 'Own flags returned, and opponents killed who carried one or were near it.',
};
const standing = {
  team: 'From 0, or null when everyone plays alone.',
  status: '`dead` until the respawn. `out` for good: with no lives left, or by forfeit.',
  outAt: 'The tick in which they went out, or null.',
  lives: 'Counting the present one. Null when they are unlimited.',
};
const legend = Object.entries(SYMBOLS).map(([tile, symbol]) => `\`${symbol}\` ${tile}`);

export const reference: Reference<RaycastTypes> = {
  title: 'Fortaleza',
  summary: 'A first-person shooter on a grid: deathmatch, alone or in teams, and capture the flag.',
  state: {
    players: [
      'The latest player of each seat in this round. A seat is sent only itself, its allies, and those whom any of them may see.',
      {
        seat: 'Whose avatar it is.',
        ...place,
        angle,
        ...standing,
        health: 'Up to 100.',
        bullets: 'One stock for all weapons.',
        weapon: 'In hand.',
        trigger: [
          'The state of the weapon in hand.',
          {
            cooldown: 'Ticks until the next shot.',
            burst: 'Shots left of the burst under way.',
            spent: 'Whether it has fired since it was last let go.',
            shots: 'Every shot and stab so far.',
          },
        ],
        chosen: 'What `weapon` goes back to when there are bullets for it.',
        weapons: 'Those carried.',
        key: 'Whether the player has a key to a locked door.',
        shielded: 'Safe from harm, just after each spawn.',
        spawns: 'Rises with each respawn.',
        ...tally,
      },
    ],
    scores: [
      'Everyone, in sight or not.',
      {
        seat: 'Whose it is.',
        ...standing,
        kills: tally.kills,
        deaths: tally.deaths,
        treasure: tally.treasure,
        ...deeds,
      },
    ],
    doors: [
      'Every door and secret wall. One that is out of sight is shown shut.',
      {
        row: 'Of its cell.',
        column: 'Of its cell.',
        kind: 'As the map has it.',
        locked: 'Whether it still needs a key.',
        open: 'From 0 to 1. From 0.75 a player can pass.',
      },
    ],
    items: ['What lies there to be taken, as last seen.', { id, kind: 'What it is.', ...place }],
    rockets: ['Those in flight, and in sight.', { id, seat: 'Who fired it.', ...place, angle }],
    bodies: [
      'The latest of the dead that have been seen.',
      { id, seat: 'Who died.', ...place, fell: 'The tick of death.' },
    ],
    teams: [
      'Empty when everyone plays alone.',
      { team: 'From 0.', score: 'Its kills, or in capture the flag its captures.' },
    ],
    flags: [
      'One for each team in capture the flag, and otherwise none.',
      {
        team: 'Whose it is.',
        status: 'Where it is.',
        x: 'In cells. Null while it is carried: the carrier is in `players`, if in sight.',
        y: 'Likewise.',
        carrier: 'A seat, or null.',
        returnsAt: 'While it lies dropped: the tick at which it goes home by itself.',
      },
    ],
    secondsLeft: 'Until the time limit, or the end of overtime.',
    overtime: 'Time is up with the captures level, and the next one wins.',
  },
  map: exactly<RaycastMap>()(
    z.object({
      name: z.string().describe('For people to read.'),
      width: z.int().describe('Columns.'),
      height: z.int().describe('Rows.'),
      rows: z.array(z.string()).describe(`A character for each cell: ${legend.join(', ')}.`),
    }),
  ),
  figures: exactly<Omit<RaycastStanding, 'seat' | 'place'>>()(
    z.object({
      kills: z.int().describe(tally.kills),
      deaths: z.int().describe(tally.deaths),
      treasure: z.int().describe(tally.treasure),
      fired: z.int().describe(tally.fired),
      captures: z.int().describe(deeds.captures),
      defences: z.int().describe(deeds.defences),
    }),
  ),
  endings: {
    survivor: 'At most one player or team is left.',
    captures: 'A team has reached the capture limit.',
    overtime: 'A team has captured a flag in overtime.',
    time: 'Time is up. Among those still in, kills decide, then treasure, then fewer deaths. Between teams, the score does.',
  } satisfies Record<RaycastEnding, string>,
  awards: {
    runner: 'The most captures.',
    defender: 'The most `defences`.',
    slayer: 'The most kills.',
    untouchable: 'The most kills without a death.',
    hoarder: 'The most treasure.',
  } satisfies Record<RaycastAward, string>,
  examples: {
    settings: { lives: 'unlimited', timeLimit: 2 },
    input: { forward: 1, angle: 90, fire: true, weapon: 'pistol' },
  },
  classic:
    'The classic records, for clients that have no JSON: one record a message, made of 4-byte big-endian integers. `docs/reference/classic.md` has their layout.',
};
