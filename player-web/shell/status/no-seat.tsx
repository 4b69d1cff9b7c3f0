// Why the player is not at the table that the link names, and where to go instead.

import { Armchair, Eye, MapPinOff, Swords, TimerOff, Unplug, Users, UserX } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Ending } from '#common/client/client.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import { watchHash } from '#web/shell/state/route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { refusalText, text } from '#web/text/shell.ts';
import { HomeLink, StatusScreen } from './status-screen.tsx';

const ICONS = {
  gone: MapPinOff,
  full: Users,
  started: Swords,
  kicked: UserX,
  timeout: TimerOff,
  failed: Unplug,
};
type Cause = keyof typeof ICONS;

const REFUSED: Readonly<Record<string, Cause>> = {
  no_such_match: 'gone',
  match_full: 'full',
  match_started: 'started',
};
/** Any other ending means that the seat had been given up by the time its player came back. */
const ENDED: Readonly<Record<string, Cause>> = { no_such_match: 'gone', kicked: 'kicked', failed: 'failed' };

function NoSeat({ address, cause }: { readonly address: MatchAddress; readonly cause: Cause }): JSX.Element {
  const { client, navigation } = useShell();
  const { status, watch } = text();
  return (
    <StatusScreen icon={ICONS[cause]} words={status[cause]}>
      {cause === 'timeout' ? (
        <button type="button" class="button primary" onClick={() => navigation.proceed()}>
          <Armchair />
          {status.sitAgain}
        </button>
      ) : (
        client.name.value !== null && (
          <button type="button" class="button primary" onClick={() => navigation.nextTable(address)}>
            <Armchair />
            {status.nextTable}
          </button>
        )
      )}
      {cause !== 'gone' && cause !== 'failed' && (
        <a class="button" href={watchHash(address)}>
          <Eye />
          {watch}
        </a>
      )}
      <HomeLink />
    </StatusScreen>
  );
}

export function SeatRefused({
  address,
  refusal,
}: {
  readonly address: MatchAddress;
  readonly refusal: Refusal;
}): JSX.Element {
  const cause = REFUSED[refusal.code];
  if (cause) return <NoSeat address={address} cause={cause} />;
  return (
    <StatusScreen icon={Armchair} words={{ title: text().status.noSeat, text: refusalText(refusal) }}>
      <HomeLink />
    </StatusScreen>
  );
}

export function VisitEnded({ ending }: { readonly ending: Ending }): JSX.Element {
  return <NoSeat address={ending.address} cause={ENDED[ending.reason] ?? 'timeout'} />;
}
