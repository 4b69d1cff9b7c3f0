import { z } from 'zod';

export const settingsSchema = z.strictObject({
  /** Minutes. When they are up, the largest population wins. */
  timeLimit: z.number().min(0.05).max(120).default(15),
});

export type ConquistaSettings = z.output<typeof settingsSchema>;
