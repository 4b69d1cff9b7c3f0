// A replay's link or file: the wait for it, why it cannot be played, or the playing.

import { FileX, Film } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useErrorBoundary, useState } from 'preact/hooks';
import { REPLAY_ENDING } from '#common/replay/file.ts';
import type { PageGame } from '#web/games/contract.ts';
import { text } from '#web/shell/records/text.ts';
import { findGame, type Screens, useScreens } from '#web/shell/state/games.ts';
import { historyHash } from '#web/shell/state/records-route.ts';
import { Pending, StatusScreen } from '#web/shell/status/status-screen.tsx';
import { text as shellText } from '#web/text/shell.ts';
import { OpenButton, type Opener } from '../parts/file-opening.tsx';
import { fetchReplay } from './fetch.ts';
import { type LoadedReplay, loadReplay, type Problem } from './load.ts';
import { Theatre } from './theatre.tsx';

interface ShowProps extends Opener {
  readonly game: PageGame;
  readonly replay: LoadedReplay;
}

function NoReplay({ why, open }: Opener & { readonly why: Problem | 'none' | 'otherGame' }): JSX.Element {
  return (
    <StatusScreen icon={why === 'none' ? Film : FileX} words={text().problems[why]}>
      {why === 'unreachable' && (
        <button type="button" class="button primary" onClick={() => location.reload()}>
          {text().retry}
        </button>
      )}
      <OpenButton open={open} label={text().file.open} accept={REPLAY_ENDING} />
      <a class="button" href={historyHash()}>
        <Film />
        {shellText().records.history}
      </a>
    </StatusScreen>
  );
}

/** A file can be well formed, and yet hold what its game cannot draw. */
function Guarded({ open, ...props }: ShowProps & { readonly screens: Screens }): JSX.Element {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  return error ? <NoReplay why="damaged" open={open} /> : <Theatre {...props} />;
}

function Show(props: ShowProps): JSX.Element {
  const screens = useScreens(props.game);
  return screens ? <Guarded {...props} screens={screens} /> : <Pending what="loading" />;
}

/** `source` is an id or a file. It is read once: for another, give the screen a new key. */
async function obtain(source: string | File): Promise<LoadedReplay | Problem> {
  const file = typeof source === 'string' ? await fetchReplay(source) : source;
  return typeof file === 'string' ? file : loadReplay(file);
}

export function ReplayScreen({
  source,
  open,
}: Opener & { readonly source: string | File | undefined }): JSX.Element {
  const [replay, setReplay] = useState<LoadedReplay | Problem>();
  useEffect(() => {
    if (source) void obtain(source).then(setReplay);
  }, []);

  if (!source) return <NoReplay why="none" open={open} />;
  if (!replay) return <Pending what="fetching" />;
  if (typeof replay === 'string') return <NoReplay why={replay} open={open} />;
  const game = findGame(replay.recording.header.game);
  return game ? <Show game={game} replay={replay} open={open} /> : <NoReplay why="otherGame" open={open} />;
}
