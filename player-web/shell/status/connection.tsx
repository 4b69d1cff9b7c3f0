// What is shown when the connection is lost, or has passed to another tab.

import { AppWindow, LoaderCircle, Power, Users, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { ServerSwitch } from '#web/shell/entry/server-switch.tsx';
import { OfflineLinks } from '#web/shell/offline/offline-links.tsx';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { text } from '#web/text/shell.ts';
import { Status, StatusScreen } from './status-screen.tsx';

const ICONS = { offline: WifiOff, closed: Power, crowded: Users };

/** It lies over the screen, which is then just as it was when the server comes back. */
export function LinkLost({ how }: { readonly how: keyof typeof ICONS }): JSX.Element {
  const { status } = text();
  return (
    <Dialog title={status[how].title}>
      <Status icon={ICONS[how]} words={status[how]}>
        <p class="status-retrying">
          <LoaderCircle class="spinning" />
          {status.retrying}
        </p>
        <OfflineLinks />
        <ServerSwitch />
      </Status>
    </Dialog>
  );
}

export function Replaced(): JSX.Element {
  const { replaced, playHere } = text().status;
  return (
    <StatusScreen icon={AppWindow} words={replaced}>
      <button type="button" class="button primary" onClick={() => location.reload()}>
        {playHere}
      </button>
    </StatusScreen>
  );
}
