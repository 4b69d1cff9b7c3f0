// Prints what may hold a name or a file's text, which must not send the terminal a command.

import { printable } from '#common/protocol/printable.ts';

/** For text whose line ends are Sala's own. */
export function printableLines(text: string): string {
  return text.split('\n').map(printable).join('\n');
}

/** Prints JSON on a line, no faster than it is read. False once nobody reads. */
export async function printLine(value: object): Promise<boolean> {
  const { stdout } = process;
  const text = `${JSON.stringify(value)}\n`;
  return new Promise((resolve) =>
    stdout.write(stdout.isTTY ? printableLines(text) : text, (error) => resolve(!error)),
  );
}
