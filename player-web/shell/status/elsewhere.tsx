// What a tab says when another tab or computer of the same person has the seat, and the way to take it.

import { AppWindow, Play, TimerOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import { useFleeting } from '#web/hud/use-fleeting.ts';
import { text } from '#web/text/shell.ts';
import { findGame } from '../state/games.ts';
import { useShell } from '../state/shell.ts';
import { HomeLink, StatusScreen } from './status-screen.tsx';

const NOTICE_MS = 10_000;

interface ElsewhereProps {
  /** It was taken from this tab. Otherwise this tab has not taken it. */
  readonly moved: boolean;
  /** The table that this tab is at. Undefined for a queue. */
  readonly address?: MatchAddress;
}

export function Elsewhere({ moved, address }: ElsewhereProps): JSX.Element {
  const { client, navigation } = useShell();
  const { elsewhere, replaced, playHere, leaveThere } = text().status;
  const seat = client.account.elsewhere.value ?? undefined;
  return (
    <StatusScreen icon={AppWindow} words={moved ? replaced : elsewhere}>
      <button type="button" class="button primary" onClick={() => navigation.playHere(seat)}>
        <Play fill="currentColor" />
        {playHere}
      </button>
      {seat && !moved && !sameMatch(address ?? {}, seat) && (
        <button type="button" class="button" onClick={() => navigation.playHere()}>
          {leaveThere}
        </button>
      )}
      <HomeLink />
    </StatusScreen>
  );
}

export function ElsewhereBanner(): JSX.Element | null {
  const { client, navigation } = useShell();
  const seat = client.account.elsewhere.value;
  const { seatElsewhere, playHere } = text().status;
  if (!seat) return null;
  return (
    <div class="panel upgrade-notice" role="status">
      <AppWindow />
      <p>{seatElsewhere(findGame(seat.game)?.text().title ?? seat.game)}</p>
      <button type="button" class="button small primary" onClick={() => navigation.playHere(seat)}>
        {playHere}
      </button>
    </div>
  );
}

/** A table that began afresh with its server says that instead. */
export function ReseatNotice(): JSX.Element | null {
  const { client, outage } = useShell();
  if (!useFleeting(client.reseated.value, NOTICE_MS) || outage.value?.reset) return null;
  return (
    <p class="toast" role="status">
      <TimerOff /> {text().status.reseated}
    </p>
  );
}
