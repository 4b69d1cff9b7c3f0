// A game's music, which plays for as long as the round does.

import { useEffect } from 'preact/hooks';
import type { Visit } from '#common/client/visit.ts';
import { speaker } from '../audio/speaker.ts';

export function useMusic(
  visit: Visit,
  music: Parameters<typeof speaker.playMusic>[0],
  volume?: number,
): void {
  const playing = visit.table.value.phase === 'playing';
  useEffect(() => (playing ? speaker.playMusic(music, volume) : undefined), [playing]);
}
