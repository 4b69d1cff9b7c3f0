// A table's link: the wait for a seat, its refusal, the waiting room or the round.

import type { JSX } from 'preact';
import { useLayoutEffect, useMemo } from 'preact/hooks';
import type { Visit } from '#common/client/visit.ts';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import type { PageGame } from '#web/games/contract.ts';
import { useIdleStocking } from '#web/shell/offline/kits.ts';
import { ForfeitDialog } from '#web/shell/play/forfeit-dialog.tsx';
import { Paused } from '#web/shell/play/paused.tsx';
import { PlayFrame } from '#web/shell/play/play-frame.tsx';
import { findGame, useScreens } from '#web/shell/state/games.ts';
import { seatHash } from '#web/shell/state/route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { SeatRefused, VisitEnded } from '#web/shell/status/no-seat.tsx';
import { Pending } from '#web/shell/status/status-screen.tsx';
import { linger } from './lingering.ts';
import { useTableSounds } from './table-sounds.ts';
import { WaitingRoom } from './waiting-room.tsx';

function AtTable({ game, visit }: { readonly game: PageGame; readonly visit: Visit }): JSX.Element {
  // Loaded from the waiting room on, so that the countdown finds them ready.
  const screens = useScreens(game);
  const lingering = useMemo(() => linger(visit), [visit]);
  useLayoutEffect(() => lingering.follow(), [lingering]);
  useTableSounds(visit);
  useIdleStocking(useMemo(() => [game], [game]));

  if (!lingering.inRound.value) return <WaitingRoom game={game} screens={screens} visit={visit} />;
  return (
    <PlayFrame
      key={lingering.roundsSeen.value}
      game={game}
      screens={screens}
      live={visit}
      lingering={lingering}
    />
  );
}

export function TableScreen({ address }: { readonly address: MatchAddress }): JSX.Element {
  const { client, navigation } = useShell();
  const game = findGame(address.game);
  const refusal = navigation.refusal.value;
  const visit = client.visit.value;
  const ending = client.ending.value;

  function content(): JSX.Element {
    if (refusal) return <SeatRefused address={address} refusal={refusal} />;
    if (ending && sameMatch(ending.address, address)) return <VisitEnded ending={ending} />;
    if (!game || !visit || !sameMatch(visit.address, address)) return <Pending what="seating" />;
    return (
      <>
        <AtTable key={`${seatHash(address)} ${visit.seat}`} game={game} visit={visit} />
        {visit.table.value.paused && <Paused />}
      </>
    );
  }

  return (
    <>
      {content()}
      {navigation.forfeiting.value && <ForfeitDialog />}
    </>
  );
}
