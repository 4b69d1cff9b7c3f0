// How the round ended, and the way into the next.

import './result.css';
import { Check, HardDrive, Hourglass } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect } from 'preact/hooks';
import type { LocalMatch } from '#common/client/local-match.ts';
import type { Visit } from '#common/client/visit.ts';
import type { Result } from '#common/protocol/view.ts';
import type { PageGame } from '#web/games/contract.ts';
import type { Screens } from '#web/shell/state/games.ts';
import { isReady, ReadyButton, useMissingPlayers } from '#web/shell/table/ready-button.tsx';
import { ReadyDeadline } from '#web/shell/table/ready-deadline.tsx';
import { text } from '#web/text/shell.ts';
import { ReplayLink } from './replay-link.tsx';
import { ResultSummary } from './result-summary.tsx';

/** Where a match that runs in the page leads back to. */
export interface Exit {
  readonly hash: string;
  readonly label: string;
}

interface ResultPanelProps {
  readonly game: PageGame;
  readonly screens: Screens | undefined;
  /** The table as it is now, which may be getting ready for the next round. */
  readonly live: Visit;
  readonly result: Result;
  readonly local: LocalMatch | undefined;
  readonly exit: Exit | undefined;
  /** While true, "play again" does nothing. */
  readonly locked: boolean;
  moveOn(): void;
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

export function ResultPanel(props: ResultPanelProps): JSX.Element {
  const { game, screens, live, result, local, exit, locked, moveOn } = props;
  const words = text().result;
  // With two at one keyboard, neither is "you".
  const viewer = local?.guest ? null : live.seat;
  const won = result.winner !== null && (result.winner === viewer || local?.guest !== undefined);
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
      <section class="result" aria-label={words.title} data-won={won}>
        <ResultSummary game={game} screens={screens} result={result} viewer={viewer}>
          {result.saved === false && (
            <p class="notice">
              <HardDrive /> {words.unsaved}
            </p>
          )}
        </ResultSummary>
        <footer>
          <ReadyButton visit={live} again disabled={locked} />
          {exit ? (
            <a class="button small" href={exit.hash}>
              {exit.label}
            </a>
          ) : (
            <>
              <ReadyDeadline visit={live} />
              <Rematch live={live} />
              <div class="result-ways">
                {result.saved && <ReplayLink id={result.id} />}
                <button type="button" class="button small" onClick={moveOn}>
                  {words.backToTable}
                </button>
              </div>
            </>
          )}
        </footer>
      </section>
    </div>
  );
}
