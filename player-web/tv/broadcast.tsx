// A match on the big screen: its name, and then its seats, its round or its result.

import '#web/shell/play/play-frame.css';
import '#web/shell/play/result.css';
import './broadcast.css';
import { Pause } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import type { Visit } from '#common/client/visit.ts';
import type { PageGame } from '#web/games/contract.ts';
import { matchTitle } from '#web/shell/parts/match-title.ts';
import { Countdown } from '#web/shell/play/countdown.tsx';
import { ResultSummary } from '#web/shell/play/result-summary.tsx';
import { usePauseClock } from '#web/shell/play/use-pause-clock.ts';
import { type Screens, useScreens } from '#web/shell/state/games.ts';
import type { Lingering } from '#web/shell/table/lingering.ts';
import { useTableSounds } from '#web/shell/table/table-sounds.ts';
import { text } from '#web/text/shell.ts';
import { Lineup } from './lineup.tsx';
import { tvText } from './text.ts';

interface RoundProps {
  readonly game: PageGame;
  readonly screens: Screens;
  readonly visit: Visit;
  readonly idle: boolean;
}

function Round({ game, screens, visit, idle }: RoundProps): JSX.Element {
  const table = visit.table.value;
  const result = table.phase === 'finished' ? table.result : null;
  const clock = usePauseClock(visit);
  // The same element each time, so that nothing drawn here makes the game draw again. Only a player leaves.
  const play = useMemo(
    () => <screens.Play visit={visit} now={() => clock.now()} leave={() => undefined} />,
    [screens, visit, clock],
  );
  return (
    <>
      {/* While it is inert, a game's own pointer is hidden too. */}
      <div class="play-stage" inert={idle || result !== null}>
        {play}
      </div>
      <Countdown table={table} />
      {table.paused && (
        <p class="tv-paused">
          <Pause /> {text().paused}
        </p>
      )}
      {result && (
        <div class="result-veil">
          <section class="result" aria-label={text().result.title} data-won={result.winner !== null}>
            <ResultSummary game={game} screens={screens} result={result} viewer={null} />
          </section>
        </div>
      )}
    </>
  );
}

interface BroadcastProps {
  readonly game: PageGame;
  readonly showing: Lingering;
  readonly idle: boolean;
}

export function Broadcast({ game, showing, idle }: BroadcastProps): JSX.Element {
  const { visit } = showing;
  const screens = useScreens(game);
  const table = visit.table.value;
  const { live, upNext } = tvText();
  const badges = { waiting: upNext, countdown: live, playing: live, finished: text().result.title };
  useTableSounds(visit);

  return (
    <>
      <header class="tv-billing">
        <strong data-phase={table.phase}>{badges[table.phase]}</strong>
        <h1>{game.text().title}</h1>
        <bdi class="clipped">{matchTitle(table)}</bdi>
      </header>
      <div class="tv-picture">
        {!screens && <img src={game.keyArt} alt="" />}
        {screens &&
          (showing.inRound.value ? (
            <Round key={showing.roundsSeen.value} game={game} screens={screens} visit={visit} idle={idle} />
          ) : (
            <Lineup game={game} screens={screens} table={table} />
          ))}
      </div>
    </>
  );
}
