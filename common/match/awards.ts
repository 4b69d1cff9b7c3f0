// Gives a game's awards to those whose figures have earned them.

import type { Awards } from '#common/game/contract.ts';
import type { Award, RankingLine } from '#common/protocol/view.ts';

const MAX_AWARDS = 4;

export function awardsFor(awards: Awards, ranking: readonly RankingLine[]): Award[] {
  const earned = Object.entries(awards).flatMap(([award, figureOf]) => {
    const [first, second] = ranking
      .map((line) => ({ line, value: figureOf(line as never, ranking as never) }))
      .sort((a, b) => b.value - a.value);
    // It does not pass from a leaver to the runner-up, who would not be the best at it.
    const alone = first && first.value > 0 && first.value !== second?.value && !first.line.left;
    return alone ? { award, seat: first.line.seat, value: first.value } : [];
  });
  return earned.slice(0, MAX_AWARDS);
}
