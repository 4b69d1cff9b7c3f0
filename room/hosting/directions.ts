// All that the host's screen can see of a match and have it do. Both are plain data, so that the match
// need not be in the screen's process.

import type { PlayerId } from '#common/match/seating.ts';
import type { MatchRow } from '#common/protocol/console.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { BotLevel, ChatLine, MatchListing } from '#common/protocol/view.ts';
import type { LineMark } from '../chat/channel.ts';
import type { Guest, Stage } from './stage.ts';

export type Direction =
  | { readonly type: 'pause' | 'resume' | 'start' }
  /** Seats the guests, and bots of that level in the seats that are left. */
  | { readonly type: 'deal'; readonly guests: readonly Guest[]; readonly level: BotLevel }
  | { readonly type: 'remove'; readonly player: PlayerId; readonly reason: 'removed' | 'dealt' }
  | { readonly type: 'rename'; readonly player: PlayerId; readonly from: string; readonly to: string }
  | { readonly type: 'delete_line'; readonly line: LineMark };

export interface MatchReport {
  readonly row: MatchRow;
  /** Whether a round has begun, and is not over. */
  readonly underWay: boolean;
  readonly chat: readonly ChatLine[];
}

export function listingOf({ match: { table } }: Stage, open: boolean): MatchListing {
  const { game, match, title, phase, seats, players, map, paused } = table.view;
  const taken = {
    players: players.length,
    people: players.filter((one) => one.connected && !one.bot).length,
  };
  return { game, match, title, phase, seats, ...taken, map, open, ...(paused && { paused }) };
}

export function reportOn(stage: Stage, open: boolean): MatchReport {
  const { table, snapshot } = stage.match;
  const { players, dealt = false, paused = false } = table.view;
  const seconds = Math.floor(snapshot.tick / stage.game.tickRate);
  const row = { ...listingOf(stage, open), players, dealt, paused, seconds };
  return { row, underWay: table.playing, chat: stage.chat.lines };
}

export async function follow(stage: Stage, direction: Direction): Promise<Refusal | undefined> {
  const { table } = stage.match;
  switch (direction.type) {
    case 'pause':
      return void table.pause();
    case 'resume':
      return void table.resume();
    case 'start':
      return table.startNow();
    case 'deal':
      for (const guest of direction.guests) {
        const joined = await stage.seat(guest);
        if (!joined.refusal) stage.host.tell(guest.player, { ...joined.value, dealt: true });
      }
      return void table.addBots(table.options.seats, direction.level);
    case 'remove':
      return void table.remove(direction.player, direction.reason);
    case 'rename':
      return void stage.match.rename(direction.player, direction.from, direction.to);
    case 'delete_line':
      return stage.chat.delete(direction.line);
  }
}
