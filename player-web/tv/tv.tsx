// The big screen: the way in, the standings, and the liveliest match. It needs no name and takes no seat.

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
  const { client } = useShell();
  const [director] = useState(() => new Director(client));
  useLayoutEffect(() => director.run(), [director]);
  const idle = useIdle();
  useWakeLock();
  useTabTitle(screenText().bigScreen);
  const showing = director.showing.value;
  const game = findGame(showing?.visit.address.game);

  return (
    <main class="tv skyline" data-phase={showing?.visit.table.value.phase ?? 'attract'} data-idle={idle}>
      {showing && game ? (
        <>
          <Broadcast key={showing} game={game} showing={showing} idle={idle} />
          <Leaders game={game} />
        </>
      ) : (
        <Attract />
      )}
      <Join />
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
