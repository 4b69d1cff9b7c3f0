// Carries an MQTT 5 client's `Reply` over an outside broker, to which Sala speaks MQTT 3.1.1. It goes before the payload:
//
//   \0reply INBOX CORRELATION\n        with * for either if it is absent
//
// A client of that broker could write the same, and would gain only what the field `inbox` gives it.

import type { Reply } from '#common/protocol/bus.ts';

const MARK = '\0reply ';
const HEADER = /^.reply (?:([\w-]{1,64})|\*) (?:([\w+/=]{0,344})|\*)\n/;
const MAX_HEADER_BYTES = 512;

export function wrap(payload: Uint8Array | string, reply: Reply | undefined): Uint8Array | string {
  if (!reply) return payload;
  const header = `${MARK}${reply.inbox ?? '*'} ${reply.correlation ?? '*'}\n`;
  return Buffer.concat([Buffer.from(header), Buffer.from(payload)]);
}

export function unwrap(bytes: Buffer): { readonly payload: Buffer; readonly reply?: Reply } {
  const found = bytes[0] === 0 && HEADER.exec(bytes.toString('latin1', 0, MAX_HEADER_BYTES));
  if (!found) return { payload: bytes };
  const [header, inbox, correlation] = found;
  return { payload: bytes.subarray(header.length), reply: { inbox, correlation } };
}
