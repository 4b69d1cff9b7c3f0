// The big screen: the way in, the standings and the liveliest match, or else a cup's show. It needs no name and takes no seat.

import { MOVE_ON_MS } from '#common/protocol/limits.ts';
import { useFleeting } from '../hud/use-fleeting.ts';
import { CupShow, CupSidebar } from './cup-show.tsx';
import '#web/shell/parts/toast.css';
import './tv.css';
import { LoaderCircle } from 'lucide-preact';
import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import { LeaveButton, MuteButton } from '#web/shell/parts/buttons.tsx';
import { FullScreenButton } from '#web/shell/parts/full-screen.tsx';
import { LanguageSwitch } from '#web/shell/parts/language-switch.tsx';
import { useTabTitle } from '#web/shell/parts/page.tsx';
import { screenText } from '#web/shell/parts/screen-text.ts';
import { findGame } from '#web/shell/state/games.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { Attract } from './attract.tsx';
import { Broadcast } from './broadcast.tsx';
import { Director } from './director.ts';
import { Join } from './join.tsx';
import { Leaders } from './leaders.tsx';
import { tvText } from './text.ts';
import { useIdle, useWakeLock } from './unattended.ts';

export function Tv(): JSX.Element {
  const { client, cup: watch } = useShell();
  const [director] = useState(() => new Director(client, watch.view));
  useLayoutEffect(() => director.run(), [director]);
  const idle = useIdle();
  useWakeLock();
  useTabTitle(screenText().bigScreen);
  const [cup, status] = [watch.view.value, watch.status.value];
  // The last table's result has its moment before the cup moves on.
  const justEnded = useFleeting(cup?.rounds.filter(({ phase }) => phase === 'finished').length, MOVE_ON_MS);
  const broadcast = director.showing.value;
  const { cup: shownCup, phase } = broadcast?.visit.table.value ?? {};
  const live = cup?.phase === 'playing' ? phase !== 'waiting' : justEnded;
  const showing = !cup || (live && shownCup === cup.id) ? broadcast : null;
  const game = findGame(showing?.visit.address.game);

  return (
    <main class="tv skyline" data-phase={showing ? phase : cup ? 'cup' : 'attract'} data-idle={idle}>
      {showing && game ? (
        <>
          <Broadcast key={showing} game={game} showing={showing} idle={idle} />
          {cup ? <CupSidebar cup={cup} status={status} /> : <Leaders game={game} />}
        </>
      ) : cup ? (
        <CupShow
          key={`${cup.id} ${cup.phase === 'finished' || cup.rounds.length}`}
          cup={cup}
          status={status}
        />
      ) : (
        <Attract />
      )}
      {!cup && <Join />}
      {client.link.value !== 'online' && (
        <p class="toast" role="status">
          <LoaderCircle class="spinning" /> {tvText().reconnecting}
        </p>
      )}
      <div class="tv-tools">
        <FullScreenButton />
        <LanguageSwitch />
        <MuteButton />
        <LeaveButton compact />
      </div>
    </main>
  );
}
