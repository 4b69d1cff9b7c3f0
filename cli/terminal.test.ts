import { expect, test } from 'vitest';
import { createTerminalLog } from './terminal.ts';

function capture(write: (log: ReturnType<typeof createTerminalLog>) => void): string {
  const lines: string[] = [];
  write(createTerminalLog((line) => lines.push(line)));
  return lines.join('\n').replace(/^\d\d:\d\d:\d\d {2}/, '');
}

test('a record reads as a sentence with its details', () => {
  expect(capture((log) => log.warn({ name: 'Añá', seat: 2 }, 'Left.'))).toBe(
    'Warning: Left. (name: "Añá", seat: 2)',
  );
});

test('nothing in a message, a detail or an error can steer the terminal or forge a line', () => {
  const hostile = '\u001b[2J\u009b\u202e\r\n12:00:00  forged';
  const text = capture((log) => log.error({ name: hostile, err: new Error(hostile) }, hostile));
  const [headline = '', ...stack] = text.split('\n');
  expect(headline).toContain('Error: \\u001b[2J\\u009b\\u202e\\u000d\\u000a12:00:00');
  expect(stack.join()).toContain('terminal.test.ts');
  for (const line of stack) expect(line).toMatch(/^ {10}/);
  expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});
