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
import { RecordedResult } from '../play/recorded-result.tsx';
import { entrantOf } from '../state/cup-watch.ts';
import { cupHash } from '../state/records-route.ts';
import { isOnlooker } from '../state/route.ts';
import { Elsewhere, ReseatNotice } from '../status/elsewhere.tsx';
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

  const unread = useShell().lastRound.result.value;
  if (!lingering.inRound.value) {
    if (unread) return <RecordedResult game={game} result={unread} live={visit} tableStands />;
    return <WaitingRoom game={game} screens={screens} visit={visit} />;
  }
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

function Redirect({ to }: { readonly to: string }): JSX.Element {
  useLayoutEffect(() => location.replace(to), [to]);
  return <Pending what="fetching" />;
}

export function TableScreen({ address }: { readonly address: MatchAddress }): JSX.Element {
  const { client, navigation, lastRound, cup } = useShell();
  const game = findGame(address.game);
  const refusal = navigation.refusal.value;
  const visit = client.visit.value;
  const ending = client.ending.value;

  function content(): JSX.Element {
    const ended = ending && sameMatch(ending.address, address) ? ending : null;
    const [cause, unread] = [refusal?.code ?? ended?.reason, lastRound.result.value];
    if (cause === 'elsewhere' || cause === 'moved')
      return <Elsewhere moved={cause === 'moved'} address={address} />;
    const running = cup.view.value;
    const entered =
      running &&
      running.phase !== 'finished' &&
      entrantOf(running, client.account.person.value) !== undefined;
    // A table that closes before its first frame has not said that it was the cup's.
    const closed = cause === 'no_such_match' || cause === 'ended';
    const home = ended?.cup ?? (entered && closed ? running.id : undefined);
    if (home && !isOnlooker(navigation.route.value)) return <Redirect to={cupHash(home)} />;
    if (cause && lastRound.looking.value) return <Pending what="fetching" />;
    if (cause && unread && game)
      return <RecordedResult game={game} result={unread} tableStands={cause !== 'no_such_match'} />;
    if (refusal) return <SeatRefused address={address} refusal={refusal} />;
    if (ended) return <VisitEnded ending={ended} />;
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
      <ReseatNotice />
      {navigation.forfeiting.value && <ForfeitDialog />}
    </>
  );
}
