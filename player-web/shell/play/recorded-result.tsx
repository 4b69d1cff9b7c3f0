// A result whose round is no longer on the screen: after a reload or an absence, or when its table has gone.

import type { JSX } from 'preact';
import type { Visit } from '#common/client/visit.ts';
import type { Result } from '#common/protocol/view.ts';
import type { PageGame } from '#web/games/contract.ts';
import { spacious } from '#web/theme/media.ts';
import { ChatOverlay } from '../chat/chat-overlay.tsx';
import { LeaveButton, MuteButton } from '../parts/buttons.tsx';
import { useTabTitle } from '../parts/page.tsx';
import { useScreens } from '../state/games.ts';
import { useShell } from '../state/shell.ts';
import { ResultPanel } from './result-panel.tsx';

interface RecordedResultProps {
  readonly game: PageGame;
  readonly result: Result;
  readonly live?: Visit;
  /** False when the table has gone, and there is nothing to go back to. */
  readonly tableStands: boolean;
}

export function RecordedResult({ game, result, live, tableStands }: RecordedResultProps): JSX.Element {
  const { client, lastRound } = useShell();
  const screens = useScreens(game);
  useTabTitle(game.text().title);
  return (
    <main class="play-frame" data-phase="finished">
      <img class="play-backdrop" src={game.keyArt} alt="" />
      <ResultPanel
        game={game}
        screens={screens}
        live={live}
        result={result}
        moveOn={tableStands ? () => lastRound.putAway() : undefined}
      />
      <div class="play-tools">
        {live && client.chat.open.value && <ChatOverlay docked={spacious.value} />}
        <MuteButton />
        <LeaveButton compact />
      </div>
    </main>
  );
}
