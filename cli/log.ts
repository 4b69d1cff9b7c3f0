// Sala's log, for a person or for a program. No name or file can forge a line in it, or steer a terminal.

import { Option } from 'commander';
import { type Logger, pino } from 'pino';
import { printable } from '#common/protocol/printable.ts';

const LABELS: Readonly<Record<string, string>> = { warn: 'Warning: ', error: 'Error: ', fatal: 'Error: ' };

export interface LogFlags {
  readonly logLevel?: string;
  readonly logFormat?: 'text' | 'json';
}

interface LogRecord {
  readonly level: string;
  readonly time: string;
  readonly msg?: string;
  readonly err?: { readonly stack?: string };
  readonly [detail: string]: unknown;
}

export function logOptions(): Option[] {
  return [
    new Option('--log-level <level>', 'the least that is logged')
      .choices(['debug', 'info', 'warn', 'error'])
      .default('info')
      .env('SALA_LOG_LEVEL'),
    new Option('--log-format <format>', 'sentences, or a JSON object on each line')
      .choices(['text', 'json'])
      .default('text')
      .env('SALA_LOG_FORMAT'),
  ];
}

export function createLog(
  print: (text: string) => void,
  { logLevel = 'info', logFormat }: LogFlags = {},
): Logger {
  return pino(
    {
      level: logLevel,
      base: null,
      timestamp: pino.stdTimeFunctions.isoTime,
      formatters: { level: (level) => ({ level }) },
    },
    // What `printable` spells out is an escape in JSON too.
    {
      write: (json) =>
        print(logFormat === 'json' ? printable(json.trimEnd()) : formatRecord(JSON.parse(json))),
    },
  );
}

/** The local time and a sentence, then any details, then any stack below. */
function formatRecord({ level, time, msg = '', err, event: _event, ...rest }: LogRecord): string {
  // Swedish writes a date as ISO does.
  const when = new Date(time).toLocaleString('sv');
  const details = Object.entries(rest).map(([name, value]) => `${name}: ${JSON.stringify(value)}`);
  const headline = `${when}  ${LABELS[level] ?? ''}${msg}${details.length > 0 ? ` (${details.join(', ')})` : ''}`;
  const cause = err === undefined ? [] : (err?.stack ?? JSON.stringify(err)).split('\n');
  return [headline, ...cause.map((line) => `          ${line}`)].map(printable).join('\n');
}
