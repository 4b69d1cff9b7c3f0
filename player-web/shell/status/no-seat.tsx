// Why the player is not at the table that the link names, and where to go instead.

import {
  Armchair,
  Ban,
  Eye,
  Flag,
  Globe,
  MapPinOff,
  RotateCcw,
  Sparkles,
  Swords,
  TimerOff,
  Unplug,
  Users,
  UserX,
} from 'lucide-preact';
import type { JSX } from 'preact';
import type { Ending } from '#common/client/client.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import { queueHash, watchHash } from '#web/shell/state/route.ts';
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
  upgraded: Sparkles,
  notReady: TimerOff,
  restarted: RotateCcw,
  vanished: Unplug,
  ended: Flag,
  notOffered: Ban,
};
type Cause = keyof typeof ICONS;

const REFUSED: Readonly<Record<string, Cause>> = {
  no_such_match: 'gone',
  match_full: 'full',
  match_started: 'started',
  kicked: 'kicked',
  game_off: 'notOffered',
};
/** Any other ending means that the seat had been given up by the time its player came back. */
const ENDED: Readonly<Record<string, Cause>> = {
  no_such_match: 'gone',
  kicked: 'kicked',
  failed: 'failed',
  upgraded: 'upgraded',
  not_ready: 'notReady',
  ended: 'ended',
  game_off: 'notOffered',
};
const WATCHABLE: readonly Cause[] = ['full', 'started', 'kicked', 'timeout'];

interface NoSeatProps {
  readonly address: MatchAddress;
  readonly cause: Cause;
}

function WayBack({ address, cause }: NoSeatProps): JSX.Element | null {
  const { client, navigation } = useShell();
  const { status } = text();
  if (client.name.value === null || cause === 'ended' || !client.host.offers(address.game)) return null;
  if (cause === 'notReady' && client.ending.value?.matched) {
    return (
      <button
        type="button"
        class="button primary"
        onClick={() => location.replace(queueHash(address.game, client.queuedAs))}
      >
        <Globe />
        {status.queueAgain}
      </button>
    );
  }
  const same = cause === 'timeout' || cause === 'notReady';
  return (
    <button
      type="button"
      class="button primary"
      onClick={() => (same ? navigation.proceed() : navigation.nextTable(address))}
    >
      <Armchair />
      {same ? status.sitAgain : status.nextTable}
    </button>
  );
}

function NoSeat({ address, cause }: NoSeatProps): JSX.Element {
  const { status, watch } = text();
  return (
    <StatusScreen icon={ICONS[cause]} words={status[cause]}>
      <WayBack address={address} cause={cause} />
      {WATCHABLE.includes(cause) && (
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
  const outage = useShell().outage.value;
  const cause = ENDED[ending.reason] ?? 'timeout';
  if (cause === 'gone' && outage && sameMatch(outage.address, ending.address)) {
    return <NoSeat address={ending.address} cause={outage.restarted ? 'restarted' : 'vanished'} />;
  }
  return <NoSeat address={ending.address} cause={cause} />;
}
