// From a result to its replay.

import { Film } from 'lucide-preact';
import type { JSX } from 'preact';
import { replayHash } from '#web/shell/state/records-route.ts';
import { text } from '#web/text/shell.ts';

export function ReplayLink({ id }: { readonly id: string | undefined }): JSX.Element | null {
  const words = text().result;
  if (id === undefined) return null;
  // With an opener, the new tab would be given a copy of this one's key, and would take its seat.
  return (
    <a class="button small" href={replayHash(id)} target="_blank" rel="noopener" title={words.newTab}>
      <Film />
      {words.replay}
    </a>
  );
}
