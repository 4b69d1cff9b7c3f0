// The game's own screen, and what the shell lays over it: countdown, notices, buttons and the result.

import './play-frame.css';
import { LoaderCircle, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import type { Visit } from '#common/client/visit.ts';
import type { Table } from '#common/protocol/view.ts';
import type { PageGame } from '#web/games/contract.ts';
import { HelpButton } from '#web/shell/help/help.tsx';
import { LeaveButton, MuteButton } from '#web/shell/parts/buttons.tsx';
import { useTabTitle } from '#web/shell/parts/page.tsx';
import type { Screens } from '#web/shell/state/games.ts';
import { useShell } from '#web/shell/state/shell.ts';
import type { Lingering } from '#web/shell/table/lingering.ts';
import { text } from '#web/text/shell.ts';
import { useMashing } from './mashing.ts';
import { ResultPanel } from './result-panel.tsx';

interface PlayFrameProps {
  readonly game: PageGame;
  readonly screens: Screens | undefined;
  readonly live: Visit;
  readonly lingering: Lingering;
}

function Countdown({ table }: { readonly table: Table }): JSX.Element | null {
  // Someone who arrives in the middle of a round is not told to go.
  const [sawCountdown] = useState(table.phase === 'countdown');
  if (!sawCountdown || table.phase === 'finished') return null;
  return (
    <div class="play-countdown" role="timer" aria-live="assertive">
      <span key={table.countdown ?? 'go'}>{table.countdown ?? text().play.go}</span>
    </div>
  );
}

function Absences({ table, viewer }: { readonly table: Table; readonly viewer: number | null }): JSX.Element {
  const absent = table.players.filter(({ seat, connected }) => !connected && seat !== viewer);
  return (
    <div class="play-notices" role="status" aria-atomic="false">
      {absent.map(({ seat, name, heldFor }) => (
        <p key={seat}>
          <WifiOff />
          <span>{text().play.away(<bdi>{name}</bdi>, heldFor ?? 0)}</span>
        </p>
      ))}
    </div>
  );
}

export function PlayFrame({ game, screens, live, lingering }: PlayFrameProps): JSX.Element {
  const { navigation } = useShell();
  const { visit } = lingering;
  const table = visit.table.value;
  const result = table.phase === 'finished' ? table.result : null;
  const mashing = useMashing(result !== null);
  useTabTitle(game.text().title);
  // The same element each time, so that nothing the shell draws makes the game draw again.
  const play = useMemo(
    () =>
      screens && (
        <screens.Play visit={visit} now={() => performance.now()} leave={() => navigation.goHome()} />
      ),
    [screens, visit, navigation],
  );

  return (
    <main class="play-frame" data-phase={table.phase}>
      <div class="play-stage" inert={result !== null}>
        {play ?? (
          <p class="play-loading" role="status">
            <LoaderCircle class="spinning" /> {text().play.loading}
          </p>
        )}
      </div>
      <Countdown table={table} />
      {result ? (
        <ResultPanel
          game={game}
          screens={screens}
          live={live}
          result={result}
          locked={mashing}
          moveOn={lingering.moveOn}
        />
      ) : (
        <Absences table={table} viewer={visit.seat} />
      )}
      <div class="play-tools">
        <MuteButton />
        <HelpButton game={game} compact />
        <LeaveButton compact />
      </div>
    </main>
  );
}
