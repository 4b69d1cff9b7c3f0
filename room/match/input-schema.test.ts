import { expect, it } from 'vitest';
import { games } from '#common/games/index.ts';
import { compiledOnce } from './input-schema.ts';

const VALUES = [0, -1, 1, 17 / 16, -17 / 16, 3, 2 ** 30, Number.NaN, true, null, 'knife', 'spoon'];

it.each(games.filter(({ steering }) => steering))(
  'the compiled check of $id is its schema',
  ({ steering }) => {
    const { schema, fields } = steering;
    const compiled = compiledOnce(schema);
    // Zod hands back a schema that it cannot compile.
    expect(compiled).not.toBe(schema);
    expect(compiledOnce(schema)).toBe(compiled);

    const inputs = Object.keys(fields.fields).flatMap((name) => VALUES.map((value) => ({ [name]: value })));
    const passed = inputs.filter((input) => compiled.validate(input));
    expect(passed).toEqual(inputs.filter((input) => schema.safeParse(input).success));
    expect(passed.length).toBeLessThan(inputs.length);
  },
);
