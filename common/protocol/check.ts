// Checks a message against its schema, and words what is wrong with it.

import type { z } from 'zod';
import { type Refusal, refuse } from './refusals.ts';

export type Checked<T> =
  | { readonly value: T; readonly refusal?: undefined }
  | { readonly value?: undefined; readonly refusal: Refusal };

const MAX_CAUSE_LENGTH = 200;

export function check<T>(schema: z.ZodType<T>, message: unknown): Checked<T> {
  const parsed = attempt(schema, message);
  if (!parsed)
    return { refusal: refuse('bad_message', 'a field holds an object in place of a text or a list') };
  if (parsed.success) return { value: parsed.data };
  const causes = parsed.error.issues.map((issue) => {
    const cause = plainCause(issue, message) ?? issue.message;
    return issue.path.length > 0 ? `${issue.path.join('.')}: ${cause}` : cause;
  });
  return { refusal: refuse('bad_message', causes.join('; ').slice(0, MAX_CAUSE_LENGTH)) };
}

/** For the commonest slips, such as `"mode": "1"`, of which zod would say only that it expected 1. */
function plainCause(issue: z.core.$ZodIssue, message: unknown): string | undefined {
  const at = (path: readonly PropertyKey[]): unknown =>
    path.reduce((value, step) => Reflect.get(Object(value), step), message);
  const given = at(issue.path);
  if (issue.code === 'invalid_type' && given === undefined && issue.path.length > 0) {
    const name = String(issue.path.at(-1)).toLowerCase();
    const twin = Object.keys(Object(at(issue.path.slice(0, -1)))).find(
      (other) => other.toLowerCase() === name && other !== issue.path.at(-1),
    );
    return twin ? `is missing, and ${twin} has other capitals` : 'is missing';
  }
  if (issue.code === 'invalid_type' && issue.expected === 'boolean' && typeof given === 'number')
    return 'must be true or false';
  if (typeof given !== 'string' || !/^(-?\d{1,16}(\.\d{1,16})?|true|false)$/.test(given)) return undefined;
  const wanted =
    (issue.code === 'invalid_type' && ['number', 'int', 'boolean'].includes(issue.expected)) ||
    (issue.code === 'invalid_value' && issue.values.some((value) => typeof value !== 'string')) ||
    issue.code === 'invalid_union';
  return wanted ? `"${given}" is in quotes, which make it text: send ${given} without them` : undefined;
}

/** zod compares the `length` of whatever has one, and throws if that is an object with no `toString`. */
function attempt<T>(schema: z.ZodType<T>, message: unknown): z.ZodSafeParseResult<T> | undefined {
  try {
    return schema.safeParse(message);
  } catch (error) {
    if (error instanceof TypeError) return undefined;
    throw error;
  }
}
