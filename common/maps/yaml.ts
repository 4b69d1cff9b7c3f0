// From text to one YAML document. The limits are kept token by token, so that a file which breaks
// one is refused there and then, before it has cost anything.

import { Composer, CST, isScalar, Lexer, LineCounter, type ParsedNode, Parser, type YAMLError } from 'yaml';
import { MAX_ALIASES, MAX_DEPTH, MAX_VALUES } from './limits.ts';
import { FILE_START, type Place, UnreadableMap } from './problem.ts';

export const TOO_MANY_VALUES = `the file holds more than ${MAX_VALUES} values`;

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
  lines: LineCounter,
  placeOf: (offset: number) => Place,
  comments: Comment[],
): Generator<CST.Token> {
  const parser = new Parser(lines.addNewLine);
  const counts = new Map<string | null, number>();
  lines.addNewLine(0);
  for (const lexeme of new Lexer().lex(text)) {
    const { offset } = parser;
    const refuse = (message: string): UnreadableMap => new UnreadableMap(placeOf(offset), message);
    const type = CST.tokenType(lexeme);
    const count = (counts.get(type) ?? 0) + 1;
    counts.set(type, count);
    if (type === 'alias' && count > MAX_ALIASES)
      throw refuse(`the file uses more than ${MAX_ALIASES} aliases`);
    if (count > MAX_VALUES && type !== 'space' && type !== 'newline' && type !== 'comment') {
      throw refuse(TOO_MANY_VALUES);
    }
    if (type === 'comment') comments.push({ ...placeOf(offset), text: lexeme.trimEnd() });
    yield* parser.next(lexeme);
    // The stack also holds the document and the value being read.
    if (parser.stack.length > MAX_DEPTH + 2) throw refuse(`the file nests deeper than ${MAX_DEPTH} levels`);
  }
  yield* parser.end();
}

function explain({ code, message }: YAMLError, line: string): string {
  if (code === 'TAB_AS_INDENT' || /^ *\t/.test(line))
    return 'a tab indents this line, and YAML allows only spaces';
  if (line.startsWith('```')) return 'this line is a Markdown fence, and no part of the map: remove it';
  if (code === 'BAD_SCALAR_START') return `${message}: put it in quotes`;
  if (code.endsWith('IMPLICIT_KEY') || /^Implicit|same column$/.test(message)) {
    return 'this is not valid YAML: look for a missing colon, a wrong indent, or a ": " that needs quotes';
  }
  return `this is not valid YAML: ${message}`;
}

export function parseYaml(text: string): YamlDocument {
  const lines = new LineCounter();
  const placeOf = (offset: number): Place => {
    const { line, col } = lines.linePos(offset);
    return { line, column: col };
  };
  // The failsafe schema leaves every value as its text, so `0011` and `no` mean what the format says.
  // Repeated keys are found later, in any letter case and in linear time.
  const composer = new Composer({ schema: 'failsafe', uniqueKeys: false });
  const comments: Comment[] = [];
  let root: ParsedNode | undefined;
  for (const { errors, contents } of composer.compose(
    tokens(text, lines, placeOf, comments),
    true,
    text.length,
  )) {
    const [error] = errors;
    if (error) {
      const place = placeOf(error.pos[0]);
      throw new UnreadableMap(place, explain(error, text.split('\n')[place.line - 1] ?? ''));
    }
    if (!contents || (isScalar(contents) && contents.source === '')) continue;
    if (root)
      throw new UnreadableMap(
        placeOf(contents.range[0]),
        'a second document begins here: keep one map to a file',
      );
    root = contents;
  }
  if (!root) throw new UnreadableMap(FILE_START, 'the file is empty');
  return { text, root, comments, placeOf };
}
