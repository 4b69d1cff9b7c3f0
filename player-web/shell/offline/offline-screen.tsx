// A match that runs in the page, in the same frame as any other.

import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import type { LocalMatch } from '#common/client/local-match.ts';
import type { BotLevel } from '#common/protocol/view.ts';
import type { PageGame } from '#web/games/contract.ts';
import { dialogIsOpen } from '#web/input/attention.ts';
import { onPadPress } from '#web/input/gamepads.ts';
import { bindKeys } from '#web/input/keyboard.ts';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { FullScreenButton } from '#web/shell/parts/full-screen.tsx';
import { PlayFrame } from '#web/shell/play/play-frame.tsx';
import type { Exit } from '#web/shell/play/result-panel.tsx';
import type { Screens } from '#web/shell/state/games.ts';
import type { OfflineKit } from '#web/shell/state/offline-shelf.ts';
import { titleHash } from '#web/shell/state/route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { Pending } from '#web/shell/status/status-screen.tsx';
import { linger } from '#web/shell/table/lingering.ts';
import { useTableSounds } from '#web/shell/table/table-sounds.ts';
import { text } from '#web/text/shell.ts';
import { useKit } from './kits.ts';

interface OfflineProps {
  readonly game: PageGame;
  readonly bot: BotLevel | undefined;
}

interface LocalPlayProps {
  readonly game: PageGame;
  readonly screens: Screens;
  readonly match: LocalMatch;
  readonly exit: Exit;
}

function useTicking(match: LocalMatch): void {
  useEffect(() => {
    let request = requestAnimationFrame(function frame(): void {
      request = requestAnimationFrame(frame);
      match.advance(document.hidden || document.querySelector('dialog[open]') !== null);
    });
    return () => cancelAnimationFrame(request);
  }, [match]);
}

function Pause({ exit, onClose }: { readonly exit: Exit; onClose(): void }): JSX.Element {
  return (
    <Dialog title={text().offline.paused} onClose={onClose}>
      <div class="dialog-actions">
        <FullScreenButton />
        <a class="button" href={exit.hash}>
          {exit.label}
        </a>
        <button type="button" class="button primary" autofocus onClick={onClose}>
          {text().play.stay}
        </button>
      </div>
    </Dialog>
  );
}

function OfflineMatch({ game, bot, kit }: OfflineProps & { readonly kit: OfflineKit }): JSX.Element {
  const { client } = useShell();
  const [match] = useState(() => {
    const { player } = text().offline;
    return kit.begin({ name: (bot && client.name.peek()) || player(1), rival: bot ?? player(2) });
  });
  const exit = { hash: titleHash(game.id), label: text().offline.toTitle };
  return <LocalPlay game={game} screens={kit.screens} match={match} exit={exit} />;
}

export function LocalPlay({ game, screens, match, exit }: LocalPlayProps): JSX.Element {
  const lingering = useMemo(() => linger(match.visit), [match]);
  useLayoutEffect(() => lingering.follow(), [lingering]);
  useTableSounds(match.visit, match.guest);
  useTicking(match);
  const [paused, setPaused] = useState(false);
  const pause = (): void => setPaused(true);
  const over = match.visit.table.value.phase === 'finished';
  useEffect(() => (over ? undefined : bindKeys({ pause: ['Escape'] }, { pressed: pause }).stop), [over]);
  // Under a result, Start means "play again".
  useEffect(() => (over ? undefined : onPadPress('Start', () => setPaused(!dialogIsOpen()))), [over]);

  return (
    <>
      <PlayFrame
        key={lingering.roundsSeen.value}
        game={game}
        screens={screens}
        live={match.visit}
        lingering={lingering}
        local={match}
        exit={exit}
        pause={pause}
      />
      {paused && <Pause exit={exit} onClose={() => setPaused(false)} />}
    </>
  );
}

export function OfflineScreen(props: OfflineProps): JSX.Element {
  const kit = useKit(props.game);
  return kit ? <OfflineMatch {...props} kit={kit} /> : <Pending what="loading" />;
}
