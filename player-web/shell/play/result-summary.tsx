// Who won, how, and the ranking: what a result says to players and to a replay's viewers alike.

import { Flag, Trophy } from 'lucide-preact';
import type { ComponentChild, ComponentChildren, JSX } from 'preact';
import { ABANDONED, hasWon, type Result } from '#common/protocol/view.ts';
import type { PageGame } from '#web/games/contract.ts';
import type { Screens } from '#web/shell/state/games.ts';
import { text } from '#web/text/shell.ts';
import { shownName } from '../parts/shown-name.ts';
import { Ranking } from './ranking.tsx';
import { ResultNotes } from './result-notes.tsx';

interface ResultSummaryProps {
  readonly game: PageGame;
  readonly screens: Screens | undefined;
  readonly result: Result;
  readonly viewer: number | null;
  /** Below the heading. */
  readonly children?: ComponentChildren;
}

export function verdict(game: PageGame, result: Result, viewer: number | null): ComponentChild {
  const { won, wins, draw } = text().result;
  const best = result.ranking.find((line) => hasWon(result, line));
  if (!best) return game.text().defeats?.[result.ending] ?? draw;
  return best.seat === viewer ? won : wins(<bdi>{shownName(best)}</bdi>);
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
        <p>{result.ending === ABANDONED ? text().result.abandoned : game.text().endings[result.ending]}</p>
        <ResultNotes result={result} viewer={viewer} />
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
