// The sounds of a table: arrivals, departures, readiness, the countdown and the end.

import { useEffect } from 'preact/hooks';
import { sounds } from '#assets/shell/sounds.ts';
import type { Sound } from '#assets/sound.ts';
import type { Visit } from '#common/client/visit.ts';
import type { Table } from '#common/protocol/view.ts';
import { speaker } from '#web/audio/speaker.ts';

function readyCount({ players }: Table): number {
  return players.filter(({ ready }) => ready).length;
}

function soundOfChange(before: Table, after: Table, own: readonly Visit[]): Sound | undefined {
  if (after.countdown !== null) return after.countdown === before.countdown ? undefined : sounds.count;
  if (after.phase === 'playing') return before.phase === 'countdown' ? sounds.go : undefined;
  if (before.phase === 'playing') {
    return own.some(({ seat }) => seat !== null && after.result?.winners.includes(seat))
      ? sounds.won
      : sounds.over;
  }
  if (after.players.length > before.players.length) return sounds.arrive;
  if (after.players.length < before.players.length) return sounds.depart;
  if (readyCount(after) > readyCount(before)) return sounds.ready;
  return readyCount(after) < readyCount(before) ? sounds.unready : undefined;
}

export function useTableSounds(visit: Visit, guest?: Visit): void {
  useEffect(() => {
    let before = visit.table.peek();
    return visit.table.subscribe((after) => {
      const sound = soundOfChange(before, after, guest ? [visit, guest] : [visit]);
      before = after;
      if (sound) speaker.play(sound);
    });
  }, [visit, guest]);
}
