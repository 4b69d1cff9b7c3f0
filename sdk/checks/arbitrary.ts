// Values that a schema allows, chosen to upset: small numbers, the bounds, and empty things.

import { z } from 'zod';
import { below, between, chance, pick, type Random } from '#common/game/random.ts';

type Schema = z.core.JSONSchema.JSONSchema;

const LARGE = 1e6;

export function arbitraryOf<T>(schema: z.ZodType<T>): (random: Random) => T | undefined {
  const described = z.toJSONSchema(schema, { io: 'input', unrepresentable: 'any' });
  return (random) => schema.safeParse(sample(random, described)).data;
}

function sample(random: Random, given: unknown): unknown {
  const schema = (given ?? {}) as Schema;
  const alternatives = schema.anyOf ?? schema.oneOf;
  if ('const' in schema) return schema.const;
  if (schema.enum) return pick(random, schema.enum);
  if (alternatives) return sample(random, pick(random, alternatives));
  switch (schema.type) {
    case 'object': {
      const fields = Object.entries(schema.properties ?? {}).filter(
        ([name]) => schema.required?.includes(name) || chance(random, 0.8),
      );
      return Object.fromEntries(fields.map(([name, field]) => [name, sample(random, field)]));
    }
    case 'array': {
      const items = schema.prefixItems ?? Array((schema.minItems ?? 0) + below(random, 3)).fill(schema.items);
      return items.map((item) => sample(random, item));
    }
    case 'integer':
    case 'number': {
      const [low, high] = [
        Math.max(schema.minimum ?? -LARGE, -LARGE),
        Math.min(schema.maximum ?? LARGE, LARGE),
      ];
      const small = between(random, Math.max(low, -1), Math.min(high, Math.max(low, 0) + 12));
      const number = pick(random, [low, high, between(random, low, high), small, small, small]) ?? 0;
      return schema.type === 'integer' ? Math.round(number) : number;
    }
    case 'boolean':
      return chance(random, 0.5);
    case 'string':
      return pick(random, ['', 'a', '__proto__', 'constructor', '0']);
    default:
      return null;
  }
}
