// What stands beside a player's name: their team's shield, or else their seat's own mark in the game.

import type { JSX } from 'preact';
import { TeamMark } from '#web/hud/team-mark.tsx';
import type { Screens } from '#web/shell/state/games.ts';

interface PlayerMarkProps {
  readonly screens: Screens | undefined;
  readonly player: { readonly seat: number; readonly team?: number | null };
  readonly viewer: number | null;
}

export function PlayerMark({
  screens,
  player: { seat, team },
  viewer,
}: PlayerMarkProps): JSX.Element | undefined {
  if (typeof team === 'number') return <TeamMark team={team} />;
  return screens && <screens.SeatMark seat={seat} viewer={viewer} />;
}
