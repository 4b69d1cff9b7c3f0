// The way into the host's screen, which is fetched only when someone opens it.

import type { JSX } from 'preact';
import { useLayoutEffect } from 'preact/hooks';
import { useLazy } from './parts/lazy.ts';
import { HOST_HASH, type Route } from './state/route.ts';
import { Pending } from './status/status-screen.tsx';

export function LazyConsole({ route }: { readonly route: Extract<Route, { to: 'host' }> }): JSX.Element {
  // At once, since the address bar may be on a projector.
  useLayoutEffect(() => {
    if (route.token) history.replaceState(null, '', HOST_HASH);
  }, [route]);
  const loaded = useLazy(() => import('#web/console/console.tsx'));
  return loaded ? <loaded.Console linkToken={route.token} /> : <Pending what="fetching" />;
}
