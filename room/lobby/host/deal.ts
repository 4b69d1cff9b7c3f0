// Deals people into tables of one game.

import { randomInt } from 'node:crypto';
import type { Game } from '#common/game/contract.ts';
import { createRandom, shuffled } from '#common/game/random.ts';
import { type Split, split, splitKeeping, type Terms } from '#common/match/dealing.ts';
import { changeOptions, defaultOptions } from '#common/match/options.ts';
import { DealPolicy } from '#common/match/policies/deal.ts';
import type { CheckedAction } from '#common/protocol/console.ts';
import { numberedTitle } from '#common/protocol/given-names.ts';
import { RefusalError, refused } from '#common/protocol/refusals.ts';
import type { MatchAddress } from '#common/protocol/topics.ts';
import type { NamedClient } from '#room/people/clients.ts';
import type { Who } from '#room/people/who.ts';
import type { SwitchStore } from '#room/store/switches.ts';
import type { MatchHandle } from '../../match/handle.ts';
import type { MatchRegistry } from '../../match/registry.ts';
import { guestOf, stayersOf, vacate } from '../moving.ts';
import { byName } from './overview.ts';

type Deal = Extract<CheckedAction, { type: 'deal' }>;

/** A refusal comes before anyone is moved. */
export async function deal(
  who: Who,
  matches: MatchRegistry,
  switches: SwitchStore,
  game: Game,
  order: Deal,
): Promise<MatchAddress[]> {
  const { maps } = matches.services;
  const wanted = { map: order.map, seats: order.size, teams: order.teams, settings: order.settings };
  const options = changeOptions(game, maps, defaultOptions(game, maps, ''), wanted);
  if (options.refusal) throw new RefusalError(options.refusal);

  const moving = chosen(who, order);
  if (moving.length === 0) throw refused('not_enough_players', 'There is nobody to deal.');
  const inCup = ({ seatedAt }: NamedClient): boolean => {
    const row = matches.find(seatedAt)?.report.row;
    return row?.cup !== undefined && row.phase !== 'finished';
  };
  if (moving.some(inCup))
    throw refused('cup_running', 'Some of them are playing in the cup. Deal the others, or end it.');
  const { teams, map } = options.value;
  const terms = { fewest: game.seats.min, size: options.value.seats, teams };
  if (order.keepTeams && teams === 0) throw refused('bad_message', 'keepTeams needs teams.');
  const { seats, tables } = order.keepTeams
    ? regroup(who.rulings.dealtTeams, moving, terms)
    : split(moving, terms);
  if (seats > Math.min(game.seats.max, map.seats))
    throw refused(
      'bad_message',
      `Those teams need ${seats} seats at a table, which is more than this map has.`,
    );
  const full = matches.refusalFor(tables.length);
  if (full) throw new RefusalError(full);

  if (teams > 0) {
    const dealtTeams = tables.flat().map((team) => team.map(({ person }) => person));
    // They hold whether or not the disk takes them.
    void switches.set({ dealtTeams }).catch(() => undefined);
  }
  const guestLists = tables.map((groups) =>
    groups.flatMap((group, team) => group.map((client) => guestOf(client, teams > 0 ? team : undefined))),
  );
  // A person's seat may be held by another of their keys, which has gone silent.
  const leaving = moving.flatMap((client) => [client, ...who.names.twinsOf(client)]);
  await vacate(who.clients, matches, leaving);
  const titles = freeTitles(stayersOf(who.clients, matches, leaving).keys());
  return Promise.all(
    guestLists.map(async (guests) => {
      const match = matches.create(
        game,
        {
          ...options.value,
          title: titles.next().value,
          seats,
        },
        new DealPolicy(),
      );
      await match.direct({ type: 'deal', guests, level: order.level });
      if (order.start) await match.direct({ type: 'start' });
      return match.address;
    }),
  );
}

/** One key for each person. Those who have left since the screen listed them are passed over, as is a client that cannot be moved. */
export function chosen(
  { clients, names, people }: Who,
  { people: ids, shuffle }: Pick<Deal, 'people' | 'shuffle'>,
): NamedClient[] {
  const wanted = ids && [...new Set(ids.flatMap((id) => people.get(id)?.id ?? []))];
  const everyone = (): NamedClient[] =>
    names.present().flatMap(({ client }) => (clients.isOnline(client) ? client : []));
  const listed = (wanted?.flatMap((id) => names.speakerFor(id) ?? []) ?? everyone().sort(byName)).filter(
    ({ adapted }) => !adapted,
  );
  return shuffle ? byLot(listed) : listed;
}

export function byLot<T>(items: readonly T[]): T[] {
  return shuffled(createRandom(randomInt(2 ** 32)), items);
}

/** Which team meets which is left to chance. */
function regroup(
  dealtTeams: readonly string[][],
  moving: readonly NamedClient[],
  terms: Terms,
): Split<NamedClient> {
  const teamOf = new Map(dealtTeams.flatMap((ids, team) => ids.map((id) => [id, team])));
  const kept = dealtTeams.map((_, team) => moving.filter(({ person }) => teamOf.get(person) === team));
  return splitKeeping(
    byLot(kept),
    moving.filter(({ person }) => !teamOf.has(person)),
    terms,
  );
}

/** "Table 1" and on, without those that will still be in use. */
function* freeTitles(inUse: Iterable<MatchHandle | undefined>): Generator<string, never> {
  const taken = new Set([...inUse].map((match) => match?.listing.title));
  for (let number = 1; ; number++) if (!taken.has(numberedTitle(number))) yield numberedTitle(number);
}
