// From a command's bytes to its fields. Of a broken one it saves enough to tell the sender.

import { isOthersInbox } from '#common/protocol/proofs.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';

export type Message = Readonly<Record<string, unknown>>;

/** The deepest command, `settings`, has two levels. */
export const MAX_JSON_DEPTH = 16;

const TOO_DEEP = refuse('bad_message', `a command may nest ${MAX_JSON_DEPTH} levels deep`);
const NOT_AN_OBJECT = refuse('bad_message', 'a command is one JSON object');
const OTHERS_INBOX = refuse('bad_message', 'inbox: another key has signed it');
const [KEY, INBOX] = [fieldPattern('key'), fieldPattern('inbox')];
const utf8 = new TextDecoder();

interface Parsed {
  readonly fields: Message;
  readonly fault?: Refusal;
}

export function parseCommand(payload: Uint8Array): Parsed {
  const parsed = parseText(utf8.decode(payload));
  const { inbox, key } = parsed.fields;
  if (!isOthersInbox(inbox, key)) return parsed;
  return { fields: { ...parsed.fields, inbox: undefined }, fault: OTHERS_INBOX };
}

function parseText(text: string): Parsed {
  if (tooDeep(text)) return { fields: salvage(text), fault: TOO_DEEP };
  // Junk is told apart without the cost of an exception.
  if (!/^\s*[[{]/.test(text)) return { fields: salvage(text), fault: NOT_AN_OBJECT };
  try {
    const value: unknown = JSON.parse(text);
    if (typeof value === 'object' && value !== null && !Array.isArray(value))
      return { fields: value as Message };
    return { fields: salvage(text), fault: NOT_AN_OBJECT };
  } catch {
    // The parser's own message quotes the text, and so perhaps the key.
    return { fields: salvage(text), fault: refuse('bad_message', 'the command is not valid JSON') };
  }
}

/** Asked before parsing, so that nothing later has to walk what is refused. */
function tooDeep(text: string): boolean {
  let depth = 0;
  let quoted = false;
  for (let at = 0; at < text.length; at++) {
    const character = text[at];
    if (character === '"') quoted = !quoted;
    else if (quoted && character === '\\') at++;
    else if (quoted) continue;
    else if (character === '}' || character === ']') depth--;
    else if ((character === '{' || character === '[') && ++depth > MAX_JSON_DEPTH) return true;
  }
  return false;
}

/** Finds who sent broken JSON, since a shell that ate the quotes is how most first commands fail. */
function salvage(text: string): Message {
  return { key: KEY.exec(text)?.[1], inbox: INBOX.exec(text)?.[1] };
}

function fieldPattern(name: string): RegExp {
  return new RegExp(`\\b${name}["']? ?: ?["']?([\\w-]{1,64})(?![\\w-])`);
}
