// A field table describes a value as plain data. It gives a game's view its type, drives the
// binary codec and interpolation, and travels in each keyframe, so a stream explains itself.

/**
 * How a number moves between two ticks on screen. An `angle` is in degrees, and takes the short way.
 * A change in a `cut`, such as a count of respawns, makes its whole struct jump.
 */
export type Motion = 'linear' | 'angle' | 'cut';

export type Shape =
  | { readonly kind: 'number'; readonly scale: number; readonly motion?: Motion; readonly stride?: number }
  | { readonly kind: 'flag' }
  | { readonly kind: 'choice'; readonly options: readonly string[] }
  | { readonly kind: 'nullable'; readonly of: Shape }
  | { readonly kind: 'struct'; readonly fields: Readonly<Record<string, Shape>> }
  | { readonly kind: 'variant'; readonly cases: Readonly<Record<string, Shape>> }
  | { readonly kind: 'list'; readonly of: Shape; readonly key?: string };

declare const described: unique symbol;

/** A shape that remembers, for the compiler alone, the type that it describes. */
export type Field<T> = Shape & { readonly [described]?: { value: T } };

export type ValueOf<F> = F extends { readonly [described]?: { value: infer T } } ? T : never;

/**
 * A description for every field of a value. They stand apart from the table, which travels in keyframes.
 * A struct, or a list of structs, has its own description and then those of its fields.
 */
export type Notes<T> = { readonly [K in keyof T]-?: Note<NonNullable<T[K]>> };
type Note<V> = V extends readonly (infer Item)[]
  ? Note<Item>
  : V extends object
    ? readonly [string, Notes<V>]
    : string;

type Table = Readonly<Record<string, Field<unknown>>>;
type Struct<F extends Table> = { readonly [K in keyof F]: ValueOf<F[K]> };
type Variant<C extends Readonly<Record<string, Table>>> = {
  [K in keyof C]: { readonly type: K } & Struct<C[K]>;
}[keyof C];

/** A whole number, of either sign, below 2^30 in size. */
export const int: Field<number> = { kind: 'number', scale: 1 };

export const flag: Field<boolean> = { kind: 'flag' };

/** A number in steps of 1/scale. Rules that are predicted keep it so with `quantise`. */
export function fixed(scale: number, motion?: Motion): Field<number> {
  return motion ? { kind: 'number', scale, motion } : { kind: 'number', scale };
}

/**
 * Marks a number that changes in most ticks, by about `stride` of its steps. It changes no value, and only
 * makes frames smaller: the codec favours changes of that size, and takes the struct's other fields to be quiet.
 */
export function busy(number: Field<number>, stride: number): Field<number> {
  return number.kind === 'number' ? { ...number, stride } : number;
}

export function isBusy(shape: Shape): boolean {
  return shape.kind === 'number' && shape.stride !== undefined;
}

export function choice<const O extends string>(options: readonly O[]): Field<O> {
  return { kind: 'choice', options };
}

export function nullable<T>(of: Field<T>): Field<T | null> {
  return { kind: 'nullable', of };
}

export function struct<F extends Table>(fields: F): Field<Struct<F>> {
  return { kind: 'struct', fields };
}

/** One of several structs, told apart by `type`. */
export function variant<C extends Readonly<Record<string, Table>>>(cases: C): Field<Variant<C>> {
  const entries = Object.entries(cases).map(([type, fields]): [string, Shape] => [type, struct(fields)]);
  return { kind: 'variant', cases: Object.fromEntries(entries) };
}

/** Items are followed from tick to tick by their `key` field, or else by position. */
export function list<T>(of: Field<T>, key?: keyof T & string): Field<readonly T[]> {
  return key ? { kind: 'list', of, key } : { kind: 'list', of };
}

/** The value that a `fixed(scale)` field delivers for this one. Adding 0 turns -0 into 0. */
export function quantise(value: number, scale: number): number {
  return Math.round(value * scale) / scale + 0;
}
