// Who won, how, and the ranking: what a result says to players and to a replay's viewers alike.

import { Flag, Trophy } from 'lucide-preact';
import type { ComponentChild, ComponentChildren, JSX } from 'preact';
import type { Result } from '#common/protocol/view.ts';
import type { PageGame } from '#web/games/contract.ts';
import type { Screens } from '#web/shell/state/games.ts';
import { text } from '#web/text/shell.ts';
import { Ranking } from './ranking.tsx';

interface ResultSummaryProps {
  readonly game: PageGame;
  readonly screens: Screens | undefined;
  readonly result: Result;
  readonly viewer: number | null;
  /** Below the heading. */
  readonly children?: ComponentChildren;
}

export function verdict(
  game: PageGame,
  { winner, ranking, ending }: Result,
  viewer: number | null,
): ComponentChild {
  const { won, wins, draw } = text().result;
  const best = ranking.find(({ seat }) => seat === winner);
  if (!best) return game.text().defeats?.[ending] ?? draw;
  return winner === viewer ? won : wins(<bdi>{best.name}</bdi>);
}

export function ResultSummary({ game, screens, result, viewer, children }: ResultSummaryProps): JSX.Element {
  return (
    <>
      <header aria-live="polite">
        {screens?.ResultPicture ? (
          <div class="result-picture">
            <screens.ResultPicture result={result} viewer={viewer} />
          </div>
        ) : (
          <span class="result-emblem">{result.winner === null ? <Flag /> : <Trophy />}</span>
        )}
        <h1>{verdict(game, result, viewer)}</h1>
        <p>{game.text().endings[result.ending]}</p>
        {children}
      </header>
      <div class="result-body">
        <Ranking game={game} screens={screens} result={result} viewer={viewer} />
        {screens?.ResultDetail && (
          <div>
            <screens.ResultDetail result={result} viewer={viewer} />
          </div>
        )}
      </div>
    </>
  );
}
