// The `input` command, as an outside program writes it.

import { type Steering, z } from 'sala/game';
import { playerAt, type RaycastTypes } from './state.ts';
import { WEAPON_NAMES } from './tuning.ts';
import { inputFields } from './view.ts';

const axis = z.number().min(-1).max(1);
const weaponKey = z
  .int()
  .min(1)
  .max(WEAPON_NAMES.length)
  .transform((key) => WEAPON_NAMES[key - 1] ?? null);
const weapon = z.union(
  [z.enum(WEAPON_NAMES), weaponKey, z.null()],
  `must be 1 to ${WEAPON_NAMES.length}, null, or one of ${WEAPON_NAMES.join(', ')}`,
);

export const steering: Steering<RaycastTypes> = {
  schema: z.object({
    forward: axis.exactOptional().describe('1 walks forward, and -1 back. Left out, it is 0.'),
    strafe: axis.exactOptional().describe('1 steps to the right, and -1 to the left. Left out, it is 0.'),
    angle: z
      .number()
      .exactOptional()
      .describe('Degrees: 0 is +x, and 90 is -y. Left out, you face as you did.'),
    fire: z.boolean().exactOptional().describe('The pistol needs an input without it between two shots.'),
    use: z.boolean().exactOptional().describe('Opens the door or secret wall ahead.'),
    weapon: weapon
      .exactOptional()
      .describe('A name, or its place in that list from 1. Null keeps the chosen one.'),
  }),
  fields: inputFields,
  rest: ({ state }, seat) => ({
    forward: 0,
    strafe: 0,
    angle: playerAt(state, seat)?.avatar.angle ?? 0,
    fire: false,
    use: false,
    weapon: null,
  }),
};
