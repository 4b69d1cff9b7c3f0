// To the big screen, in a tab of its own that can be dragged to a projector.

import { Tv } from 'lucide-preact';
import type { JSX } from 'preact';
import { TV_HASH } from '#web/shell/state/route.ts';
import { screenText } from './screen-text.ts';

export function TvLink(): JSX.Element {
  // With an opener, the new tab would be given a copy of this one's key.
  return (
    <a class="button" href={TV_HASH} target="_blank" rel="noopener">
      <Tv />
      {screenText().bigScreen}
    </a>
  );
}
