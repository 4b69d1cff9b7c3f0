// Stands in front of the shell: asks for the password where it is needed, and tells of an upgrade.

import './entry.css';
import { RefreshCw } from 'lucide-preact';
import type { ComponentChildren, JSX } from 'preact';
import { useState } from 'preact/hooks';
import { password } from '#web/shell/state/password.ts';
import { standsAlone } from '#web/shell/state/route.ts';
import { useShell } from '#web/shell/state/shell.ts';
import { PasswordScreen } from './password-screen.tsx';
import { text } from './text.ts';

function UpgradeNotice(): JSX.Element | null {
  const { upgraded, reload, later } = text();
  const [dismissed, setDismissed] = useState(false);
  if (dismissed) return null;
  return (
    <div class="panel upgrade-notice" role="alert">
      <p>{upgraded}</p>
      <button type="button" class="button small primary" onClick={() => location.reload()}>
        <RefreshCw />
        {reload}
      </button>
      <button type="button" class="button small" onClick={() => setDismissed(true)}>
        {later}
      </button>
    </div>
  );
}

export function Door({ children }: { readonly children: ComponentChildren }): JSX.Element {
  const { navigation, outdated } = useShell();
  const route = navigation.route.value;
  const open = password.trouble.value === null || standsAlone(route) || route.to === 'host';
  return (
    <>
      {open ? children : <PasswordScreen />}
      {/* Put off on one screen, it comes back on the next. */}
      {outdated.value && <UpgradeNotice key={route.to} />}
    </>
  );
}
