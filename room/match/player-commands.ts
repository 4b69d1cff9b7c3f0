// What a match does with a player's command: it checks it against its schema, and hands it on.

import { NOT_SEATED } from '#common/match/match-table.ts';
import { check, schemaFor } from '#common/protocol/check.ts';
import { type MatchCommand, matchCommands } from '#common/protocol/commands.ts';
import type { Refusal } from '#common/protocol/refusals.ts';
import { commandIn, type Request } from '../people/command-reader.ts';
import type { MatchChannels } from './channels.ts';
import type { Delivery } from './feeds/live-feed.ts';
import type { Admission } from './load/admission.ts';

type Outcome = Refusal | undefined | Promise<Refusal | undefined>;

export function dispatch(channels: MatchChannels, admission: Admission, request: Request): Outcome {
  const { player, type, message } = request;
  const { commands, steering } = channels.game;

  const orderSchema = schemaFor(commands?.schemas, type);
  if (orderSchema) {
    const order = check(orderSchema, message);
    return order.refusal ?? void channels.match.order(player, order.value, request.refuse);
  }
  if (steering && type === 'input') {
    const input = check(steering.schema, message);
    return input.refusal ?? channels.match.hold(player, input.value);
  }
  const gameTypes = [...Object.keys(commands?.schemas ?? {}), ...(steering ? ['input'] : [])];
  const command = commandIn<MatchCommand>(request, matchCommands, gameTypes);
  return command.refusal ?? obey(channels, admission, request, command.value);
}

/** It answers `joined`, but leaves a refusal to the caller. */
export async function join(
  channels: MatchChannels,
  admission: Admission,
  request: Request,
  name: string,
  { feed, stream }: Delivery,
): Promise<Refusal | undefined> {
  const { player, account } = request;
  const { table } = channels.match;
  const entering = table.seatOf(player) === undefined && !table.entryRefusal({ player, account });
  const busy = entering ? admission.admitSeat('people') : undefined;
  if (busy) return busy;
  const joined = await channels.seat({ player, account, name, delivery: { feed, stream } });
  return joined.refusal ?? void request.answer(joined.value);
}

function obey(
  channels: MatchChannels,
  admission: Admission,
  request: Request,
  command: MatchCommand,
): Outcome {
  const { player } = request;
  const { table } = channels.match;
  switch (command.type) {
    case 'ping':
      return void request.answer({ type: 'pong' });
    case 'join':
      return join(channels, admission, request, command.name, command);
    case 'chat': {
      table.acted(player);
      const name = table.seats.find((seat) => seat.player === player)?.name;
      return name ? void channels.chat.say(name, command.text, request) : NOT_SEATED;
    }
    case 'chat_history':
      return void channels.chat.recount(request);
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
