// The host's screen, or the question that comes before it.

import { LoaderCircle, WifiOff } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useLayoutEffect, useMemo, useState } from 'preact/hooks';
import { Dialog } from '#web/shell/parts/dialog.tsx';
import { Pending, Status } from '#web/shell/status/status-screen.tsx';
import { recall, remember } from '#web/storage/storage.ts';
import { text as shellText } from '#web/text/shell.ts';
import { Board } from './board.tsx';
import { HostLine } from './state/host-line.ts';
import { text } from './text.ts';
import { TokenScreen } from './token-screen.tsx';

const TOKEN = 'hostToken';

function ServerGone(): JSX.Element {
  const { gone } = text();
  return (
    <Dialog title={gone.title}>
      <Status icon={WifiOff} words={gone}>
        <p class="status-retrying">
          <LoaderCircle class="spinning" />
          {shellText().status.retrying}
        </p>
      </Status>
    </Dialog>
  );
}

export function Console({ linkToken }: { readonly linkToken: string | undefined }): JSX.Element {
  // An object, so that the same token can be tried twice.
  const [attempt, setAttempt] = useState({ token: linkToken ?? recall('tab', TOKEN) });
  const line = useMemo(() => (attempt.token ? new HostLine(attempt.token) : null), [attempt]);
  const state = line?.state.value;
  const overview = line?.overview.value;

  useLayoutEffect(() => {
    if (linkToken && linkToken !== attempt.token) setAttempt({ token: linkToken });
  }, [linkToken]);
  useLayoutEffect(() => {
    remember('tab', TOKEN, state === 'refused' ? null : attempt.token);
  }, [attempt, state]);
  useEffect(() => line?.follow(), [line]);

  if (!line || state === 'refused')
    return <TokenScreen wrong={line !== null} onSubmit={(token) => setAttempt({ token })} />;
  return (
    <>
      {overview ? <Board line={line} overview={overview} /> : <Pending what="fetching" />}
      {state === 'gone' && <ServerGone />}
    </>
  );
}
