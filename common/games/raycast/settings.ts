// What the owner of a match may choose.

import { z } from 'zod';

export const settingsSchema = z.strictObject({
  lives: z
    .union([z.int().min(1).max(9), z.literal('unlimited')], 'must be 1 to 9, or "unlimited"')
    .default(3)
    .describe('With `unlimited`, people may join during play, and kills decide.'),
  timeLimit: z.number().min(0.05).max(60).default(5).describe('Minutes.'),
  sight: z
    .enum(['line', 'all'])
    .default('line')
    .describe(
      'With `line`, a seat is sent only what is in its sight, or soon could be. With `all`, everything.',
    ),
  delay: z
    .number()
    .min(0)
    .max(30)
    .default(3)
    .describe(
      'Seconds by which spectators lag behind play, so that watching shows nobody through a wall. With 0 they see all, live.',
    ),
});

export type RaycastSettings = z.output<typeof settingsSchema>;
