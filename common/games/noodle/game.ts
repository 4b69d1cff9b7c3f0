// Noodle Run, as the platform sees it: two ninjas, one bowl, and a samurai at their heels.

import { z } from 'zod';
import type { Game } from '#common/game/contract.ts';
import { bots } from './bots.ts';
import { generateCourse } from './generator.ts';
import { forfeit, outcome } from './outcome.ts';
import { type NoodleTypes, setup, viewOf } from './state.ts';
import { step } from './step.ts';
import { SEATS, TICK_RATE } from './tuning.ts';
import { eventFields, inputFields, REST, viewFields } from './view.ts';

export type { NoodleTypes };

export const noodle: Game<NoodleTypes> = {
  id: 'noodle',
  seats: SEATS,
  tickRate: TICK_RATE,
  settings: z.strictObject({}),
  maps: {
    default: 'street',
    generators: { street: { name: 'A new street', seats: SEATS.max, generate: generateCourse } },
  },
  fields: { view: viewFields, event: eventFields },
  steering: {
    schema: z.object({
      move: z.number().min(-1).max(1).exactOptional(),
      jump: z.boolean().exactOptional(),
      attack: z.boolean().exactOptional(),
    }),
    fields: inputFields,
    rest: () => REST,
  },
  bots,
  setup,
  step,
  forfeit,
  view: viewOf,
  outcome,
};
