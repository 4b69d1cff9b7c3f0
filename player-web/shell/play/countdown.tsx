// The 3-2-1 over a round that is about to begin.

import './play-frame.css';
import type { JSX } from 'preact';
import { useRef } from 'preact/hooks';
import type { Table } from '#common/protocol/view.ts';
import { text } from '#web/text/shell.ts';

export function Countdown({ table }: { readonly table: Table }): JSX.Element | null {
  // Someone who arrives in the middle of a round is not told to go.
  const sawCountdown = useRef(false);
  sawCountdown.current ||= table.phase === 'countdown';
  if (table.paused) return null;
  if (table.held) {
    return (
      <div class="play-countdown" role="status">
        <p class="panel">{text().play.held}</p>
      </div>
    );
  }
  if (!sawCountdown.current || (table.phase !== 'playing' && table.countdown === null)) return null;
  return (
    <div class="play-countdown" role="timer" aria-live="assertive">
      <span key={table.countdown ?? 'go'}>{table.countdown ?? text().play.go}</span>
    </div>
  );
}
