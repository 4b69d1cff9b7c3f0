// What a stored draft must be for the workspace to draw it. It need not be playable.

import { z } from 'sala/game';
import { type RaycastMap, TILES_BY_SYMBOL } from '#common/games/raycast/map.ts';
import { MAX_SIDE } from '#common/games/raycast/map-drawing.ts';

export const side = z.int().min(1).max(MAX_SIDE);
const row = z.string().refine((symbols) => [...symbols].every((symbol) => TILES_BY_SYMBOL.has(symbol)));

export const draft: z.ZodType<RaycastMap> = z
  .object({ name: z.string(), width: side, height: side, rows: z.array(row) })
  .refine(
    ({ width, height, rows }) => rows.length === height && rows.every(({ length }) => length === width),
  );
