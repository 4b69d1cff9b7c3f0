// Makes a cup from what the host has asked for. What cannot be played throws a `RefusalError` that names the round.

import { randomBytes, randomInt } from 'node:crypto';
import type { Cup, PlannedRound } from '#common/cup/record.ts';
import type { Game } from '#common/game/contract.ts';
import { shareOut } from '#common/match/dealing.ts';
import { changeOptions, defaultOptions, type MapFinder } from '#common/match/options.ts';
import type { CheckedAction } from '#common/protocol/console.ts';
import { MAX_CUP_PEOPLE } from '#common/protocol/limits.ts';
import { RefusalError, refused } from '#common/protocol/refusals.ts';
import type { MatchServices } from '../../match/services.ts';
import type { Who } from '../../people/who.ts';
import { findPerson } from '../host/class-list.ts';
import { byLot, chosen } from '../host/deal.ts';

export type CupOrder = Extract<CheckedAction, { type: 'cup' }>;

/** `size` is still in people. */
type CheckedRound = PlannedRound & { readonly mostSeats: number };

export async function newCup(
  order: CupOrder,
  games: readonly Game[],
  who: Who,
  { maps, ratings }: Pick<MatchServices, 'maps' | 'ratings'>,
): Promise<Cup> {
  const { title, format, playOn, level } = order;
  const rounds = order.rounds.map((_, at) => checkRound(order, at, games, maps));
  const fixed = rounds.every(({ teams }) => teams > 0);
  if (!fixed && (order.teams || (format !== 'points' && rounds.some(({ teams }) => teams > 0))))
    throw refused('bad_message', 'rounds: in a cup of fixed teams, every round needs teams.');

  const idsOf = (listed: readonly string[]): string[] => listed.map((id) => findPerson(who.people, id).id);
  const present = (): string[] => chosen(who, { shuffle: false }).map(({ person }) => person);
  const people = order.teams
    ? idsOf(order.teams.flat())
    : [...new Set(order.people ? idsOf(order.people) : present())];
  if (people.length > MAX_CUP_PEOPLE)
    throw refused('bad_message', `A cup takes ${MAX_CUP_PEOPLE} people at most.`);
  if (new Set(people).size < people.length) throw refused('bad_message', 'teams: someone is listed twice.');
  if (people.length < 2 || order.teams?.length === 1)
    throw refused('not_enough_players', 'A cup needs two entrants.');

  const wanted = fixed ? Math.min(...rounds.map(({ size, teams }) => Math.floor(size / teams))) : 1;
  const inOrder = order.seeding === 'listed' ? people : byLot(people);
  const entrants =
    order.teams?.map(idsOf) ?? shareOut(inOrder, Math.max(2, Math.ceil(people.length / wanted)));
  const teamSize = fixed ? Math.max(order.teams ? 0 : wanted, ...entrants.map(({ length }) => length)) : 0;
  const tight = rounds.findIndex(({ teams, mostSeats }) => teams * teamSize > mostSeats);
  if (tight >= 0)
    throw refused('bad_message', `Round ${tight + 1}: its map is too small for teams of ${teamSize}.`);

  const shown = order.seeding === 'rating' ? await ratings(rounds[0]?.game ?? '', people) : undefined;
  const ratingOf = new Map(people.map((person, at) => [person, shown?.[at] ?? 0]));
  const strength = (team: readonly string[]): number =>
    team.reduce((sum, person) => sum + (ratingOf.get(person) ?? 0), 0) / team.length;
  const seeded =
    order.seeding === 'listed' ? entrants : byLot(entrants).sort((a, b) => strength(b) - strength(a));
  return {
    id: randomBytes(6).toString('hex'),
    title,
    format,
    league: order.league ?? null,
    plan: rounds.map(({ mostSeats: _mostSeats, ...round }) =>
      fixed ? { ...round, size: round.teams } : round,
    ),
    teamSize,
    playOn,
    auto: order.auto ?? null,
    level,
    seed: randomInt(2 ** 32),
    entrants: seeded.map((team) => ({ people: team, since: 0 })),
    withdrawn: [],
    rounds: [],
    corrections: [],
    closing: false,
    startedAt: Date.now(),
    endedAt: null,
  };
}

function checkRound(order: CupOrder, at: number, games: readonly Game[], maps: MapFinder): CheckedRound {
  const { game: id, size, ...wishes } = order.rounds[at] ?? { game: '' };
  const game = games.find((one) => one.id === id);
  if (!game)
    throw refused('bad_message', `Round ${at + 1}: the games are ${games.map((one) => one.id).join(', ')}.`);
  const usual = defaultOptions(game, maps, '');
  const { value, refusal } = changeOptions(game, maps, usual, { ...wishes, seats: size });
  if (refusal) {
    const cause = refusal.message.replace(/^seats:/, 'size:');
    throw new RefusalError({ ...refusal, message: `Round ${at + 1}: ${cause}.` });
  }
  const { mapId: map, settings, teams, seats } = value;
  const natural = order.format === 'points' ? (game.cupRound?.size ?? seats) : game.seats.min;
  const mostSeats = Math.min(game.seats.max, value.map.seats);
  return {
    game: game.id,
    map,
    settings,
    teams,
    size: size ?? Math.min(seats, teams > 0 ? 2 * teams : natural),
    mostSeats,
  };
}
