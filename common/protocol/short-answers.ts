// For a client that can take only so many bytes, and whose library would drop a longer answer in silence.

import { utf8fromStringLoose as toBytes, utf8toStringLoose as toText } from '@exodus/bytes/utf8.js';

/** An answer begins with its `type`, and ends with any `ref`. These find both without parsing a whole view. */
const TYPE = /^\{"type":"(\w+)"/;
const REF = /"ref":(-?\d+)\}$/;
const END_BYTES = 32;

/**
 * The answer if it fits. Otherwise a refusal has its message cut, and anything else becomes the error `too_large`.
 * Undefined if not even that fits, and for what is not JSON.
 */
export function fitAnswer(answer: Uint8Array | string, maxBytes: number): Uint8Array | undefined {
  const bytes = typeof answer === 'string' ? toBytes(answer) : answer;
  if (bytes.length <= maxBytes) return bytes;
  const type = TYPE.exec(toText(bytes.subarray(0, END_BYTES)))?.[1];
  if (type === undefined) return undefined;
  const ref = REF.exec(toText(bytes.subarray(-END_BYTES)))?.[1];
  const { code, message }: { code: string; message: string } =
    type === 'error'
      ? JSON.parse(toText(bytes))
      : {
          code: 'too_large',
          message: `this ${type} has ${bytes.length} bytes, and you have room for ${maxBytes}`,
        };
  const write = (text: string): Uint8Array =>
    toBytes(JSON.stringify({ type: 'error', code, message: text, ref: ref && Number(ref) }));
  const words = message.split(' ');
  for (let kept = words.length; kept >= 0; kept--) {
    const short = write(kept === words.length ? message : `${words.slice(0, kept).join(' ')}...`);
    if (short.length <= maxBytes) return short;
  }
  return undefined;
}
