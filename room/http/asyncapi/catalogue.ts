// Collects the document's messages, and turns their schemas into JSON Schema.

import { z } from 'zod';

export interface Pointer {
  readonly $ref: string;
}

export interface JsonMessage {
  /** Its key under `components`. */
  readonly id: string;
  /** A command's or an answer's is its `type`. */
  readonly name: string;
  /** Its description becomes the message's summary. */
  readonly schema: z.ZodType;
  readonly examples: readonly unknown[];
}

/** A command is described as it is written, and a message of the room's as it is read. */
type Side = 'input' | 'output';

export class Catalogue {
  readonly #schemas = { input: z.registry<{ id: string }>(), output: z.registry<{ id: string }>() };
  readonly #messages: Record<string, object> = {};

  /** Names a part of the room's messages, which then refer to it and do not repeat it. */
  share(id: string, schema: z.ZodType): void {
    this.#schemas.output.add(schema, { id });
  }

  /** Gives the message's id. */
  json(side: Side, { id, name, schema, examples }: JsonMessage): string {
    this.#schemas[side].add(schema, { id });
    const correlated = schema instanceof z.ZodObject && 'ref' in schema.shape;
    this.#messages[id] = {
      name,
      summary: schema.description,
      payload: schemaPointer(id),
      correlationId: correlated ? { location: '$message.payload#/ref' } : undefined,
      examples: examples.map((payload) => ({ payload })),
    };
    return id;
  }

  binary(id: string, summary: string): string {
    const payload = { type: 'string', format: 'binary' };
    this.#messages[id] = { name: id, summary, contentType: 'application/octet-stream', payload };
    return id;
  }

  components(): { messages: object; schemas: object } {
    return { messages: this.#messages, schemas: { ...this.#convert('input'), ...this.#convert('output') } };
  }

  #convert(io: Side): object {
    const { schemas } = z.toJSONSchema(this.#schemas[io], {
      io,
      // AsyncAPI's own schema format is a superset of this draft.
      target: 'draft-7',
      uri: (id) => schemaPointer(id).$ref,
      override({ jsonSchema }) {
        // Later releases add fields, which a client generated from this one must put up with.
        if (io === 'output' && jsonSchema.additionalProperties === false)
          delete jsonSchema.additionalProperties;
        if (jsonSchema.minimum === Number.MIN_SAFE_INTEGER) delete jsonSchema.minimum;
        if (jsonSchema.maximum === Number.MAX_SAFE_INTEGER) delete jsonSchema.maximum;
      },
    });
    return Object.fromEntries(
      Object.entries(schemas).map(([id, { $id, $schema, ...schema }]) => [id, schema]),
    );
  }
}

function schemaPointer(id: string): Pointer {
  return { $ref: `#/components/schemas/${id}` };
}
