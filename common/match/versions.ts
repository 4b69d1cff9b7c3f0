// The version of a saved match, and the steps that bring an earlier one up to date. The table and each game
// count their versions apart. A released step is never edited: add another.

import type { Game, Migration } from '#common/game/contract.ts';
import { creatorIn, numberIn } from '../protocol/given-names.ts';
import type { SavedMatch } from './match.ts';
import type { Named, Titled } from './renaming.ts';

interface SeatV1 {
  readonly seat: number;
  readonly name: string;
  readonly player?: string;
  account?: string;
  person?: string | null;
  readonly level?: number;
}

interface MatchV1 {
  readonly table: {
    readonly seats: readonly SeatV1[];
    readonly options: { readonly title: string; matched?: boolean; dealt?: boolean };
    hurried?: boolean;
    readonly phase: {
      readonly result?: { readonly winner: number | null; readonly ranking: readonly SeatV1[] };
    };
  };
  readonly play: { cast?: readonly SeatV1[]; readonly actions: readonly { kind: string; seat: number }[] };
}

/** Gives the id of the person who had that key and that hash of a secret. */
export type PersonFinder = (who: { player: string; account?: string; name: string }) => string;

/** Everyone has a person, in place of the hash of a secret. So has a title, where it names its author. */
function addPeople({ table, play }: MatchV1, personOf: PersonFinder): void {
  const everyone = [...table.seats, ...(play.cast ?? [])];
  for (const who of everyone) {
    if (who.player !== undefined) who.person = personOf({ ...who, player: who.player });
    delete who.account;
  }
  for (const line of table.phase.result?.ranking ?? [])
    line.person = play.cast?.find(({ seat }) => seat === line.seat)?.person ?? null;
  Object.assign(table.options, { titledBy: guessTitler(table.options.title, everyone) });
}

/** For a title of the first release, which did not record who gave it. */
export function guessTitler(title: string, players: readonly Named[]): Titled['titledBy'] {
  if (/^(Main table|Quick match)$/.test(title) || numberIn(title)) return undefined;
  const person = players.find(({ name }) => name === creatorIn(title))?.person ?? null;
  return { person, typed: person === null };
}

/** A round keeps its participants, in place of each seat's latest player. Those who have gone leave anew. */
function addRoundRecord({ table, play }: MatchV1): void {
  const cast = (play.cast ?? []).map(({ seat, name, player, person, level }) => ({
    seat,
    name,
    player,
    person,
    level,
  }));
  const isDue = (kind: string, seat: number): boolean =>
    play.actions.some((action) => action.kind === kind && action.seat === seat);
  const isSeated = ({ seat }: SeatV1): boolean => table.seats.some((taken) => taken.seat === seat);
  const participants = cast
    .filter(({ seat }) => !isDue('enter', seat))
    .map((who) => ({ ...who, stints: [{ seat: who.seat, joined: 0 }] }));
  const actions = cast.flatMap((who) => [
    ...(isDue('enter', who.seat) ? [{ kind: 'enter', who }] : []),
    ...(isSeated(who) ? [] : [{ kind: 'forfeit', who, reason: 'left' }]),
  ]);
  delete play.cast;
  Object.assign(play, { participants, actions });

  const { result } = table.phase;
  if (result) Object.assign(result, { winners: result.winner === null ? [] : [result.winner], rated: true });
}

/** A table has one policy, in place of three flags. */
function addPolicy({ table }: MatchV1): void {
  const kind = table.options.dealt ? 'deal' : table.hurried ? 'queue' : 'open';
  delete table.hurried;
  delete table.options.matched;
  delete table.options.dealt;
  Object.assign(table, { policy: { kind } });
}

/** Each is given the saved match, and the way to find a person. */
const TABLE_MIGRATIONS: readonly Migration[] = [
  (match: MatchV1, personOf: PersonFinder): void => {
    addPeople(match, personOf);
    addRoundRecord(match);
    addPolicy(match);
    Object.assign(match.play, { memories: [] });
    Object.assign(match.table.options, { teams: 0 });
  },
];

export interface Version {
  readonly table: number;
  readonly game: number;
}

export function currentVersion({ migrations = [] }: Game): Version {
  return { table: TABLE_MIGRATIONS.length + 1, game: migrations.length + 1 };
}

export function canMigrate(game: Game, from: Version): boolean {
  const to = currentVersion(game);
  return from.table <= to.table && from.game <= to.game;
}

/** Changes the match in place. Its type is true only afterwards. */
export function migrate(
  game: Game,
  from: Version,
  match: SavedMatch,
  map: unknown,
  personOf: PersonFinder,
): void {
  const apply = (steps: readonly Migration[], saved: object, given: unknown): void => {
    for (const step of steps) step(saved as never, given as never);
  };
  apply(TABLE_MIGRATIONS.slice(from.table - 1), match, personOf);

  const { table, play } = match;
  const minds = play.minds.map(([, mind]) => mind);
  apply(game.migrations?.slice(from.game - 1) ?? [], { state: play.state, minds }, map);
  // Settings are public names, which are only added to, and a new one has a default.
  for (const holder of [play, table.options])
    Object.assign(holder, { settings: game.settings.parse(holder.settings) });
}
