// What the reader found wrong with a file, and where.

import type { JSX } from 'preact';
import { reword } from '#common/maps/phrase.ts';
import type { MapProblem } from '#common/maps/problem.ts';
import { printable } from '#common/protocol/printable.ts';
import type { Craft } from '../state/sheet.ts';
import { text } from '../text.ts';

interface ProblemsProps {
  readonly problems: readonly MapProblem[];
  /** Undefined when the file does not show whose it is. */
  readonly craft: Craft | undefined;
}

export function Problems({ problems, craft }: ProblemsProps): JSX.Element {
  const wording = { ...text().problems, ...craft?.editor.wording?.() };
  return (
    <ul class="editor-problems">
      {problems.map((problem, index) => (
        <li key={index}>
          <strong>{text().open.place(problem.line, problem.column)}</strong>{' '}
          <span>{printable(reword(problem, wording))}</span>
        </li>
      ))}
    </ul>
  );
}
