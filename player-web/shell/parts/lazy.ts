// A part of the page that is fetched when it is first drawn.

import { useEffect, useState } from 'preact/hooks';

/** Undefined while it loads. A failure is thrown, since only a reload makes a browser fetch it again. */
export function useLazy<Module>(load: () => Promise<Module>, key?: unknown): Module | undefined {
  const [outcome, setOutcome] = useState<{ key: unknown; loaded?: Module; error?: unknown }>();
  useEffect(() => {
    load().then(
      (loaded) => setOutcome({ key, loaded }),
      (error: unknown) => setOutcome({ key, error }),
    );
  }, [key]);
  if (!outcome || outcome.key !== key) return undefined;
  if (!outcome.loaded) throw outcome.error;
  return outcome.loaded;
}
