// How a deal would split people, in words and as a picture.

import { Bot, User } from 'lucide-preact';
import type { JSX } from 'preact';
import { text } from '../text.ts';

interface SplitPreviewProps {
  readonly people: number;
  /** The most at one table, and the fewest that the game needs. */
  readonly size: number;
  readonly fewest: number;
}

export function SplitPreview({ people, size, fewest }: SplitPreviewProps): JSX.Element {
  const { deal } = text();
  const count = Math.ceil(people / size);
  const tables = Array.from({ length: count }, (_, table) => Math.ceil((people - table) / count));
  const seats = Math.max(fewest, ...tables);

  return (
    <div class="split" role="status">
      <strong>{deal.split(people, count)}</strong>
      <div class="split-tables" aria-hidden="true">
        {tables.map((seated, table) => (
          <span key={table}>
            {Array.from({ length: seats }, (_, seat) =>
              seat < seated ? <User key={seat} fill="currentColor" /> : <Bot key={seat} />,
            )}
          </span>
        ))}
      </div>
      <ul>
        {[...new Set(tables)].map((seated) => (
          <li key={seated}>
            {deal.group(tables.filter((other) => other === seated).length, seated, seats - seated)}
          </li>
        ))}
      </ul>
      <p class="hint">{deal.shuffled}</p>
    </div>
  );
}
