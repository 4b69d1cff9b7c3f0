// The seconds left before someone who is not ready loses their seat.

import './ready-deadline.css';
import { Timer } from 'lucide-preact';
import type { JSX } from 'preact';
import type { Visit } from '#common/client/visit.ts';
import { text } from '#web/text/shell.ts';

export function ReadyDeadline({ visit }: { readonly visit: Visit }): JSX.Element | null {
  const { readyWithin, players } = visit.table.value;
  if (readyWithin === null) return null;
  const { hurry, othersHave } = text().queue;
  const own = players.find(({ seat }) => seat === visit.seat);
  const due = own?.ready === false;
  return (
    <p class="room-deadline" role="timer" data-due={due}>
      <Timer /> {due ? hurry(own.readyWithin ?? readyWithin) : othersHave(readyWithin)}
    </p>
  );
}
