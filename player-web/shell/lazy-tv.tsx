// The way into the big screen, which is fetched only when someone opens it. Nobody stands by a projector to
// press Reload, so after a failure it does that by itself.

import type { JSX } from 'preact';
import { useEffect, useErrorBoundary } from 'preact/hooks';
import { useLazy } from './parts/lazy.ts';
import { useShell } from './state/shell.ts';
import { Broken, Pending } from './status/status-screen.tsx';

/** Long enough that a fault which comes back is no storm of requests. */
const RELOAD_AFTER_MS = 5000;

function LoadedTv(): JSX.Element {
  const loaded = useLazy(() => import('#web/tv/tv.tsx'));
  return loaded ? <loaded.Tv /> : <Pending what="fetching" />;
}

export function LazyTv(): JSX.Element {
  const [error] = useErrorBoundary((thrown) => reportError(thrown));
  // A reload without the server would leave the browser's own error page on the wall.
  const due = useShell().client.link.value === 'online' && Boolean(error);
  useEffect(() => {
    if (!due) return undefined;
    const timer = setTimeout(() => location.reload(), RELOAD_AFTER_MS);
    return () => clearTimeout(timer);
  }, [due]);
  return error ? <Broken /> : <LoadedTv />;
}
