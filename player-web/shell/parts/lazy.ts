// A part of the page that is fetched when it is first drawn.

import { useEffect, useState } from 'preact/hooks';

/** Undefined while it loads. A failure is thrown, since only a reload makes a browser fetch it again. */
export function useLazy<Module>(load: () => Promise<Module>): Module | undefined {
  const [outcome, setOutcome] = useState<{ loaded?: Module; error?: unknown }>();
  useEffect(() => {
    load().then(
      (loaded) => setOutcome({ loaded }),
      (error: unknown) => setOutcome({ error }),
    );
  }, []);
  if (outcome && !outcome.loaded) throw outcome.error;
  return outcome?.loaded;
}
