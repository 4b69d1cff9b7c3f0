// Sala's log as a person reads it. No name or file can send the terminal a command through it.

import { type Logger, pino } from 'pino';
import { printable } from '#common/protocol/printable.ts';

const LABELS: Readonly<Record<string, string>> = { warn: 'Warning: ', error: 'Error: ', fatal: 'Error: ' };

/** For text whose line ends are Sala's own. */
export function printableLines(text: string): string {
  return text.split('\n').map(printable).join('\n');
}

interface LogRecord {
  readonly level: string;
  readonly time: number;
  readonly msg?: string;
  readonly err?: { readonly stack?: string };
  readonly [detail: string]: unknown;
}

/** A log for people: the time of day and a sentence, then any details, then any stack below. */
export function createTerminalLog(print: (text: string) => void): Logger {
  return pino(
    { base: null, formatters: { level: (level) => ({ level }) } },
    { write: (json) => print(formatRecord(JSON.parse(json))) },
  );
}

function formatRecord({ level, time, msg = '', err, ...rest }: LogRecord): string {
  const clock = new Date(time).toTimeString().slice(0, 8);
  const details = Object.entries(rest).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  const headline = `${clock}  ${LABELS[level] ?? ''}${msg}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
  const cause = err === undefined ? [] : (err?.stack ?? JSON.stringify(err)).split('\n');
  return [headline, ...cause.map((line) => `          ${line}`)].map(printable).join('\n');
}

/** Prints JSON on a line, no faster than it is read. False once nobody reads. */
export async function printLine(value: object): Promise<boolean> {
  const { stdout } = process;
  const text = `${JSON.stringify(value)}\n`;
  return new Promise((resolve) =>
    stdout.write(stdout.isTTY ? printableLines(text) : text, (error) => resolve(!error)),
  );
}
