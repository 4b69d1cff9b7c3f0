// The game's own screen, and what the shell lays over it: countdown, notices, chat, buttons and the result.

import { Armchair } from 'lucide-preact';
import { useEffect } from 'preact/hooks';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import { spacious } from '#web/theme/media.ts';
import { isOnlooker, seatHash } from '../state/route.ts';
import './play-frame.css';
import { LoaderCircle, Pause } from 'lucide-preact';
import type { JSX } from 'preact';
import { useMemo, useRef } from 'preact/hooks';
import type { LocalMatch } from '#common/client/local-match.ts';
import type { Visit } from '#common/client/visit.ts';
import type { PageGame } from '#web/games/contract.ts';
import { ChatOverlay } from '#web/shell/chat/chat-overlay.tsx';
import { HelpButton } from '#web/shell/help/help.tsx';
import { IconButton, LeaveButton, MuteButton } from '#web/shell/parts/buttons.tsx';
import { useTabTitle } from '#web/shell/parts/page.tsx';
import { screenText } from '#web/shell/parts/screen-text.ts';
import type { Screens } from '#web/shell/state/games.ts';
import { HOME_HASH } from '#web/shell/state/route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import type { Lingering } from '#web/shell/table/lingering.ts';
import { text } from '#web/text/shell.ts';
import { Absences } from './absences.tsx';
import { Countdown } from './countdown.tsx';
import { useMashing } from './mashing.ts';
import { type Exit, ResultPanel } from './result-panel.tsx';
import { Resuming } from './resuming.tsx';
import { usePauseClock } from './use-pause-clock.ts';

interface PlayFrameProps {
  readonly game: PageGame;
  readonly screens: Screens | undefined;
  readonly live: Visit;
  readonly lingering: Lingering;
  /** The match, if it runs in this page. */
  readonly local?: LocalMatch;
  readonly exit?: Exit;
  /** For a match that runs in this page. Its button has the place of the chat's. */
  pause?(): void;
}

/** For a watcher of a round that takes latecomers. */
function JoinOffer({ address }: { readonly address: MatchAddress }): JSX.Element | null {
  const { client, navigation } = useShell();
  useEffect(() => {
    client.keepLists(true);
    return () => client.keepLists(false);
  }, [client]);
  const open = client.matches.value.some((listing) => sameMatch(listing, address) && listing.open);
  if (!open || isOnlooker(navigation.route.value)) return null;
  return (
    <a class="button primary play-join" href={seatHash(address)}>
      <Armchair />
      {text().home.join}
    </a>
  );
}

export function PlayFrame({
  game,
  screens,
  live,
  lingering,
  local,
  exit,
  pause,
}: PlayFrameProps): JSX.Element {
  const { client, navigation, lastRound } = useShell();
  const { visit } = lingering;
  const table = visit.table.value;
  const recorded = lastRound.result.value;
  const result = recorded && recorded.id === table.result?.id ? recorded : table.result;
  const over = result !== null;
  const mashing = useMashing(over);
  const clock = usePauseClock(visit);
  // A round counts down again after a pause as after a restart, and only what came before tells which.
  const afterPause = useRef(false);
  afterPause.current = table.paused === true || (afterPause.current && table.resuming);
  useTabTitle(game.text().title);
  // The same element each time, so that nothing the shell draws makes the game draw again.
  const play = useMemo(
    () =>
      screens && (
        <screens.Play
          visit={visit}
          guest={local?.guest}
          now={() => (local ?? clock).now()}
          leave={() => (exit ? location.assign(exit.hash) : navigation.goHome())}
        />
      ),
    [screens, visit, local, clock, exit?.hash, navigation],
  );

  return (
    <main class="play-frame" data-phase={table.phase}>
      <div class="play-stage" inert={over}>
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
          local={local}
          exit={exit}
          locked={mashing}
          moveOn={() => {
            lastRound.putAway();
            lingering.moveOn();
          }}
        />
      ) : table.paused ? null : table.resuming ? (
        <Resuming table={table} afterPause={afterPause.current || local !== undefined} />
      ) : (
        <Absences table={table} viewer={visit.seat} />
      )}
      {!over && visit.seat === null && <JoinOffer address={visit.address} />}
      <div class="play-tools">
        {!local && client.chat.open.value && <ChatOverlay docked={over && spacious.value} />}
        {pause && !over && <IconButton icon={Pause} label={screenText().pause} onClick={pause} />}
        <MuteButton />
        <HelpButton game={game} compact />
        <LeaveButton compact to={exit?.hash ?? HOME_HASH} />
      </div>
    </main>
  );
}
