// Holds a schema to a type, so that a field which is in one and not the other fails to compile.

import type { z } from 'zod';

/** Without `readonly` and index signatures, and with optional fields made to count. */
type Spelt<T> = T extends readonly (infer Item)[]
  ? Spelt<Item>[]
  : T extends object
    ? {
        -readonly [K in keyof T as string extends K ? never : K]-?: [
          optional: Pick<T, K> extends Required<Pick<T, K>> ? false : true,
          value: Spelt<Exclude<T[K], undefined>>,
        ];
      }
    : T;

type Same<A, B> = [Spelt<A>, Spelt<B>] extends [Spelt<B>, Spelt<A>] ? unknown : { differsFrom: B };

/** `exactly<Type>()(schema)` gives the schema back. */
export function exactly<T>(): <S extends z.ZodType>(schema: S & Same<z.output<S>, T>) => S {
  return (schema) => schema;
}
