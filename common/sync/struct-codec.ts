// A struct's difference from an earlier one. Most of the time that the stream takes is spent here.

import { type Codec, differ, itemAt, type Struct, widthFor } from './codec-terms.ts';
import { isBusy, type Shape } from './fields.ts';

/**
 * Layout: for each field, a bit that says whether it changed, and then the field if it did. Beside `busy`
 * fields the others are quiet, and have no bit: each that changed is a 1, its index and itself, and a 0 ends them.
 */
export function structCodec(
  shapes: Readonly<Record<string, Shape>>,
  compile: (shape: Shape) => Codec<unknown>,
): Codec<Struct> {
  const fields = Object.entries(shapes).map(([name, shape]) => ({
    name,
    codec: compile(shape),
    busy: isBusy(shape),
  }));
  const anyBusy = fields.some(({ busy }) => busy);
  const flagged = fields.filter(({ busy }) => busy === anyBusy);
  const quiet = fields.filter(({ busy }) => busy !== anyBusy);
  const indexWidth = widthFor(quiet.length);
  const codecs = new Map(fields.map(({ name, codec }) => [name, codec]));
  const quietByName = new Map(quiet.map(({ name, codec }, index) => [name, { codec, index }]));
  // The hot loops go over the value's own keys, since engines read a field much faster inside `for…in`.
  return {
    same(a, b) {
      for (const name in a) {
        const now = a[name];
        const then = b[name];
        if (now !== then && codecs.get(name)?.same(now, then) === false) return false;
      }
      return true;
    },
    write(out, value, before) {
      if (!before) {
        for (const { name, codec } of fields) codec.write(out, value[name], undefined);
        return;
      }
      for (const { name, codec } of flagged) {
        const now = value[name];
        const then = before[name];
        const changed = differ(codec, now, then);
        out.bit(changed);
        if (changed) codec.write(out, now, then);
      }
      if (quiet.length === 0) return;
      for (const name in value) {
        const now = value[name];
        const then = before[name];
        const field = now === then ? undefined : quietByName.get(name);
        if (!field || field.codec.same(now, then)) continue;
        out.bit(true);
        out.bits(field.index, indexWidth);
        field.codec.write(out, now, then);
      }
      out.bit(false);
    },
    read(input, before) {
      input.count(fields.length);
      const value: Record<string, unknown> = {};
      for (const { name, codec } of fields)
        value[name] = before ? before[name] : codec.read(input, undefined);
      if (!before) return value;
      for (const { name, codec } of flagged) if (input.bit()) value[name] = codec.read(input, before[name]);
      while (quiet.length > 0 && input.bit()) {
        input.count(1);
        const { name, codec } = itemAt(quiet, input.bits(indexWidth));
        value[name] = codec.read(input, before[name]);
      }
      return value;
    },
  };
}
