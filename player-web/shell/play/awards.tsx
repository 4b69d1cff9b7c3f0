// The awards of a round: what each is, who earned it, and by what.

import './awards.css';
import { Medal } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Result } from '#common/protocol/view.ts';
import type { PageGame } from '#web/games/contract.ts';
import { teamText } from '#web/text/teams.ts';
import { shownName } from '../parts/shown-name.ts';

export function Awards({
  game,
  result,
}: {
  readonly game: PageGame;
  readonly result: Result;
}): JSX.Element | undefined {
  return (
    result.awards && (
      <ul class="awards" aria-label={teamText().awards}>
        {result.awards.map(({ award, seat, value }) => {
          const words = game.text().awards?.[award];
          const earner = result.ranking.find((line) => line.seat === seat && !line.left);
          return (
            words &&
            earner && (
              <li key={award}>
                <Medal />
                <strong>{words.title}</strong>
                <bdi class="clipped">{shownName(earner)}</bdi>
                <small>{words.reason(value)}</small>
              </li>
            )
          );
        })}
      </ul>
    )
  );
}
