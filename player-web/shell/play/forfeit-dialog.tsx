// Asks before a running round is left, whether by the button, a link or the browser's Back.

import type { JSX } from 'preact';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { useShell } from '#web/shell/state/shell.ts';
import { text } from '#web/text/shell.ts';

export function ForfeitDialog(): JSX.Element {
  const { navigation, cup } = useShell();
  const { leaveTitle, leaveText, staysInCup, stay, forfeit } = text().play;
  return (
    <Dialog title={leaveTitle} onClose={() => navigation.stay()}>
      <p>{leaveText}</p>
      {cup.view.value && cup.view.value.phase !== 'finished' && <p>{staysInCup}</p>}
      <div class="dialog-actions">
        <button type="button" class="button" onClick={() => navigation.proceed()}>
          {forfeit}
        </button>
        <button type="button" class="button primary" autofocus onClick={() => navigation.stay()}>
          {stay}
        </button>
      </div>
    </Dialog>
  );
}
