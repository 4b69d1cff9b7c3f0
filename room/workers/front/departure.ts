// What a match takes to a worker, and what the front lists for it until the worker has reported.

import { phaseView } from '#common/match/phase.ts';
import { type PlayerId, Seating } from '#common/match/seating.ts';
import type { Host } from '../../hosting/host.ts';
import type { MatchPlan } from '../../hosting/running-match.ts';
import { playersIn, type SavedText } from '../../keeping/kept-match.ts';
import type { Dossier, Order, Standing } from '../messages.ts';
import { pack } from '../parcels.ts';

export interface RemoteParts {
  readonly host: Host;
  dossier(player: PlayerId): Dossier | undefined;
}

export function startOrder(
  { host, dossier }: RemoteParts,
  { game, address, options: { map, ...options }, recovered }: MatchPlan,
  epoch: number,
  saved: SavedText | undefined,
): Order<'start'> {
  const played = recovered?.kept.match.table.options.mapId ?? options.mapId;
  const maps = [
    ...pack(game, options.mapId, map),
    ...(played === options.mapId ? [] : pack(game, played, host.maps.find(game.id, played))),
  ];
  const people = playersIn(recovered?.kept).flatMap((player) => dossier(player) ?? []);
  return { epoch, address, options, maps, people, saved };
}

export function expectedStanding({
  game,
  address,
  options: { map: _map, ...planned },
  recovered,
}: MatchPlan): Standing {
  const table = recovered?.kept.match.table;
  const options = table?.options ?? planned;
  const { phase, resuming } = phaseView(table?.phase ?? { name: 'waiting' }, game.tickRate);
  const row = {
    ...address,
    title: options.title,
    phase,
    seats: options.seats,
    players: new Seating(table?.seats).view(),
    people: 0,
    map: options.mapId,
    open: !table,
    dealt: options.dealt ?? false,
    paused: table?.paused ?? false,
    seconds: 0,
  };
  return { row, underWay: phase === 'playing' || resuming, options };
}
