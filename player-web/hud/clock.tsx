// The time that is left in a round. A game's style sheet gives it its look.

import type { JSX } from 'preact';
import { duration } from '#common/protocol/duration.ts';
import { text } from '#web/text/shell.ts';

const URGENT_SECONDS = 30;

export function Clock({
  seconds,
  class: style,
}: {
  readonly seconds: number;
  readonly class: string;
}): JSX.Element {
  return (
    <span class={style} role="timer" aria-label={text().timeLeft} data-urgent={seconds <= URGENT_SECONDS}>
      {duration(seconds)}
    </span>
  );
}
