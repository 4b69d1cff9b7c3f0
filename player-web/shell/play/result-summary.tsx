// Who won, how, and the ranking: what a result says to players and to a replay's viewers alike.

import { Flag, Trophy } from 'lucide-preact';
import type { ComponentChild, ComponentChildren, JSX } from 'preact';
import { ABANDONED, hasWon, type Result } from '#common/protocol/view.ts';
import type { PageGame } from '#web/games/contract.ts';
import { TeamMark } from '#web/hud/team-mark.tsx';
import type { Screens } from '#web/shell/state/games.ts';
import { text } from '#web/text/shell.ts';
import { teamName, teamText } from '#web/text/teams.ts';
import { shownName } from '../parts/shown-name.ts';
import { Awards } from './awards.tsx';
import { Ranking } from './ranking.tsx';
import { ResultNotes } from './result-notes.tsx';

interface ResultSummaryProps {
  readonly game: PageGame;
  readonly screens: Screens | undefined;
  readonly result: Result;
  readonly viewer: number | null;
  /** Below the heading. */
  readonly children?: ComponentChildren;
  /** Beside the ranking, below the awards. */
  readonly aside?: ComponentChildren;
}

export function verdict(game: PageGame, result: Result, viewer: number | null): ComponentChild {
  const { won, wins, draw } = text().result;
  const best = result.ranking.find((line) => hasWon(result, line));
  if (!best) return game.text().defeats?.[result.ending] ?? draw;
  if (best.team !== undefined)
    return viewer !== null && result.winners.includes(viewer)
      ? teamText().won
      : teamText().wins(teamName(best.team));
  return best.seat === viewer ? won : wins(<bdi>{shownName(best)}</bdi>);
}

function emblemOf({ winner, winningTeam }: Result): JSX.Element {
  if (typeof winningTeam === 'number') return <TeamMark team={winningTeam} />;
  return winner === null ? <Flag /> : <Trophy />;
}

export function ResultSummary({
  game,
  screens,
  result,
  viewer,
  children,
  aside,
}: ResultSummaryProps): JSX.Element {
  const { endings, teamEndings } = game.text();
  const ending = (result.teams && teamEndings?.[result.ending]) ?? endings[result.ending];
  return (
    <>
      <header aria-live="polite">
        {screens?.ResultPicture ? (
          <div class="result-picture">
            <screens.ResultPicture result={result} viewer={viewer} />
          </div>
        ) : (
          <span class="result-emblem">{emblemOf(result)}</span>
        )}
        <h1>{verdict(game, result, viewer)}</h1>
        <p>{result.ending === ABANDONED ? text().result.abandoned : ending}</p>
        <ResultNotes result={result} viewer={viewer} />
        {children}
      </header>
      <div class="result-body">
        <Ranking game={game} screens={screens} result={result} viewer={viewer} />
        <div class="result-aside" data-wide={screens?.ResultDetail !== undefined}>
          {screens?.ResultDetail && <screens.ResultDetail result={result} viewer={viewer} />}
          <Awards game={game} result={result} />
          {aside}
        </div>
      </div>
    </>
  );
}
