// What a match does with each command of a player. All have been checked by then.

import type { PlayerCommand } from '#common/match/check-command.ts';
import type { MatchTable } from '#common/match/match-table.ts';
import type { PlayerId } from '#common/match/seating.ts';
import { NO_TEAMS, NOT_SEATED } from '#common/match/table-commands.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { Delivery } from '../people/clients.ts';
import type { Request } from '../people/request.ts';
import type { MatchChannels } from './channels.ts';
import type { Admission } from './load/admission.ts';
import { balanceByRating, mark, teamAudience } from './team-commands.ts';

/** These answer for themselves. */
export const ANSWERED: readonly PlayerCommand['type'][] = ['ping', 'join', 'order', 'chat', 'chat_history'];

export async function obey(
  channels: MatchChannels,
  admission: Admission,
  request: Request<PlayerCommand>,
): Promise<Refusal | undefined> {
  const { player, command } = request;
  const { match } = channels;
  const { table } = match;
  switch (command.type) {
    case 'ping':
      request.answer({ type: 'pong' });
      return undefined;
    case 'join':
      return join(channels, admission, request, command.name, command);
    case 'order':
      match.order(player, command.order, request.refuse, request.confirm);
      return undefined;
    case 'input':
      return match.hold(player, command.input);
    case 'chat': {
      const seat = table.seats.find((taken) => taken.player === player);
      if (seat?.person === undefined) return NOT_SEATED;
      if (command.team && seat.team === undefined) return NO_TEAMS;
      table.acted(player);
      channels.chat.say(
        seat,
        command,
        request,
        command.team ? teamAudience(channels, seat.team ?? 0) : undefined,
      );
      return undefined;
    }
    case 'chat_history':
      channels.chat.recount(request, table.seats.find((taken) => taken.player === player)?.person);
      return undefined;
    case 'mark':
      return mark(channels, player, command);
    case 'shuffle':
    case 'balance': {
      const refusal = table.commands.ownerRefusal(player, command.type) ?? table.commands.teamsRefusal();
      if (refusal) return refusal;
      table.acted(player);
      if (command.type === 'balance') return balanceByRating(channels);
      table.balance(Math.random);
      return undefined;
    }
    case 'watch':
      channels.match.rouse();
      channels.public.sendKeyframe(player);
      return undefined;
    case 'sync':
      if (table.seatOf(player) === undefined) return NOT_SEATED;
      channels.strays.delete(player);
      channels.match.rouse();
      channels.live.sendKeyframe(player);
      return undefined;
    case 'add_bot':
      return addBot(table, admission, player, command);
    case 'fill': {
      let refusal = table.commands.ownerRefusal(player, command.type);
      while (!refusal && table.seats.length < table.options.seats)
        refusal = addBot(table, admission, player, { ...command, type: 'add_bot' });
      return refusal;
    }
    case 'settings':
    case 'vote': {
      const anotherMap = command.map !== undefined && command.map !== table.options.mapId;
      return (
        (anotherMap ? channels.services.load.memoryRefusal() : undefined) ??
        table.commands.run(player, command)
      );
    }
    default:
      return table.commands.run(player, command);
  }
}

function addBot(
  table: MatchTable,
  admission: Admission,
  player: PlayerId,
  command: Extract<PlayerCommand, { type: 'add_bot' }>,
): Refusal | undefined {
  const refusal =
    table.commands.ownerRefusal(player, command.type) ?? table.entryRefusal() ?? admission.admitSeat('bots');
  return refusal ?? table.commands.run(player, command);
}

/** It answers `joined`, but leaves a refusal to the caller. */
export async function join(
  channels: MatchChannels,
  admission: Admission,
  request: Request,
  name: string,
  { feed, stream }: Delivery,
): Promise<Refusal | undefined> {
  const { player } = request;
  const entering = !channels.isSeated(player) && !channels.match.table.entryRefusal();
  const busy = entering ? admission.admitSeat('people') : undefined;
  if (busy) return busy;
  const joined = await channels.seat({ player, name, delivery: { feed, stream } });
  if (!joined.refusal) request.answer(joined.value);
  return joined.refusal;
}
