// Takes people from wherever they are, for the seats that a deal or a cup gives them.

import type { MatchHandle } from '../match/handle.ts';
import type { MatchRegistry } from '../match/registry.ts';
import type { SeatRequest } from '../match/services.ts';
import type { Clients, NamedClient } from '../people/clients.ts';

/** A client that has never said what it wants is a page if it keeps a sole inbox, as pages do. */
export function guestOf({ id, name, person, delivery, inbox }: NamedClient, team?: number): SeatRequest {
  return { player: id, name, person, delivery: delivery ?? { stream: inbox?.sole }, team };
}

/** Those at each table who are not being dealt. */
export function stayersOf(
  clients: Clients,
  matches: MatchRegistry,
  moving: readonly NamedClient[],
): Map<MatchHandle | undefined, NamedClient[]> {
  const leaving = new Set(moving);
  const stayers = new Map<MatchHandle | undefined, NamedClient[]>();
  for (const client of clients.named()) {
    const match = matches.find(client.seatedAt);
    if (match && !leaving.has(client)) stayers.set(match, [...(stayers.get(match) ?? []), client]);
  }
  return stayers;
}

/**
 * Takes people from their rounds before they are seated anew. A round that is left with nobody connected is broken
 * off, or whoever was absent, or the last to be moved, would win it by forfeit.
 */
export async function vacate(
  clients: Clients,
  matches: MatchRegistry,
  moving: readonly NamedClient[],
): Promise<void> {
  const stayers = stayersOf(clients, matches, moving);
  const tables = new Set(moving.flatMap(({ seatedAt }) => matches.find(seatedAt) ?? []));
  const deserted = [...tables].filter((match) => {
    const { underWay, row } = match.report;
    return (underWay || row.dealt) && !stayers.get(match)?.some((client) => clients.isOnline(client));
  });
  for (const match of deserted) {
    for (const absent of stayers.get(match) ?? [])
      absent.owed = { type: 'unseated', ...match.address, reason: 'ended' };
  }
  await Promise.all([
    ...deserted.map((match) => match.end('left')),
    ...moving.map(({ id, seatedAt }) => {
      const match = matches.find(seatedAt);
      return match?.report.underWay && match.direct({ type: 'remove', player: id, reason: 'dealt' });
    }),
  ]);
}
