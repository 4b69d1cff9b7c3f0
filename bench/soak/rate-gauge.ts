// Measures a player's update rate over windows that lie wholly within play. The clock closes a window,
// and not a frame, so a server that has stopped sending scores zero.

import type { ScriptedPlayer } from '#cli/load/player.ts';
import type { Game } from '#common/game/contract.ts';
import type { Kind, Scene } from './scene.ts';

export const WINDOW_SECONDS = 5;
/** The protocol's promise to a feed. */
const VIEWS_A_SECOND = 10;
/** Often enough that no countdown, which parts two rounds, can pass unseen. */
const LOOKS_A_SECOND = 4;

/** Gives a function that stops it. */
export function gaugeRate(
  { metronome, tally }: Scene,
  player: ScriptedPlayer,
  kind: Kind,
  game: Game,
): () => void {
  const due = kind === 'page' ? game.tickRate : VIEWS_A_SECOND;
  let opened: { readonly at: number; readonly updates: number } | undefined;
  return metronome.every(LOOKS_A_SECOND, (now) => {
    const { updates, table } = player;
    opened = table?.phase === 'playing' ? (opened ?? { at: now, updates }) : undefined;
    if (!opened || now - opened.at < 1000 * WINDOW_SECONDS) return;
    tally.windows[kind].push((1000 * (updates - opened.updates)) / (now - opened.at) / due);
    opened = { at: now, updates };
  });
}
