// When a game's offline kit is fetched: at once for its own screens, and otherwise in an idle moment.

import { useEffect, useState } from 'preact/hooks';
import type { PageGame } from '#web/games/contract.ts';
import type { OfflineKit } from '#web/shell/state/offline-shelf.ts';
import { useShell } from '#web/shell/state/shell.ts';

/** Someone who is only passing through is spared the download. */
const SETTLE_MS = 3000;

/** Undefined while it loads. A failure is thrown, since only a reload makes a browser fetch it again. */
export function useKit(game: PageGame): OfflineKit | undefined {
  const { shelf } = useShell();
  const [failure, setFailure] = useState<{ error: unknown }>();
  useEffect(() => {
    shelf.stock(game).catch((error: unknown) => setFailure({ error }));
  }, [shelf, game]);
  if (failure) throw failure.error;
  return shelf.kits.value.get(game);
}

export function useIdleStocking(games: readonly PageGame[]): void {
  const { client, shelf } = useShell();
  const online = client.link.value === 'online';
  useEffect(() => {
    if (!online) return undefined;
    function stock(): void {
      // A game that failed to come is not offered offline, and its own screens report the failure.
      for (const game of games) shelf.stock(game).catch(() => undefined);
    }
    // Safari has no idle callback.
    const timer = setTimeout(() => (window.requestIdleCallback ?? queueMicrotask)(stock), SETTLE_MS);
    return () => clearTimeout(timer);
  }, [online, shelf, games]);
}
