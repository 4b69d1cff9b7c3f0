// Fortaleza in the AsyncAPI document.

import { z } from 'zod';
import type { Reference } from '#common/game/contract.ts';
import { exactly } from '#common/protocol/exactly.ts';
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
const standing = {
  status: '`dead` until the respawn. `out` for good: with no lives left, or by forfeit.',
  outAt: 'The tick in which they went out, or null.',
  lives: 'Counting the present one. Null when they are unlimited.',
};
const legend = Object.entries(SYMBOLS).map(([tile, symbol]) => `\`${symbol}\` ${tile}`);

export const reference: Reference<RaycastTypes> = {
  title: 'Fortaleza',
  summary: 'A first-person deathmatch on a grid.',
  state: {
    players: [
      'The latest player of each seat in this round. A seat is sent only itself and those whom it may see.',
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
    secondsLeft: 'Until the time limit.',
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
    }),
  ),
  endings: {
    survivor: 'At most one player is left.',
    time: 'Time is up. Among those still in, kills decide, then treasure, then fewer deaths.',
  } satisfies Record<RaycastEnding, string>,
  examples: {
    settings: { lives: 'unlimited', timeLimit: 2 },
    input: { forward: 1, angle: 90, fire: true, weapon: 'pistol' },
  },
  classic:
    'The classic records, for clients that have no JSON: one record a message, made of 4-byte big-endian integers. `docs/reference/classic.md` has their layout.',
};
