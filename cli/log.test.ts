import { expect, test } from 'vitest';
import { createLog } from './log.ts';

function capture(write: (log: ReturnType<typeof createLog>) => void): string {
  const lines: string[] = [];
  write(createLog((line) => lines.push(line)));
  return lines.join('\n').replace(/^\d{4}-\d\d-\d\d \d\d:\d\d:\d\d {2}/, '');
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
  expect(stack.join()).toContain('log.test.ts');
  for (const line of stack) expect(line).toMatch(/^ {10}/);
  expect(text.replaceAll('\n', '')).not.toMatch(/[\p{Cc}\p{Bidi_Control}]/u);
});

test('as JSON, each record is one line that reads back as it was, from the chosen level up', () => {
  const lines: string[] = [];
  const log = createLog((line) => lines.push(line), { logFormat: 'json', logLevel: 'warn' });
  const hostile = '"}\n{"level":"error"\u2028\u0085\u202e\\';
  log.info('Left out.');
  log.warn({ event: 'refusal', name: hostile }, hostile);
  expect(lines.map((line) => JSON.parse(line))).toEqual([
    { level: 'warn', time: expect.stringMatching(/Z$/), event: 'refusal', name: hostile, msg: hostile },
  ]);
  expect(lines[0]).toMatch(/^[ -~]+$/);
});
