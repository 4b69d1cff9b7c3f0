// What a match takes to a worker, and what the front lists for it until the worker has reported.

import { phaseView } from '#common/match/phase.ts';
import { restorePolicy } from '#common/match/policies/restore.ts';
import type { Rename } from '#common/match/renaming.ts';
import { type PlayerId, Seating } from '#common/match/seating.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { MatchPlan } from '../../match/handle.ts';
import { playersIn, type SavedText } from '../../match/persistence/checkpoint.ts';
import type { MatchServices } from '../../match/services.ts';
import { pack } from '../map-payloads.ts';
import type { MatchStatus, Order, PlayerRecord } from '../messages.ts';

export interface RemoteParts {
  readonly services: MatchServices;
  playerRecord(player: PlayerId): PlayerRecord | undefined;
  /** The keys of those persons that sit at that match. */
  playersAt(address: MatchAddress, renames: readonly Rename[]): PlayerId[];
}

export function startOrder(
  { services, playerRecord }: RemoteParts,
  { game, address, options: { map, ...options }, policy, recovered }: MatchPlan,
  epoch: number,
  saved: SavedText | undefined,
): Order<'start'> {
  const played = recovered?.kept.match.table.options.mapId ?? options.mapId;
  const maps = [
    ...pack(game, options.mapId, map),
    ...(played === options.mapId ? [] : pack(game, played, services.maps.find(game.id, played))),
  ];
  const clients = playersIn(recovered?.kept).flatMap((player) => playerRecord(player) ?? []);
  return { epoch, address, options, policy: policy?.saved, maps, clients, saved };
}

export function expectedStatus({
  game,
  address,
  options: { map: _map, ...planned },
  policy,
  recovered,
}: MatchPlan): MatchStatus {
  const table = recovered?.kept.match.table;
  const options = table?.options ?? planned;
  const { phase, resuming } = phaseView(table?.phase ?? { name: 'waiting' }, game.tickRate);
  const { dealt = false, cup, ladder } = (table ? restorePolicy(table.policy) : policy)?.view ?? {};
  const row = {
    ...address,
    title: options.title,
    phase,
    seats: options.seats,
    players: new Seating(table?.seats).view(),
    people: 0,
    map: options.mapId,
    open: !table,
    dealt,
    cup,
    ladder,
    paused: table?.paused ?? false,
    seconds: 0,
    marks: [],
  };
  return { row, underWay: phase === 'playing' || resuming, kept: false, options };
}
