// The version of a saved match, and the steps that bring an earlier one up to date. The table and each game
// count their versions apart. A released step is never edited: add another.

import type { Game, Migration } from '#common/game/contract.ts';
import type { SavedMatch } from './match.ts';

interface SeatV1 {
  readonly seat: number;
  readonly name: string;
  readonly player?: string;
  readonly account?: string;
  readonly level?: number;
}

interface MatchV1 {
  readonly table: {
    readonly seats: readonly SeatV1[];
    readonly options: { matched?: boolean; dealt?: boolean };
    hurried?: boolean;
    readonly phase: { readonly result?: { readonly winner: number | null } };
  };
  readonly play: { cast?: readonly SeatV1[]; readonly actions: readonly { kind: string; seat: number }[] };
}

/** A round keeps its participants, in place of each seat's latest player. Those who have gone leave anew. */
function addRoundRecord({ table, play }: MatchV1): void {
  const cast = (play.cast ?? []).map(({ seat, name, player, account, level }) => {
    return { seat, name, player, account, level };
  });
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

/** Each is given the saved match. */
const TABLE_MIGRATIONS: readonly Migration[] = [
  (match: MatchV1): void => {
    addRoundRecord(match);
    addPolicy(match);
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
export function migrate(game: Game, from: Version, match: SavedMatch, map: unknown): void {
  const apply = (steps: readonly Migration[], saved: object): void => {
    for (const step of steps) step(saved as never, map as never);
  };
  apply(TABLE_MIGRATIONS.slice(from.table - 1), match);

  const { table, play } = match;
  const minds = play.minds.map(([, mind]) => mind);
  apply(game.migrations?.slice(from.game - 1) ?? [], { state: play.state, minds });
  // Settings are public names, which are only added to, and a new one has a default.
  for (const holder of [play, table.options])
    Object.assign(holder, { settings: game.settings.parse(holder.settings) });
}
