// Names the first value that its field table cannot carry.

import { inspect } from 'node:util';
import type { Shape } from '#common/sync/fields.ts';

const LARGEST = 2 ** 30;

type Struct = Readonly<Record<string, unknown>>;

function first<T>(items: Iterable<T>, misfit: (item: T) => string | undefined): string | undefined {
  for (const item of items) {
    const found = misfit(item);
    if (found) return found;
  }
  return undefined;
}

export function misfitIn(shape: Shape, value: unknown, path: string): string | undefined {
  const unless = (fits: boolean, wanted: string): string | undefined =>
    fits ? undefined : `${path}: the field table wants ${wanted}, and it is ${inspect(value, { depth: 0 })}`;
  switch (shape.kind) {
    case 'number':
      return unless(
        typeof value === 'number' && Math.abs(value * shape.scale) < LARGEST,
        `a number below ${LARGEST / shape.scale} in size`,
      );
    case 'flag':
      return unless(typeof value === 'boolean', 'true or false');
    case 'choice':
      return unless(shape.options.includes(value as string), `one of ${shape.options.join(', ')}`);
    case 'nullable':
      return value === null ? undefined : misfitIn(shape.of, value, path);
    case 'list':
      return (
        unless(Array.isArray(value), 'a list') ??
        first((value as unknown[]).entries(), ([at, item]) => misfitIn(shape.of, item, `${path}[${at}]`))
      );
    case 'struct':
      return (
        unless(typeof value === 'object' && value !== null, 'an object') ??
        first(Object.entries(shape.fields), ([name, field]) =>
          misfitIn(field, (value as Struct)[name], `${path}.${name}`),
        )
      );
    case 'variant': {
      const chosen = shape.cases[`${(value as Struct | null)?.type}`];
      return chosen
        ? misfitIn(chosen, value, path)
        : unless(false, `a type among [${Object.keys(shape.cases).join(', ')}]`);
    }
  }
}
