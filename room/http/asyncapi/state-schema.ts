// A game's field table, and its notes, as a schema.

import { z } from 'zod';
import type { Shape } from '#common/sync/fields.ts';

/** `Notes` as the platform sees them, which does not know the view's type. */
export interface FieldNotes {
  readonly [field: string]: string | readonly [string, FieldNotes];
}

/** `notes` are those of the struct that the shape is, or that it wraps. */
export function shapeSchema(shape: Shape, notes: FieldNotes = {}): z.ZodType {
  switch (shape.kind) {
    case 'number':
      return shape.scale === 1 ? z.int() : z.number();
    case 'flag':
      return z.boolean();
    case 'choice':
      return z.enum(shape.options);
    case 'nullable':
      return shapeSchema(shape.of, notes).nullable();
    case 'list':
      return z.array(shapeSchema(shape.of, notes));
    case 'struct':
      return z.object(fieldSchemas(shape, notes));
    case 'variant':
      return z.union(
        Object.entries(shape.cases).map(([type, struct]) =>
          z.object({ type: z.literal(type), ...fieldSchemas(struct, notes) }),
        ),
      );
  }
}

function fieldSchemas(struct: Shape, notes: FieldNotes): z.ZodRawShape {
  const fields = Object.entries(struct.kind === 'struct' ? struct.fields : {});
  return Object.fromEntries(
    fields.map(([name, shape]) => {
      const note = notes[name];
      const [description, inner] = typeof note === 'object' ? note : [note];
      return [name, shapeSchema(shape, inner).meta({ description })];
    }),
  );
}
