// Deals people into tables of one game.

import { randomInt } from 'node:crypto';
import type { Game } from '#common/game/contract.ts';
import { changeOptions, defaultOptions } from '#common/match/options.ts';
import { DealPolicy } from '#common/match/policies/deal.ts';
import type { CheckedAction } from '#common/protocol/console.ts';
import { numberedTitle } from '#common/protocol/given-names.ts';
import { RefusalError, refused } from '#common/protocol/refusals.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { Clients, NamedClient } from '#room/people/clients.ts';
import type { Who } from '#room/people/who.ts';
import type { MatchHandle } from '../../match/handle.ts';
import type { MatchRegistry } from '../../match/registry.ts';
import type { SeatRequest } from '../../match/services.ts';
import { evenShares } from '../queue.ts';
import { byName } from './overview.ts';

type Deal = Extract<CheckedAction, { type: 'deal' }>;

/** A refusal comes before anyone is moved. */
export async function deal(
  who: Who,
  matches: MatchRegistry,
  game: Game,
  order: Deal,
): Promise<MatchAddress[]> {
  const { maps } = matches.services;
  const wanted = { map: order.map, seats: order.size, settings: order.settings };
  const options = changeOptions(game, maps, defaultOptions(game, maps, ''), wanted);
  if (options.refusal) throw new RefusalError(options.refusal);

  const moving = chosen(who, order);
  if (moving.length === 0) throw refused('not_enough_players', 'There is nobody to deal.');
  const sizes = evenShares(moving.length, Math.ceil(moving.length / options.value.seats));
  const full = matches.refusalFor(sizes.length);
  if (full) throw new RefusalError(full);

  const guests = moving.map(guestOf);
  // A person's seat may be held by another of their keys, which has gone silent.
  const leaving = moving.flatMap((client) => [client, ...who.names.twinsOf(client)]);
  await vacate(who.clients, matches, leaving);
  const seats = Math.max(game.seats.min, ...sizes);
  const titles = freeTitles(stayersOf(who.clients, matches, leaving).keys());
  return Promise.all(
    sizes.map(async (size) => {
      const match = matches.create(
        game,
        {
          ...options.value,
          title: titles.next().value,
          seats,
        },
        new DealPolicy(),
      );
      await match.direct({ type: 'deal', guests: guests.splice(0, size), level: order.level });
      if (order.start) await match.direct({ type: 'start' });
      return match.address;
    }),
  );
}

/** One key for each person. Those who have left since the screen listed them are passed over, as is a client that cannot be moved. */
function chosen({ clients, names, people }: Who, { people: ids, shuffle }: Deal): NamedClient[] {
  const wanted = ids && [...new Set(ids.flatMap((id) => people.get(id)?.id ?? []))];
  const everyone = (): NamedClient[] =>
    names.present().flatMap(({ client }) => (clients.isOnline(client) ? client : []));
  const listed = (wanted?.flatMap((id) => names.speakerFor(id) ?? []) ?? everyone().sort(byName)).filter(
    ({ adapted }) => !adapted,
  );
  if (!shuffle) return listed;
  const shuffled: NamedClient[] = [];
  for (const client of listed) shuffled.splice(randomInt(shuffled.length + 1), 0, client);
  return shuffled;
}

/** A client that has never said what it wants is a page if it keeps a sole inbox, as pages do. */
function guestOf({ id, name, delivery, inbox }: NamedClient): SeatRequest {
  return { player: id, name, delivery: delivery ?? { stream: inbox?.sole } };
}

/** Those at each table who are not being dealt. */
function stayersOf(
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
async function vacate(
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

/** "Table 1" and on, without those that will still be in use. */
function* freeTitles(inUse: Iterable<MatchHandle | undefined>): Generator<string, never> {
  const taken = new Set([...inUse].map((match) => match?.listing.title));
  for (let number = 1; ; number++) if (!taken.has(numberedTitle(number))) yield numberedTitle(number);
}
