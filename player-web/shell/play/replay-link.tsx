// From a result to its replay, once the server has it.

import { Film, HardDrive } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Result } from '#common/protocol/view.ts';
import { replayHash } from '#web/shell/state/records-route.ts';
import { text } from '#web/text/shell.ts';

export function ReplayLink({ result: { id, saved } }: { readonly result: Result }): JSX.Element | null {
  const words = text().result;
  if (id === undefined) return null;
  if (saved === false) {
    return (
      <p class="notice">
        <HardDrive /> {words.unsaved}
      </p>
    );
  }
  // With an opener, the new tab would be given a copy of this one's key, and would take its seat.
  return (
    <a class="button small" href={replayHash(id)} target="_blank" rel="noopener" title={words.newTab}>
      <Film />
      {words.replay}
    </a>
  );
}
