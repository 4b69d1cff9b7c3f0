// Noodle Run in the AsyncAPI document.

import { exactly, type Reference, z } from 'sala/game';
import type { Course } from './course.ts';
import type { NoodleTypes } from './state.ts';
import { PLATFORM, STREET_Y } from './tuning.ts';
import type { NoodleEnding, NoodleStanding } from './view.ts';

const place = { x: 'Along the street.', y: `Downward. The street is at ${STREET_Y}.` };
const placed = { id: "Its place in the map's list.", ...place };
const status = '`caught` by the samurai, or `gone` by forfeit.';

const point = z.object({ x: z.number().describe(place.x), y: z.number().describe(place.y) });
const points = z.array(z.object({ id: z.int().describe(placed.id), ...point.shape }));

export const reference: Reference<NoodleTypes> = {
  title: 'Noodle Run',
  summary: 'Two ninjas race for one bowl, with a samurai at their heels.',
  state: {
    players: [
      'The ninjas, each placed by the middle of its feet. Timers count ticks down to 0.',
      {
        seat: 'Whose ninja it is.',
        ...place,
        vx: 'Units a second, to the right.',
        vy: 'Units a second, downward.',
        facing: '1 is right, and -1 left.',
        grounded: 'On the street or a platform.',
        status,
        behind: 'It trails, and runs faster for it.',
        shift: 'Timer until `behind` changes.',
        stun: 'Timer until it can be steered again.',
        swing: 'Timer of the attack under way.',
        cooldown: 'Timer until it may attack.',
        swings: 'Every attack so far.',
        jumps: 'Every jump so far.',
        grace: 'Timer during which a jump still works off a ledge.',
        buffer: 'Timer during which a press of jump waits for the ground.',
        dodge: 'Timer during which the last jump would soften a punch.',
        jumpHeld: 'Whether `jump` is held.',
        clock: "The tick as this ninja's inputs count it.",
      },
    ],
    scroll: 'The x of the left edge of the view.',
    progress: 'The share of the run that is over, from 0 to 1.',
    carrier: 'The seat that has the bowl, or null.',
    bowl: ["The bowl's centre, or null once it is taken.", place],
    platforms: [`Top left corners of those in sight. Each is ${PLATFORM.width} wide.`, placed],
    pickups: ['Centres of the Sumashu pickups that are in sight and not yet taken.', placed],
    sumashu: [
      'The hero who has been called to punch, or null.',
      {
        by: 'The seat that called him, or null for the samurai.',
        targets: 'The seats that he will punch.',
        called: 'The tick at which the warning began.',
        lands: 'The tick of the punch. A jump just before it softens it.',
        softened: 'The targets who jumped in time. Empty until it lands.',
      },
    ],
    ending: 'Null until the end.',
  },
  map: exactly<Course>()(
    z.object({
      platforms: points.describe('Top left corners, from left to right.'),
      bowl: point.describe('Its centre, until somebody takes it.'),
      pickups: points.describe('Centres, from left to right.'),
      finish: z.number().describe('The x of the finish line.'),
    }),
  ),
  figures: exactly<Omit<NoodleStanding, 'seat' | 'place'>>()(
    z.object({
      status: z.enum(['running', 'caught', 'gone']).describe(status),
      steals: z.int().describe('Times that it took the bowl from the other.'),
      pickups: z.int().describe('Sumashu pickups taken.'),
      carried: z.int().describe('Seconds with the bowl.'),
    }),
  ),
  endings: {
    caught: 'The samurai reached a ninja, and the other wins.',
    finish: 'The run is over, and the carrier wins.',
    samurai: 'The samurai reached the bowl first, and both lose.',
    forfeit: 'A player left.',
  } satisfies Record<NoodleEnding, string>,
  examples: { settings: {}, input: { move: 1, jump: true } },
};
