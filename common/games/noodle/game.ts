// Noodle Run, as the platform sees it: two ninjas, one bowl, and a samurai at their heels.

import { type Game, z } from 'sala/game';
import { bots } from './bots.ts';
import { generateCourse } from './generator.ts';
import { forfeit, outcome } from './outcome.ts';
import { reference } from './reference.ts';
import { sketch } from './sketch.ts';
import { type NoodleTypes, setup, viewOf } from './state.ts';
import { step } from './step.ts';
import { RUN_TICKS, SEATS, TICK_RATE } from './tuning.ts';
import { eventFields, inputFields, REST, viewFields } from './view.ts';

export type { NoodleTypes };

export const noodle: Game<NoodleTypes> = {
  id: 'noodle',
  seats: SEATS,
  cupRound: { size: 2, settings: {}, minutes: RUN_TICKS / TICK_RATE / 60 },
  tickRate: TICK_RATE,
  ticksPerTurn: 4,
  settings: z.strictObject({}),
  maps: {
    default: 'street',
    generators: { street: { name: 'A new street', seats: SEATS.max, generate: generateCourse } },
  },
  fields: { view: viewFields, event: eventFields },
  steering: {
    schema: z.object({
      move: z
        .number()
        .min(-1)
        .max(1)
        .exactOptional()
        .describe('1 runs right, and -1 left. Left out, it is 0.'),
      jump: z.boolean().exactOptional().describe('Held, it jumps higher. Let it go between jumps.'),
      attack: z.boolean().exactOptional().describe('Held, it swings once a second.'),
    }),
    fields: inputFields,
    rest: () => REST,
  },
  bots,
  reference,
  setup,
  step,
  forfeit,
  view: viewOf,
  outcome,
  sketch,
};
