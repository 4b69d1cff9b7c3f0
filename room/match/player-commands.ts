// What a match does with each command of a player. All have been checked by then.

import type { PlayerCommand } from '#common/match/check-command.ts';
import { NOT_SEATED } from '#common/match/match-table.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import type { Delivery } from '../people/clients.ts';
import type { Request } from '../people/request.ts';
import type { MatchChannels } from './channels.ts';
import type { Admission } from './load/admission.ts';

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
      match.order(player, command.order, request.refuse);
      return undefined;
    case 'input':
      return match.hold(player, command.input);
    case 'chat': {
      const seat = table.seats.find((taken) => taken.player === player);
      if (seat?.person === undefined) return NOT_SEATED;
      table.acted(player);
      channels.chat.say(seat, command, request);
      return undefined;
    }
    case 'chat_history':
      channels.chat.recount(request);
      return undefined;
    case 'watch':
      channels.public.sendKeyframe(player);
      return undefined;
    case 'sync':
      if (table.seatOf(player) === undefined) return NOT_SEATED;
      channels.strays.delete(player);
      channels.live.sendKeyframe(player);
      return undefined;
    case 'add_bot': {
      const allowed = table.seatOf(player) === table.view.owner && !table.entryRefusal();
      return (allowed ? admission.admitSeat('bots') : undefined) ?? table.command(player, command);
    }
    case 'settings': {
      const anotherMap = command.map !== undefined && command.map !== table.options.mapId;
      return (
        (anotherMap ? channels.services.load.memoryRefusal() : undefined) ?? table.command(player, command)
      );
    }
    default:
      return table.command(player, command);
  }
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
