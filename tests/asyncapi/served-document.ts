// The document as a real server gives it, and a judge of MQTT messages that knows nothing but it.

import { Ajv } from 'ajv';
import { startTestSala } from '../support/start-test-sala.ts';

type Pointers = Record<string, { $ref: string }>;

export interface Message {
  name: string;
  summary?: string;
  contentType?: string;
  examples?: { payload: Record<string, unknown> }[];
}

export interface AsyncApi {
  servers: Record<string, object>;
  channels: Record<string, { address: string; messages: Pointers }>;
  operations: Record<
    string,
    { action: Action; channel: { $ref: string }; reply?: { messages: { $ref: string }[] } }
  >;
  components: { messages: Record<string, Message>; schemas: Record<string, object> };
}

export type Action = 'send' | 'receive';

export async function servedDocument(): Promise<AsyncApi> {
  const sala = await startTestSala();
  try {
    return (await (await fetch(`${sala.url}api/asyncapi.json`)).json()) as AsyncApi;
  } finally {
    await sala.close();
  }
}

/** Calls `visit` with every schema of an object, at any depth. */
export function eachObject(node: unknown, visit: (schema: { properties: object }) => void): void {
  if (typeof node !== 'object' || node === null) return;
  if ('properties' in node) visit(node as { properties: object });
  for (const child of Object.values(node)) eachObject(child, visit);
}

/** With `strict`, a field that the document does not name is a fault, as it is not for a client. */
export function judge(document: AsyncApi, { strict }: { strict: boolean }) {
  const schemas = structuredClone(document.components.schemas);
  if (strict) eachObject(schemas, (schema) => Object.assign(schema, { additionalProperties: false }));
  const ajv = new Ajv({ allowUnionTypes: true, keywords: ['components'], code: { optimize: false } });
  ajv.addSchema({ components: { schemas } }, 'sala');
  const isBinary = (id: string) => document.components.messages[id]?.contentType !== undefined;

  const channels = Object.entries(document.channels).map(([id, { address, messages }]) => ({
    id,
    pattern: new RegExp(`^${address.replace(/\{\w+\}/g, '[^/]+')}$`),
    action: document.operations[id]?.action,
    messages: Object.keys(messages),
  }));

  /** Gives the channel, and the one message of it that the payload is. Otherwise it throws the faults. */
  function identify(action: Action, topic: string, payload: string): { channel: string; message: string } {
    const channel = channels.find((one) => one.action === action && one.pattern.test(topic));
    if (!channel) throw new Error(`${topic} is not documented`);
    const value = parse(payload);
    if (value === undefined) {
      const binary = channel.messages.filter(isBinary);
      if (binary.length === 0) throw new Error(`${topic} is not documented as binary`);
      return { channel: channel.id, message: binary.join() };
    }
    const faults: string[] = [];
    const [message, ...others] = channel.messages.filter((id) => {
      if (isBinary(id)) return false;
      if (ajv.validate(`sala#/components/schemas/${id}`, value)) return true;
      faults.push(`${id}: ${ajv.errorsText()} ${JSON.stringify(ajv.errors?.[0]?.params)}`);
      return false;
    });
    if (message && others.length === 0) return { channel: channel.id, message };
    const cause = message ? `fits ${message} and ${others}` : `fits no message:\n${faults.join('\n')}`;
    throw new Error(`${topic} ${payload.slice(0, 300)} ${cause}`);
  }

  return { identify, jsonMessages: Object.keys(document.components.messages).filter((id) => !isBinary(id)) };
}

function parse(payload: string): unknown {
  try {
    return /^[[{]/.test(payload) ? JSON.parse(payload) : undefined;
  } catch {
    return undefined;
  }
}
