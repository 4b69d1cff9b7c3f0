// How a deal would split people, in words and as a picture.

import { Bot, User } from 'lucide-preact';
import type { JSX } from 'preact';
import { evenShares, type Split } from '#common/match/dealing.ts';
import { TeamMark } from '#web/hud/team-mark.tsx';
import { text } from '../text.ts';

interface SplitPreviewProps {
  readonly split: Split<unknown>;
  readonly teams: number;
}

export function SplitPreview({ split: { seats, tables: groups }, teams }: SplitPreviewProps): JSX.Element {
  const { deal } = text();
  const tables = groups.map((table) => table.flat().length);
  const shares = evenShares(seats, Math.max(1, teams));

  return (
    <div class="split" role="status">
      <strong>{deal.split(groups.flat(2).length, tables.length)}</strong>
      <div class="split-tables" aria-hidden="true">
        {groups.map((table, at) => (
          <span key={at}>
            {shares.map((share, team) => [
              teams > 0 && <TeamMark key="team" team={team} />,
              Array.from({ length: share }, (_, seat) =>
                seat < (table[team]?.length ?? 0) ? (
                  <User key={seat} fill="currentColor" />
                ) : (
                  <Bot key={seat} />
                ),
              ),
            ])}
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
