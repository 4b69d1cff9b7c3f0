import { z } from 'sala/game';

export const settingsSchema = z.strictObject({
  timeLimit: z
    .number()
    .min(0.05)
    .max(120)
    .default(15)
    .describe('Minutes. When they are up, the largest population wins.'),
  fog: z.boolean().default(false).describe('Whether a seat sees only around its own cities and columns.'),
});

export type ConquistaSettings = z.output<typeof settingsSchema>;
