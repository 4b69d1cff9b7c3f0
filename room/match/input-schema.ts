// Every numbered input is checked against its game's schema, thousands of times a second. Zod can compile a
// schema to plain code. The room asks for that, and not the game, since a page may not make code from text.

import { z } from 'zod';

/** One for all of a game's matches, so that the engine has one function to optimise. */
const known = new WeakMap<z.ZodType, z.ZodType>();

export function compiledOnce(schema: z.ZodType): z.ZodType {
  const compiled = known.get(schema) ?? z.compile(schema);
  known.set(schema, compiled);
  return compiled;
}
