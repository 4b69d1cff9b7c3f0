// The steering of an avatar that goes where a stick points, with any buttons.

import { z } from 'zod';
import { type Field, fixed, flag, struct } from '../sync/fields.ts';

/** `x` is to the right and `y` down, each from -1 to 1. */
export type StickInput<Button extends string = never> = { x: number; y: number } & Record<Button, boolean>;

export function stick<Button extends string = never>(
  ...buttons: Button[]
): {
  schema: z.ZodType<Partial<StickInput<Button>>>;
  fields: Field<StickInput<Button>>;
  rest(): StickInput<Button>;
} {
  const each = <T, U>(axis: T, button: U): Record<string, T | U> => ({
    x: axis,
    y: axis,
    ...Object.fromEntries(buttons.map((name) => [name, button])),
  });
  return {
    schema: z.object(each(z.number().min(-1).max(1), z.boolean())).partial() as unknown as z.ZodType<
      Partial<StickInput<Button>>
    >,
    fields: struct(each(fixed(32, 'linear'), flag)) as Field<StickInput<Button>>,
    rest: () => each(0, false) as StickInput<Button>,
  };
}
