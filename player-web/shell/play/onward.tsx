// The way on from the result of a table that plays one round: back to its cup, or to the ladder.

import { Trophy } from 'lucide-preact';
import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import { MOVE_ON_MS } from '#common/protocol/limits.ts';
import { text } from '#web/text/shell.ts';
import { cupHash } from '../state/records-route.ts';
import { HOME_HASH } from '../state/route.ts';

/** The table leaves no step in the history, since Back could never return to it. */
export function BackToCup({ cup }: { readonly cup: string }): JSX.Element {
  const [seconds, setSeconds] = useState(MOVE_ON_MS / 1000);
  const leave = (): void => location.replace(cupHash(cup));
  useEffect(() => {
    const timer = setTimeout(() => (seconds > 1 ? setSeconds(seconds - 1) : leave()), 1000);
    return () => clearTimeout(timer);
  }, [seconds]);
  return (
    <button type="button" class="button primary ready-button" onClick={leave}>
      <Trophy />
      {text().cup.back(seconds)}
    </button>
  );
}

export function OnTheLadder(): JSX.Element {
  const { next, leave } = text().queue.ladder;
  return (
    <>
      <p class="notice" role="status">
        {next}
      </p>
      <a class="button" href={HOME_HASH}>
        {leave}
      </a>
    </>
  );
}
