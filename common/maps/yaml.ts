// From text to one YAML document. It stops at the first fault, so that a bad file costs little.

import { Composer, CST, isScalar, LineCounter, type ParsedNode, Parser, type YAMLError } from 'yaml';
import { type Lexed, lex } from './lexemes.ts';
import { MAX_DEPTH } from './limits.ts';
import type { Phrase } from './phrase.ts';
import { FILE_START, type Place, UnreadableMap } from './problem.ts';
import { placeIn } from './text.ts';
import { say } from './wording.ts';

/** The lexemes that are parsed of a file that holds too much, in case deep nesting is the real cause. */
const GLANCE = 500;
/** Stands for a byte that is not UTF-8. In a comment it does no harm. */
const UNDECODED = '\ufffd';

export interface Comment extends Place {
  /** From its `#`. */
  readonly text: string;
}

export interface YamlDocument {
  readonly text: string;
  readonly root: ParsedNode;
  readonly comments: readonly Comment[];
  placeOf(offset: number): Place;
}

function* tokens(
  text: string,
  { lexemes, excess }: Lexed,
  lines: LineCounter,
  placeOf: (offset: number) => Place,
  comments: Comment[],
): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  lines.addNewLine(0);
  for (const [index, lexeme] of (excess ? lexemes.slice(0, GLANCE) : lexemes).entries()) {
    const { offset } = parser;
    if (lexeme.startsWith('#') && lexemes[index - 1] !== CST.SCALAR) {
      comments.push({ ...placeOf(offset), text: lexeme.trimEnd() });
    } else if (lexeme.includes(UNDECODED)) {
      throw new UnreadableMap(placeIn(text, offset + lexeme.indexOf(UNDECODED)), say.not_utf8());
    }
    for (const token of parser.next(lexeme)) {
      yield token;
      if (token.type === 'error') return;
    }
    // The stack also holds the document and the value being read.
    if (parser.stack.length > MAX_DEPTH + 2) {
      throw new UnreadableMap(placeOf(offset), say.too_deep(MAX_DEPTH));
    }
  }
  if (excess) throw excess;
  yield* parser.end();
}

function explain({ code, message }: YAMLError, line: string): Phrase {
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line)) return say.tab_indent();
  if (line.startsWith('```')) return say.markdown_fence();
  if (code === 'BAD_SCALAR_START') return say.needs_quotes(message);
  if (code.endsWith('IMPLICIT_KEY') || /^Implicit|same column$/.test(message)) return say.bad_structure();
  return say.bad_yaml(message, code);
}

/**
 * Left to itself the composer makes an Error of every fault and every warning, and a file can hold a
 * million. It has no option against that, so its handler is replaced by one that passes on only the first.
 */
function keepFirstError(composer: Composer): void {
  const handler: (...report: unknown[]) => void = Reflect.get(composer, 'onError');
  let failed = false;
  Reflect.set(
    composer,
    'onError',
    (source: unknown, code: unknown, message: unknown, warning?: boolean): void => {
      if (failed || warning) return;
      failed = true;
      handler(source, code, message);
    },
  );
}

export function parseYaml(text: string, maxValues: number): YamlDocument {
  const lines = new LineCounter();
  const placeOf = (offset: number): Place => {
    const { line, col } = lines.linePos(offset);
    return { line, column: col };
  };
  // The failsafe schema leaves every value as its text, so `0011` and `no` mean what the format says.
  // Repeated keys are found later, in any letter case and in linear time.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  keepFirstError(composer);
  const comments: Comment[] = [];
  let root: ParsedNode | undefined;
  for (const { errors, contents } of composer.compose(
    tokens(text, lex(text, maxValues), lines, placeOf, comments),
    true,
    text.length,
  )) {
    const [error] = errors;
    if (error) {
      const place = placeOf(error.pos[0]);
      throw new UnreadableMap(place, explain(error, text.split('\n')[place.line - 1] ?? ''));
    }
    if (!contents || (isScalar(contents) && contents.source === '')) continue;
    if (root) throw new UnreadableMap(placeOf(contents.range[0]), say.second_document());
    root = contents;
  }
  if (!root) throw new UnreadableMap(FILE_START, say.empty_file());
  return { text, root, comments, placeOf };
}
