// The `input` command, as an outside program writes it.

import { z } from 'zod';
import type { Steering } from '#common/game/contract.ts';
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
    forward: axis.exactOptional(),
    strafe: axis.exactOptional(),
    angle: z.number().exactOptional(),
    fire: z.boolean().exactOptional(),
    use: z.boolean().exactOptional(),
    weapon: weapon.exactOptional(),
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
