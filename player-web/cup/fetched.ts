// Something that is read once from the server, and again after a lost connection.

import { useEffect, useState } from 'preact/hooks';
import { fetchApi } from '#web/shell/state/directory.ts';
import { useShell } from '#web/shell/state/shell.ts';

/** Undefined while it loads, and null if it cannot be had. With no `path`, nothing is asked. Another `revision` asks again. */
export function useFetched<Answer>(path: string | undefined, revision?: unknown): Answer | null | undefined {
  const online = useShell().client.link.value === 'online';
  const [known, setKnown] = useState<{ readonly path: string; readonly answer: Answer | null }>();
  useEffect(() => {
    if (path === undefined || (!online && known?.path === path)) return;
    fetchApi<Answer>(path).then(
      (answer) => setKnown({ path, answer }),
      () => setKnown({ path, answer: null }),
    );
  }, [path, online, revision]);
  return known && known.path === path ? known.answer : undefined;
}
