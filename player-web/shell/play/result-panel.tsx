// How the round ended, and the way into the next.

import './result.css';
import { Check, Flag, Hourglass, Trophy } from 'lucide-preact';
import type { ComponentChild, JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { Visit } from '#common/client/visit.ts';
import type { Result } from '#common/protocol/view.ts';
import type { PageGame } from '#web/games/contract.ts';
import type { Screens } from '#web/shell/state/games.ts';
import { isReady, ReadyButton, useMissingPlayers } from '#web/shell/table/ready-button.tsx';
import { text } from '#web/text/shell.ts';
import { Ranking } from './ranking.tsx';

interface ResultPanelProps {
  readonly game: PageGame;
  readonly screens: Screens | undefined;
  /** The table as it is now, which may be getting ready for the next round. */
  readonly live: Visit;
  readonly result: Result;
  /** While true, "play again" does nothing. */
  readonly locked: boolean;
  moveOn(): void;
}

function verdict({ winner, ranking }: Result, viewer: number | null): ComponentChild {
  const { won, wins, draw } = text().result;
  const best = ranking.find(({ seat }) => seat === winner);
  if (!best) return draw;
  return winner === viewer ? won : wins(<bdi>{best.name}</bdi>);
}

function Rematch({ live }: { readonly live: Visit }): JSX.Element {
  const { result, table } = text();
  return (
    <ul class="result-rematch" aria-label={result.rematch}>
      {live.table.value.players.map(({ seat, name, ready }) => (
        <li key={seat} class="tag" data-ready={ready}>
          {ready ? <Check /> : <Hourglass />}
          <bdi class="clipped">{name}</bdi>
          <span class="unseen">: {ready ? table.ready : table.notReady}</span>
        </li>
      ))}
    </ul>
  );
}

export function ResultPanel({ game, screens, live, result, locked, moveOn }: ResultPanelProps): JSX.Element {
  const words = text().result;
  const viewer = live.seat;
  // With nobody left to play against, the invitation and the bots are in the waiting room.
  const stranded = useMissingPlayers(live) > 0 && isReady(live);

  useEffect(() => {
    if (stranded) moveOn();
  }, [stranded, moveOn]);
  useEffect(() => {
    document.exitPointerLock?.();
  }, []);

  return (
    <div class="result-veil">
      <section class="result" aria-label={words.title} data-won={viewer !== null && result.winner === viewer}>
        <header aria-live="polite">
          <span class="result-emblem">{result.winner === null ? <Flag /> : <Trophy />}</span>
          <h1>{verdict(result, viewer)}</h1>
          <p>{game.text().endings[result.ending]}</p>
        </header>
        <div class="result-body">
          <Ranking game={game} screens={screens} result={result} viewer={viewer} />
          {screens?.ResultDetail && (
            <div>
              <screens.ResultDetail result={result} viewer={viewer} />
            </div>
          )}
        </div>
        <footer>
          <ReadyButton visit={live} prompt={words.playAgain} disabled={locked} />
          <Rematch live={live} />
          <button type="button" class="button small" onClick={moveOn}>
            {words.backToTable}
          </button>
        </footer>
      </section>
    </div>
  );
}
