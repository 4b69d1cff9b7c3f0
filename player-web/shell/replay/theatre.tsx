// A replay in its game's own screen, with the controls below it and the result at its end.

import { NotesPanel } from './notes-panel.tsx';
import '#web/shell/play/play-frame.css';
import '#web/shell/play/result.css';
import './theatre.css';
import { effect } from '@preact/signals';
import { Flag } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { Playback } from '#common/client/playback.ts';
import { speaker } from '#web/audio/speaker.ts';
import type { PageGame } from '#web/games/contract.ts';
import { LeaveButton, MuteButton } from '#web/shell/parts/buttons.tsx';
import { FullScreenButton } from '#web/shell/parts/full-screen.tsx';
import { LanguageSwitch } from '#web/shell/parts/language-switch.tsx';
import { useTabTitle } from '#web/shell/parts/page.tsx';
import { ResultSummary } from '#web/shell/play/result-summary.tsx';
import { text } from '#web/shell/records/text.ts';
import type { Screens } from '#web/shell/state/games.ts';
import { historyHash } from '#web/shell/state/records-route.ts';
import { text as shellText } from '#web/text/shell.ts';
import { Controls } from './controls.tsx';
import type { LoadedReplay } from './load.ts';

/** Any faster, and the sounds would be a din. */
const MAX_AUDIBLE_SPEED = 2;

interface TheatreProps {
  readonly game: PageGame;
  readonly screens: Screens;
  readonly replay: LoadedReplay;
  /** Where leaving goes. */
  readonly exit?: string;
}

function useRunning(playback: Playback): void {
  useEffect(() => {
    let last: number | undefined;
    let request = requestAnimationFrame(function frame(now): void {
      request = requestAnimationFrame(frame);
      playback.advance(now - (last ?? now));
      last = now;
    });
    const stopHushing = effect(() =>
      playback.paused.value || playback.speed.value > MAX_AUDIBLE_SPEED ? speaker.hush() : undefined,
    );
    return () => {
      cancelAnimationFrame(request);
      stopHushing();
    };
  }, [playback]);
}

function Ending({
  game,
  screens,
  playback,
}: Omit<TheatreProps, 'replay'> & { readonly playback: Playback }): JSX.Element {
  const { result } = playback.visit.table.value;
  const { brokenOff } = text().replay;
  return (
    <div class="result-veil">
      <section
        class="result"
        aria-label={shellText().result.title}
        data-won={typeof result?.winner === 'number'}
      >
        {result ? (
          <ResultSummary game={game} screens={screens} result={result} viewer={null} />
        ) : (
          <header>
            <span class="result-emblem">
              <Flag />
            </span>
            <h1>{brokenOff.title}</h1>
            <p>{brokenOff.text}</p>
          </header>
        )}
      </section>
    </div>
  );
}

export function Theatre({ game, screens, replay, exit = historyHash() }: TheatreProps): JSX.Element {
  const [playback] = useState(() => new Playback(replay.recording));
  const ended = playback.ended.value;
  useRunning(playback);
  useTabTitle(`${text().replay.title} · ${game.text().title}`);
  // The same element each time, so that nothing the shell draws makes the game draw again.
  const play = useMemo(
    () => (
      <screens.Play visit={playback.visit} now={() => playback.now()} leave={() => location.assign(exit)} />
    ),
    [screens, playback, exit],
  );

  return (
    <main class="play-frame theatre">
      <div class="theatre-screen">
        <div class="play-stage" inert={ended}>
          {play}
        </div>
        {ended && <Ending game={game} screens={screens} playback={playback} />}
        <div class="play-tools">
          <FullScreenButton />
          <LanguageSwitch />
          <MuteButton />
          <LeaveButton compact to={exit} />
        </div>
      </div>
      <NotesPanel playback={playback} header={replay.recording.header} screens={screens} />
      <Controls playback={playback} replay={replay} screens={screens} />
    </main>
  );
}
