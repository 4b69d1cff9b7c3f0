// Small drawn scenes with one bot in seat 0, and an idle opponent in seat 1.

import type { BotLevel } from '#common/protocol/view.ts';
import { change, playerAt } from '../state.ts';
import type { PlayerView } from '../view.ts';
import { BotMatch } from './bot-match.ts';

export const [BOT, DUMMY] = [0, 1];

/** The bot stands at the `>`, facing +x, and the opponent at the `?`. */
export function stage(picture: readonly string[], level: BotLevel, seed = 1): BotMatch {
  const rows = picture.map((row) => row.replace(/[>?]/g, '@'));
  const map = { name: 'Stage', width: rows[0]?.length ?? 0, height: rows.length, rows };
  const match = new BotMatch(map, [level, null], seed);
  for (const [seat, mark] of ['>', '?'].entries()) {
    const row = picture.findIndex((line) => line.includes(mark));
    alter(match, seat, {
      x: (picture[row]?.indexOf(mark) ?? 0) + 0.5,
      y: row + 0.5,
      angle: 0,
      shielded: false,
    });
  }
  return match;
}

export function alter({ round }: BotMatch, seat: number, changes: Partial<PlayerView>): void {
  const player = playerAt(round.state, seat);
  if (player) change(player, changes);
}

export function avatar({ round }: BotMatch, seat: number): PlayerView {
  const player = playerAt(round.state, seat);
  if (!player) throw new Error(`Nobody has seat ${seat}.`);
  return player.avatar;
}
