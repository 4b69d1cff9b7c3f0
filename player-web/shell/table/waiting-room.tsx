// The table before a round: seats, map, invitation, and the word to start.

import { hasRivals } from '#common/match/teams.ts';
import { teamText } from '#web/text/teams.ts';
import './waiting-room.css';
import { Hourglass, Play, RotateCcw, Settings } from 'lucide-preact';
import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Visit } from '#common/client/visit.ts';
import { MAIN_TABLE } from '#common/protocol/topics.ts';
import type { PageGame } from '#web/games/contract.ts';
import { ChatPanel } from '#web/shell/chat/chat-panel.tsx';
import { HelpButton } from '#web/shell/help/help.tsx';
import { LeaveButton } from '#web/shell/parts/buttons.tsx';
import { Invite } from '#web/shell/parts/invite.tsx';
import { matchTitle } from '#web/shell/parts/match-title.ts';
import { Page } from '#web/shell/parts/page.tsx';
import { RefusalToast } from '#web/shell/parts/refusal-toast.tsx';
import { SettingsDialog } from '#web/shell/setup/setup-dialogs.tsx';
import type { Screens } from '#web/shell/state/games.ts';
import { seatHash } from '#web/shell/state/route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { text } from '#web/text/shell.ts';
import { MapPanel } from './map-panel.tsx';
import { ReadyButton, useMissingPlayers } from './ready-button.tsx';
import { ReadyDeadline } from './ready-deadline.tsx';
import { SeatList } from './seat-list.tsx';
import { ownsTable } from './taken-seat.tsx';

interface WaitingRoomProps {
  readonly game: PageGame;
  readonly screens: Screens | undefined;
  readonly visit: Visit;
}

function OwnerControls({ game, visit }: Omit<WaitingRoomProps, 'screens'>): JSX.Element {
  const [editing, setEditing] = useState(false);
  const missing = useMissingPlayers(visit);
  const { settings, startNow } = text().table;
  return (
    <div class="room-owner">
      <button type="button" class="button" onClick={() => setEditing(true)}>
        <Settings />
        {settings}
      </button>
      <button
        type="button"
        class="button"
        disabled={missing > 0 || !hasRivals(visit.table.value.players)}
        onClick={() => visit.send({ type: 'start' })}
      >
        <Play />
        {startNow}
      </button>
      {editing && <SettingsDialog game={game} visit={visit} onClose={() => setEditing(false)} />}
    </div>
  );
}

function Outlook({ visit }: { readonly visit: Visit }): JSX.Element {
  const missing = useMissingPlayers(visit);
  const { needsPlayers, startsWhenFull, startsSoon, startsWhenReady } = text().table;
  if (visit.table.value.readyWithin !== null) return <ReadyDeadline visit={visit} />;
  const whenReady = missing > 0 ? needsPlayers(missing) : startsWhenReady;
  const { start, players, seats } = visit.table.value;
  const oneSided = missing === 0 && !hasRivals(players);
  const whenFull = players.length < seats ? startsWhenFull : startsSoon;
  return (
    <p class="hint" role="status">
      {oneSided ? teamText().needsRival : start === 'full' ? whenFull : whenReady}
    </p>
  );
}

export function WaitingRoom({ game, screens, visit }: WaitingRoomProps): JSX.Element {
  const outage = useShell().outage.value;
  const table = visit.table.value;
  const tools = (
    <>
      <HelpButton game={game} />
      <LeaveButton />
    </>
  );

  return (
    <Page class="room" title={game.text().title} tools={tools}>
      <header class="room-head">
        <div>
          <p class="caption">
            {game.text().title}
            {table.match !== MAIN_TABLE && <span class="count">{table.match}</span>}
            {visit.seat === null && <span class="tag">{text().table.watching}</span>}
          </p>
          <h1>{table.matched ? text().queue.found : matchTitle(table)}</h1>
        </div>
        {outage?.reset && (
          <p class="notice" role="status">
            <RotateCcw /> {text().table.restarted}
          </p>
        )}
        {ownsTable(visit) && <OwnerControls game={game} visit={visit} />}
      </header>
      <SeatList visit={visit} screens={screens} />
      <div class="room-ready">
        {table.dealt || table.cup ? (
          <p class="panel room-dealt" role="status">
            <Hourglass /> {table.cup ? text().cup.gathering : text().host.starts}
          </p>
        ) : (
          <>
            <ReadyButton visit={visit} />
            <Outlook visit={visit} />
          </>
        )}
      </div>
      <MapPanel game={game} screens={screens} visit={visit} />
      {!table.cup && !table.ladder && <Invite hash={seatHash(visit.address)} />}
      <ChatPanel of="table" />
      <RefusalToast refusal={visit.refusal.value} />
    </Page>
  );
}
