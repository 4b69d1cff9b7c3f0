// From a command's bytes to its fields. Of a broken one it saves enough to tell the sender.

import { isUtf8 } from 'node:buffer';
import type { Reply } from '#common/protocol/bus.ts';
import { MIN_INBOX_LENGTH } from '#common/protocol/limits.ts';
import { printable } from '#common/protocol/printable.ts';
import { isOthersInbox } from '#common/protocol/proofs.ts';
import { type Refusal, refuse } from '#common/protocol/refusals.ts';
import { inboxName, topics } from '#common/protocol/topics.ts';
import { causeOf } from '../store/data-folder.ts';

export type Message = Readonly<Record<string, unknown>>;

/** The deepest command, `settings`, has two levels. */
export const MAX_JSON_DEPTH = 16;

/** Only so much of each end is searched for a cause. */
const SAMPLE_LENGTH = 200;

const TOO_DEEP = refuse('bad_message', `a command may nest ${MAX_JSON_DEPTH} levels deep`);
const NOT_AN_OBJECT = refuse('bad_message', 'a command is one JSON object');
const NOT_JSON = refuse('bad_message', 'the command is not valid JSON');
const NOT_UTF8 = refuse('bad_message', 'the command is not UTF-8: it may be in Windows-1252, or Latin-1');
const OTHERS_INBOX = refuse('bad_message', 'inbox: another key has signed it');
const [KEY, INBOX, MAX_BYTES] = [fieldPattern('key'), fieldPattern('inbox'), fieldPattern('maxBytes')];
const utf8 = new TextDecoder();

/** What a shell, an editor or a library does to JSON. The first that fits is named. */
const MANGLINGS: readonly (readonly [RegExp, string])[] = [
  [/^.?.?[\s{]\0.\0|^.?.?\0[\s{]\0/s, 'it is UTF-16, and must be UTF-8'],
  [/\0\s*$/, 'it ends with a NUL byte: send the length of the text, and not of its buffer'],
  [/^\s*"[\s"\\]*\{/, 'it was encoded twice, or has quotes around it'],
  [/^\s*'/, 'it has single quotes around it, which the Windows command prompt does not remove'],
  [/^\s*\{\s*\\+"/, 'its quotes have backslashes before them, which the shell did not remove'],
  [/^\s*\{\s*'/, 'it has single quotes, and JSON needs double ones'],
  [/[{:,]\s*[“”„]/, 'it has curly quotes, and JSON needs straight ones'],
  [/^\s*\{\s*\w/, 'its names have no quotes, which a shell may have removed'],
  [/,\s*\}\s*$/, 'it has a comma before the closing brace'],
  [/\}\s*[^\s,\]}"]/, 'something follows its closing brace'],
  [/^\s*\{[^}]*$/, 'it has no closing brace, so it may have been cut short'],
  [/":\s*(True|False|None)\b/, 'it has True, False or None, for which JSON has true, false and null'],
];

export interface Parsed {
  readonly fields: Message;
  readonly fault?: Refusal;
  /** Where this one answer goes, if not simply to the key's inbox. */
  readonly reply?: Reply;
}

export function parseCommand(payload: Uint8Array, asked?: Reply): Parsed {
  const parsed = parseText(utf8.decode(payload), isUtf8(payload));
  const { key, inbox = asked?.inbox } = parsed.fields;
  // The whole topic, or a name that is too short. The sender listens there, and would otherwise never learn why not.
  const mistaken =
    typeof inbox === 'string'
      ? (inboxName(inbox) ?? (inbox.length < MIN_INBOX_LENGTH ? inboxName(topics.inbox(inbox)) : undefined))
      : undefined;
  if (isOthersInbox(mistaken ?? inbox, key) || isOthersInbox(asked?.inbox, key)) {
    const reply = asked && { correlation: asked.correlation };
    return { fields: { ...parsed.fields, inbox: undefined }, fault: OTHERS_INBOX, reply };
  }
  const reply = mistaken ? { ...asked, inbox: asked?.inbox ?? mistaken } : asked;
  return reply ? { ...parsed, fields: { ...parsed.fields, inbox }, reply } : parsed;
}

function parseText(text: string, wellFormed: boolean): Parsed {
  if (tooDeep(text)) return { fields: salvage(text), fault: TOO_DEEP };
  // Junk is told apart without the cost of an exception.
  if (!wellFormed || !/^\s*[[{]/.test(text)) return mangled(text, wellFormed ? NOT_AN_OBJECT : NOT_UTF8);
  try {
    const value: unknown = JSON.parse(text);
    if (typeof value === 'object' && value !== null && !Array.isArray(value))
      return { fields: value as Message };
    return { fields: salvage(text), fault: NOT_AN_OBJECT };
  } catch (error) {
    // The rest of the parser's message quotes the text, and so perhaps the key.
    const cause = /^Unexpected token '.'|^[^"]* at position \d+/u.exec(causeOf(error))?.[0];
    return mangled(
      text,
      cause ? refuse('bad_message', `${NOT_JSON.message}: ${printable(cause)}`) : NOT_JSON,
    );
  }
}

function mangled(text: string, otherwise: Refusal): Parsed {
  const ends =
    text.length > 2 * SAMPLE_LENGTH ? text.slice(0, SAMPLE_LENGTH) + text.slice(-SAMPLE_LENGTH) : text;
  const cause = MANGLINGS.find(([sign]) => sign.test(ends))?.[1];
  return {
    fields: salvage(text),
    fault: cause ? refuse('bad_message', `${NOT_JSON.message}: ${cause}`) : otherwise,
  };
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
  // In UTF-16, every other byte is one.
  const plain = text.replaceAll('\0', '');
  return {
    key: KEY.exec(plain)?.[1],
    inbox: INBOX.exec(plain)?.[1],
    maxBytes: Number(MAX_BYTES.exec(plain)?.[1]),
  };
}

function fieldPattern(name: string): RegExp {
  // Any quotes, backslashes and spaces may stand around the sign.
  return new RegExp(`\\b${name}[^\\w:=,]{0,12}[:=][^\\w,}-]{0,12}([\\w-]{1,64})(?![\\w-])`);
}
