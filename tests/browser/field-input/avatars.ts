// The two games that have an avatar, as far as a test of the hands needs to tell them apart.

import type { Game } from '#common/game/contract.ts';
import type { GameId, Match } from './match.ts';
import { ARMED, STILL_STREET } from './variants.ts';

export interface Avatars {
  readonly players: readonly {
    x: number;
    y: number;
    fired?: number;
    swings?: number;
    cooldown?: number;
    weapon?: string;
  }[];
}

interface ActionGame {
  readonly title: string;
  readonly id: GameId;
  readonly variant: Game;
  /** Toward a greater x, and back. */
  readonly onward: string;
  readonly back: string;
  readonly attack: string;
}

export const ACTION_GAMES: readonly ActionGame[] = [
  { title: 'Fortaleza', id: 'raycast', variant: ARMED, onward: 'KeyW', back: 'KeyS', attack: 'Space' },
  { title: 'Noodle Run', id: 'noodle', variant: STILL_STREET, onward: 'KeyD', back: 'KeyA', attack: 'KeyE' },
];

/** Where Ana is, and all that she has done. */
export function anaIn({ state }: Match<Avatars>): { x: number; y: number; attacks: number; weapon?: string } {
  const [ana] = state.players;
  if (!ana) throw new Error('Ana is not in the round.');
  return { x: ana.x, y: ana.y, attacks: ana.fired ?? ana.swings ?? 0, weapon: ana.weapon };
}
