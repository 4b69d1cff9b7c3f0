// What the owner of a match may choose.

import { z } from 'sala/game';

export const settingsSchema = z.strictObject({
  mode: z
    .enum(['deathmatch', 'flag'])
    .default('deathmatch')
    .describe(
      '`flag` is capture the flag. It takes two teams and a map with flags, and lives are unlimited.',
    ),
  captures: z
    .int()
    .min(1)
    .max(20)
    .default(3)
    .describe('In capture the flag, the first team with so many wins.'),
  friendlyFire: z.boolean().default(false).describe('Whether allies can hurt each other.'),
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

/** Null when they are unlimited. */
export function livesOf({ mode, lives }: RaycastSettings): number | null {
  return mode === 'flag' || lives === 'unlimited' ? null : lives;
}
