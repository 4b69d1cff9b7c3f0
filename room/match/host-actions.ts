// What the lobby and the host's screen see of a match that runs here, and how it follows the host's orders.

import { Renaming } from '#common/match/renaming.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { DEFAULT_BOT_LEVEL, type MatchListing } from '#common/protocol/view.ts';
import type { MatchChannels } from './channels.ts';
import type { HostOrder, MatchReport } from './handle.ts';
import { balanceByRating } from './team-commands.ts';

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
  const { players, dealt = false, cup, ladder, paused = false } = table.view;
  const seconds = Math.floor(snapshot.tick / channels.game.tickRate);
  const row = {
    ...listingOf(channels, open),
    players,
    dealt,
    cup,
    ladder,
    paused,
    seconds,
    marks: channels.match.marks,
  };
  return { row, underWay: table.playing, kept: table.kept, chat: channels.chat.lines };
}

export async function follow(channels: MatchChannels, order: HostOrder): Promise<Refusal | undefined> {
  const { table } = channels.match;
  switch (order.type) {
    case 'start':
      return table.startNow();
    case 'finish':
      return channels.match.finish();
    case 'delete_line':
      return channels.chat.delete(order.line);
    case 'pause':
      table.pause();
      break;
    case 'resume':
      table.resume();
      break;
    case 'deal':
      for (const guest of order.guests) {
        const joined = await channels.seat(guest);
        if (!joined.refusal) channels.services.tell(guest.player, { ...joined.value, dealt: true });
      }
      if (order.level) table.addBots(table.options.seats, order.level);
      break;
    case 'make_teams':
      table.addBots(table.options.seats, DEFAULT_BOT_LEVEL);
      return balanceByRating(channels);
    case 'remove':
      table.remove(order.player, order.reason);
      break;
    case 'rename':
      channels.rename(new Renaming(order.renames));
  }
  return undefined;
}
