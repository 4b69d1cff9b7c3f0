// Cuts a text into YAML's lexemes, and counts them. That costs a small part of what parsing does, so a
// file that holds too much is known before it is parsed.

import { CST, Lexer } from 'yaml';
import { MAX_ALIASES } from './limits.ts';
import type { Phrase } from './phrase.ts';
import { UnreadableMap } from './problem.ts';
import { placeIn } from './text.ts';
import { say } from './wording.ts';

/** That lets the largest grid stand a cell to a line, with a comment on each. */
const LEXEMES_PER_VALUE = 6;
/** The lexer's own signals, which stand for no text. */
const MARKS: readonly string[] = [CST.DOCUMENT, CST.FLOW_END, CST.SCALAR];
const LAYOUT: readonly (string | null)[] = ['space', 'newline', 'comment'];

export interface Lexed {
  readonly lexemes: readonly string[];
  /** The limit at which the lexemes stop short. */
  readonly excess?: UnreadableMap;
}

export function lex(text: string, maxValues: number): Lexed {
  const lexemes: string[] = [];
  const counts = new Map<string | null, number>();
  let offset = 0;
  const stop = (phrase: Phrase): Lexed => ({
    lexemes,
    excess: new UnreadableMap(placeIn(text, offset), phrase),
  });
  for (const lexeme of new Lexer().lex(text)) {
    // What follows this mark is text, whatever it begins with.
    const type = lexemes.at(-1) === CST.SCALAR ? null : CST.tokenType(lexeme);
    const count = (counts.get(type) ?? 0) + 1;
    counts.set(type, count);
    if (type === 'alias' && count > MAX_ALIASES) return stop(say.too_many_aliases(MAX_ALIASES));
    if (count > maxValues && !LAYOUT.includes(type)) return stop(say.too_many_values(maxValues));
    if (lexemes.length >= maxValues * LEXEMES_PER_VALUE) {
      return stop(say.too_many_lexemes(lexemes.length));
    }
    lexemes.push(lexeme);
    if (!MARKS.includes(lexeme)) offset += lexeme.length;
  }
  return { lexemes };
}
