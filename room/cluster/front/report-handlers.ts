// What the front does for a worker's matches. It ignores all that is said of an epoch which is not that worker's.

import type { PlayerId } from '#common/match/seating.ts';
import type { Room } from '../../room.ts';
import { pack } from '../map-payloads.ts';
import { mapsIn, type PlayerRecord, type REPORTS, type Report } from '../messages.ts';
import type { Gives, Handlers } from '../rpc.ts';
import type { RemoteMatch } from './remote-match.ts';

type Services = Omit<Handlers<typeof REPORTS>, 'hello' | 'busy' | 'closed' | 'leave'>;

export function reportHandlers(room: Room, owned: (epoch: number) => RemoteMatch | undefined): Services {
  return {
    status({ epoch, status }) {
      const match = owned(epoch);
      if (match) match.status = status;
    },
    traffic({ heard, refusals }) {
      const { clients } = room;
      for (const player of heard) if (clients.get(player)) clients.heardFrom(player);
      for (const [code, count] of Object.entries(refusals)) clients.countRefusals(code, count);
    },
    inbox({ player, inbox }) {
      const client = room.clients.get(player);
      if (client) client.inbox = inbox;
    },
    refused: ({ player, error, reply }) => room.clients.tell(player, error, reply),
    vet(report) {
      const match = owned(report.epoch);
      return match && vet(room, match, report);
    },
    async admit({ epoch, guest }) {
      const match = owned(epoch);
      const admitted = match && (await room.matches.services.admit(guest, match.address));
      if (admitted && !admitted.refusal) match.inform(guest.player, 'admitted');
      return admitted;
    },
    ratings: async ({ game, holders }) => (await room.matches.services.ratings(game, holders)) ?? null,
    released({ epoch, player, reason }) {
      const match = owned(epoch);
      if (match) room.matches.services.released(player, match.address, reason);
    },
    async keep(entries) {
      for (const entry of entries) owned(entry.epoch)?.checkpoints.keep(entry);
      await room.writeQueue.caughtUp();
      return null;
    },
    chat: ({ epoch, change }) =>
      owned(epoch)
        ?.checkpoints.change(change)
        .then(
          () => true,
          () => false,
        ) ?? false,
  };
}

export function playerRecordOf(
  { names, rulings }: Pick<Room, 'names' | 'rulings'>,
  player: PlayerId,
): PlayerRecord | undefined {
  const kept = names.describe(player);
  return kept && { ...kept, muted: rulings.personOf(kept)?.muted ?? false };
}

/** As the room would have done, had the command come to it. */
function vet(room: Room, match: RemoteMatch, { request }: Report<'vet'>): Gives<typeof REPORTS.vet> {
  const client = room.clients.heardFrom(request.player);
  client.account = request.account ?? client.account;
  room.clients.reach(client, request.inbox);
  room.heard(client);

  const { game } = match;
  const { maps } = room.matches.services;
  return {
    playerRecord: playerRecordOf(room, client.id),
    refusal: room.reader.refusal(client, request.command, match.address),
    maps: mapsIn(game, request.command).flatMap((map) => pack(game, map, maps.find(game.id, map))),
  };
}
