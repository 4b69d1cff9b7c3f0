// Deals people into tables of one game.

import { randomInt } from 'node:crypto';
import { changeOptions, defaultOptions } from '#common/match/options.ts';
import type { CheckedAction } from '#common/protocol/console.ts';
import { numberedTitle } from '#common/protocol/given-names.ts';
import { type MatchAddress, sameMatch } from '#common/protocol/topics.ts';
import type { Guest } from '../hosting/stage.ts';
import { evenShares } from '../lobby/queue.ts';
import type { NamedPerson } from '../people.ts';
import { byName } from './overview.ts';
import { type ConsoleParts, decline, gameNamed } from './parts.ts';
import { Declined } from './refusal.ts';

type Deal = Extract<CheckedAction, { type: 'deal' }>;

/** A refusal comes before anyone is moved. */
export async function deal(parts: ConsoleParts, order: Deal): Promise<MatchAddress[]> {
  const { maps, matches } = parts;
  const game = gameNamed(parts, order.game);
  const wanted = { map: order.map, seats: order.size, settings: order.settings };
  const options = changeOptions(game, maps, defaultOptions(game, maps, ''), wanted);
  if (options.refusal) decline(options.refusal);

  const people = chosen(parts, order);
  if (people.length === 0) throw new Declined('not_enough_players', 'There is nobody to deal.');
  const sizes = evenShares(people.length, Math.ceil(people.length / options.value.seats));
  const full = matches.refusalFor(sizes.length);
  if (full) decline(full);

  const guests = people.map(guestOf);
  await endDesertedRounds(parts, people);
  const seats = Math.max(game.seats.min, ...sizes);
  const titles = freeTitles(parts, people);
  return Promise.all(
    sizes.map(async (size) => {
      const match = matches.create(game, {
        ...options.value,
        title: titles.next().value,
        seats,
        dealt: true,
      });
      await match.direct({ type: 'deal', guests: guests.splice(0, size), level: order.level });
      if (order.start) await match.direct({ type: 'start' });
      return match.address;
    }),
  );
}

/** Those who have left since the screen listed them are passed over, as is a client that cannot be moved. */
function chosen({ people }: ConsoleParts, { people: handles, shuffle }: Deal): NamedPerson[] {
  const movable = people.named().filter(({ adapted }) => !adapted);
  const byHandle = new Map(movable.map((person) => [person.handle, person]));
  const listed = handles
    ? [...new Set(handles)].flatMap((handle) => byHandle.get(handle) ?? [])
    : movable.filter((person) => people.isOnline(person)).sort(byName);
  if (!shuffle) return listed;
  const shuffled: NamedPerson[] = [];
  for (const person of listed) shuffled.splice(randomInt(shuffled.length + 1), 0, person);
  return shuffled;
}

/** A client that has never said what it wants is a page if it keeps a sole inbox, as pages do. */
function guestOf({ id, account, name, delivery, inbox }: NamedPerson): Guest {
  return { player: id, account, name, delivery: delivery ?? { stream: inbox?.sole } };
}

function losesEveryone(
  { people }: ConsoleParts,
  moving: readonly NamedPerson[],
): (address: MatchAddress) => boolean {
  const leaving = new Set(moving);
  const staying = people.named().filter((person) => !leaving.has(person));
  return (address) => !staying.some(({ seatedAt }) => sameMatch(seatedAt ?? {}, address));
}

/** Seating is asynchronous. If a tick fell between two moves, the last to be moved would win by forfeit. */
async function endDesertedRounds(parts: ConsoleParts, moving: readonly NamedPerson[]): Promise<void> {
  const deserted = losesEveryone(parts, moving);
  const over = parts.matches.all.filter(({ report, address }) => report.underWay && deserted(address));
  await Promise.all(over.map((match) => match.end('left')));
}

/** "Table 1" and on, without those that will still be in use. */
function* freeTitles(parts: ConsoleParts, moving: readonly NamedPerson[]): Generator<string, never> {
  const deserted = losesEveryone(parts, moving);
  const taken = new Set(
    parts.matches.all.flatMap(({ address, listing }) => (deserted(address) ? [] : listing.title)),
  );
  for (let number = 1; ; number++) if (!taken.has(numberedTitle(number))) yield numberedTitle(number);
}
