// Over a table that the host has paused. As a dialog, it takes the keys and frees a captured mouse.

import './paused.css';
import { Pause } from 'lucide-preact';
import type { JSX } from 'preact';
import { LeaveButton, MuteButton } from '#web/shell/parts/buttons.tsx';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { LanguageSwitch } from '#web/shell/parts/language-switch.tsx';
import { Status } from '#web/shell/status/status-screen.tsx';
import { text } from '#web/text/shell.ts';

export function Paused(): JSX.Element {
  const { paused } = text().host;
  return (
    <Dialog title={paused.title}>
      {/* The focus lands here, or a Space that was meant for the game would press a button. */}
      <div class="paused" tabIndex={-1} autofocus>
        <Status icon={Pause} words={paused}>
          <LanguageSwitch />
          <MuteButton />
          <LeaveButton />
        </Status>
      </div>
    </Dialog>
  );
}
