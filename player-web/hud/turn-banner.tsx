// In a game of turns: whose it is, and how long they have.

import './hud.css';
import type { JSX } from 'preact';
import { useEffect, useMemo, useState } from 'preact/hooks';
import { sounds } from '#assets/shell/sounds.ts';
import type { Visit } from '#common/client/visit.ts';
import { TURN_TICK_RATE, type Turn } from '#common/game/define-turn-game.ts';
import { speaker } from '#web/audio/speaker.ts';
import { shownName } from '#web/shell/parts/shown-name.ts';
import { hudText } from './text.ts';

const URGENT_SECONDS = 5;
const REDRAW_MS = 250;

interface TurnBannerProps {
  readonly visit: Visit<{ readonly turn: Turn }>;
  now(): number;
}

export function TurnBanner({ visit, now }: TurnBannerProps): JSX.Element | null {
  const { state, tick, table } = visit.snapshot.value;
  const { seats, endsAt } = state.turn;
  const playing = table.phase === 'playing';
  const own = playing && seats.some((seat) => seat === visit.seat);
  // No tick comes while the game waits, so the page counts on from the last.
  const cameAt = useMemo(now, [tick, playing]);
  const [, redraw] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => redraw((count) => count + 1), REDRAW_MS);
    return () => clearInterval(timer);
  }, []);
  useEffect(() => {
    if (own) speaker.play(sounds.arrive);
  }, [own]);
  if (seats.length === 0) return null;
  const passed = playing && !visit.recorded ? (now() - cameAt) / 1000 : 0;
  const seconds = Math.max(0, Math.ceil((endsAt - tick) / TURN_TICK_RATE - passed));
  const names = table.players.filter(({ seat }) => seats.includes(seat)).map(shownName);
  return (
    <p class="hud-turn" data-own={own}>
      <span role="status" class="clipped">
        {own
          ? hudText().yourTurn
          : [hudText().waitingFor, ' ', <bdi key="names">{names.join(', ') || '…'}</bdi>]}
      </span>
      <b role="timer" data-urgent={seconds <= URGENT_SECONDS}>
        {seconds}
      </b>
    </p>
  );
}
