// Where frames go: over one another on a terminal, and one after another into a pipe.

import type { Display } from './frame.ts';

export interface Screen {
  readonly framesPerSecond: number;
  display(): Display;
  show(lines: readonly string[]): void;
  close(): void;
}

const PAPER: Display = { columns: 80, rows: 24, colour: false };
// The terminal's second screen, with no cursor, on which a long line is cut and not wrapped.
const ENTER = '\u001b[?1049h\u001b[?25l\u001b[?7l';
const LEAVE = '\u001b[?7h\u001b[?25h\u001b[?1049l';
const HOME = '\u001b[H';
const CLEAR_LINE = '\u001b[K';
const CLEAR_BELOW = '\u001b[J';

export function openScreen(out: NodeJS.WriteStream, once: boolean): Screen {
  const display = (): Display =>
    out.isTTY && out.columns > 0
      ? { columns: out.columns, rows: out.rows - 1, colour: out.hasColors() }
      : PAPER;
  let last = '';
  // A frame that is the same, or that a slow reader has no room for, is left out.
  const write = (text: string): void => {
    if (text === last || out.writableNeedDrain) return;
    last = text;
    out.write(text);
  };

  if (once || !out.isTTY) {
    return { framesPerSecond: 1, display, show: (lines) => write(`${lines.join('\n')}\n\n`), close() {} };
  }
  out.write(ENTER);
  return {
    framesPerSecond: 10,
    display,
    show(lines) {
      const fitting = lines.slice(0, display().rows + 1);
      write(HOME + fitting.map((line) => CLEAR_LINE + line).join('\r\n') + CLEAR_BELOW);
    },
    close: () => void out.write(LEAVE),
  };
}
