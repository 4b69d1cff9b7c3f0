// All that the host's screen can see of a match and have it do. Both are plain data, so that the match
// need not be in the screen's process.

import type { PlayerId } from '#common/match/seating.ts';
import type { MatchRow } from '#common/protocol/console.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { BotLevel, ChatLine, MatchListing } from '#common/protocol/view.ts';
import type { MatchChannels, SeatRequest } from './channels.ts';
import type { LineMark } from './chat-channel.ts';

export type HostOrder =
  | { readonly type: 'pause' | 'resume' | 'start' }
  /** Seats the guests, and bots of that level in the seats that are left. */
  | { readonly type: 'deal'; readonly guests: readonly SeatRequest[]; readonly level: BotLevel }
  | { readonly type: 'remove'; readonly player: PlayerId; readonly reason: 'removed' | 'dealt' }
  | { readonly type: 'rename'; readonly player: PlayerId; readonly from: string; readonly to: string }
  | { readonly type: 'delete_line'; readonly line: LineMark };

export interface MatchReport {
  readonly row: MatchRow;
  /** Whether a round has begun, and is not over. */
  readonly underWay: boolean;
  readonly chat: readonly ChatLine[];
}

export function listingOf({ match: { table } }: MatchChannels, open: boolean): MatchListing {
  const { game, match, title, phase, seats, players, map, paused } = table.view;
  const taken = {
    players: players.length,
    people: players.filter((one) => one.connected && !one.bot).length,
  };
  return { game, match, title, phase, seats, ...taken, map, open, ...(paused && { paused }) };
}

export function reportOn(channels: MatchChannels, open: boolean): MatchReport {
  const { table, snapshot } = channels.match;
  const { players, dealt = false, paused = false } = table.view;
  const seconds = Math.floor(snapshot.tick / channels.game.tickRate);
  const row = { ...listingOf(channels, open), players, dealt, paused, seconds };
  return { row, underWay: table.playing, chat: channels.chat.lines };
}

export async function follow(channels: MatchChannels, direction: HostOrder): Promise<Refusal | undefined> {
  const { table } = channels.match;
  switch (direction.type) {
    case 'pause':
      return void table.pause();
    case 'resume':
      return void table.resume();
    case 'start':
      return table.startNow();
    case 'deal':
      for (const guest of direction.guests) {
        const joined = await channels.seat(guest);
        if (!joined.refusal) channels.services.tell(guest.player, { ...joined.value, dealt: true });
      }
      return void table.addBots(table.options.seats, direction.level);
    case 'remove':
      return void table.remove(direction.player, direction.reason);
    case 'rename':
      return void channels.match.rename(direction.player, direction.from, direction.to);
    case 'delete_line':
      return channels.chat.delete(direction.line);
  }
}
