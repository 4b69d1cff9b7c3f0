// A whole `Game` from the few parts that a simple one needs.

import { z } from 'zod';
import type { BotLevel } from '../protocol/view.ts';
import { type Field, variant } from '../sync/fields.ts';
import { project } from '../sync/project.ts';
import type { BotMove, Game, GameTypes, Outcome, Outlook } from './contract.ts';
import { createRandom, type Random } from './random.ts';
import { rank, soleLeader } from './ranking.ts';

/** The id of the empty map that a game without maps is played on. */
export const PLAIN_MAP = 'plain';
const TICK_RATE = 30;
const BOT_TURNS_A_SECOND = 10;

/** The types of a game, of which it names only those that it has. */
export interface DraftTypes extends Partial<GameTypes> {
  state: object;
  view: object;
}

/** What a simple bot knows of itself. */
export interface Wits {
  readonly level: BotLevel;
  readonly random: Random;
}

type Or<T, Name extends keyof GameTypes, Otherwise> = (Name extends keyof T ? T[Name] : Otherwise) &
  GameTypes[Name];

export type Completed<T extends DraftTypes> = {
  map: Or<T, 'map', object>;
  settings: Or<T, 'settings', object>;
  state: T['state'];
  view: T['view'];
  event: Or<T, 'event', never>;
  command: Or<T, 'command', never>;
  input: Or<T, 'input', never>;
  mind: Or<T, 'mind', Wits>;
  memory?: Or<T, 'memory', unknown>;
};

type Defaulted = 'tickRate' | 'ticksPerTurn' | 'settings' | 'maps' | 'bots' | 'view' | 'forfeit';

export interface GameDraft<T extends GameTypes>
  extends Omit<Game<T>, Defaulted | 'fields'>,
    Partial<Pick<Game<T>, Defaulted>> {
  readonly fields: { readonly view: Field<T['view']>; readonly event?: Field<T['event']> };
  /** In place of `bots`, for one that remembers nothing. With neither, a bot does nothing. */
  bot?(outlook: Outlook<T>, seat: number, wits: Wits): BotMove<T>;
}

/** Added to the state of a game that has no `forfeit` of its own. */
export interface Attended {
  /** `left` is in the order of leaving. */
  attendance: { sides: [seat: number, side: number][]; left: number[] };
}

export function defineGame<T extends DraftTypes>(draft: GameDraft<Completed<T>>): Game<Completed<T>> {
  return complete(draft as unknown as GameDraft<GameTypes>) as unknown as Game<Completed<T>>;
}

function complete({ bot, fields, tickRate = TICK_RATE, ...draft }: GameDraft<GameTypes>): Game {
  const map = { name: '–', seats: draft.seats.max, generate: () => ({}) };
  return {
    tickRate,
    ticksPerTurn: Math.ceil(tickRate / BOT_TURNS_A_SECOND),
    settings: z.strictObject({}),
    maps: { default: PLAIN_MAP, generators: { [PLAIN_MAP]: map } },
    fields: { event: variant({}), ...fields },
    view: ({ state }) => project(fields.view, state),
    bots: {
      create: (level, seed): Wits => ({ level, random: createRandom(seed) }),
      think: (wits, outlook, seat) => bot?.(outlook, seat, wits as Wits) ?? {},
    },
    ...draft,
    ...(draft.forfeit ? { forfeit: draft.forfeit } : withLeaversLast(draft)),
  };
}

/** A leaver's pieces stay where they are. The round ends when one side is left. */
function withLeaversLast({
  setup,
  outcome,
}: Pick<Game, 'setup' | 'outcome'>): Pick<Game, 'setup' | 'forfeit' | 'outcome'> {
  return {
    setup(deal) {
      const sides = deal.seats.map((seat) => [seat, deal.teams?.bySeat[seat] ?? seat]);
      return Object.assign(setup(deal) as object, { attendance: { sides, left: [] } });
    },
    forfeit({ state }, seat) {
      (state as Attended).attendance.left.push(seat);
    },
    outcome(round, timeUp): Outcome | null {
      const { left, sides } = (round.state as Attended).attendance;
      if (left.length === 0) return outcome(round, timeUp);
      const alone = new Set(sides.flatMap(([seat, side]) => (left.includes(seat) ? [] : side))).size < 2;
      const judged = outcome(round, timeUp || alone);
      if (!judged) return null;
      const ranked = rank(judged.ranking, ({ seat, place }) => [
        left.includes(seat) ? left.indexOf(seat) : left.length,
        -place,
      ]);
      const ranking = ranked.map(([line, place]) => ({ ...line, place }));
      return { winner: soleLeader(ranking), ranking, ending: alone ? 'forfeit' : judged.ending };
    },
  };
}
