// What the reader found wrong with a file, and where.

import type { JSX } from 'preact';
import type { MapProblem } from '#common/maps/problem.ts';
import { printable } from '#common/protocol/printable.ts';
import { text } from '../text.ts';

export function Problems({ problems }: { readonly problems: readonly MapProblem[] }): JSX.Element {
  return (
    <ul class="editor-problems">
      {problems.map(({ line, column, message }, index) => (
        <li key={index}>
          <strong>{text().open.place(line, column)}</strong> <span lang="en">{printable(message)}</span>
        </li>
      ))}
    </ul>
  );
}
