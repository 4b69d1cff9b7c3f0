// The round trip to the room. A replay, or a match in this page, has none to show.

import type { ReadonlySignal } from '@preact/signals';
import type { JSX } from 'preact';
import { text } from '../text/shell.ts';

interface PingProps {
  readonly roundTrip: ReadonlySignal<number | null>;
}

export function Ping({ roundTrip: { value: ms } }: PingProps): JSX.Element | null {
  return ms ? <p class="ping">{text().ping(Math.round(ms))}</p> : null;
}
