// A game of turns, whose author thinks of no ticks. Sala keeps the turn clock, refuses what is not legal, and moves for
// whoever runs out of time. Underneath it is an ordinary game, which sleeps between moves.

import type { z } from 'zod';
import { type Field, int, list, struct, type ValueOf } from '../sync/fields.ts';
import { project } from '../sync/project.ts';
import type { Emit, Game, GameTypes, Round } from './contract.ts';
import {
  type Attended,
  type Completed,
  type DraftTypes,
  defineGame,
  type GameDraft,
  type Wits,
} from './define-game.ts';
import { createRandom, pick, type Random } from './random.ts';

export const TURN_TICK_RATE = 10;
const TURN_SECONDS = 30;
/** How long a bot, or the stand-in of someone who has left, takes over a move, so that people can follow it. */
const THINKING_TICKS = 10;

const turnFields = struct({ seats: list(int), since: int, endsAt: int });

/** Whose turn it is, and the ticks of the last move and of the clock's end. Sala adds it to the view, as `turn`. */
export type Turn = ValueOf<typeof turnFields>;

interface Clocked extends Partial<Attended> {
  turn: Turn & { tick: number; readonly random: Random };
}

type Shared =
  'id' | 'seats' | 'settings' | 'maps' | 'fields' | 'setup' | 'view' | 'outcome' | 'forfeit' | 'isOut';
type Extra = 'teams' | 'modes' | 'awards' | 'cupRound' | 'migrations';

export interface TurnGameDraft<T extends GameTypes> extends Pick<GameDraft<T>, Shared | Extra> {
  /** A schema for each type of move. */
  readonly moves: Readonly<Record<string, z.ZodType<T['command']>>>;
  /** 30, unless it says otherwise. */
  turnSeconds?(settings: T['settings']): number;
  /** Several may move at once. */
  whoseTurn(state: T['state']): number | readonly number[];
  /** All that a seat may do in its turn, from what that seat sees. There must be something. */
  legalMoves(view: T['view'], seat: number): readonly T['command'][];
  /** It is given only legal moves. */
  play(round: Round<T>, seat: number, move: T['command'], emit: Emit<T>): void;
  /** The view without what is secret from that seat, or from a spectator. Events are never secret. */
  seenBy?(view: T['view'], seat: number | null): T['view'];
  /** Without it, a bot plays any legal move. */
  bot?(view: T['view'], seat: number, wits: Wits): T['command'] | undefined;
}

type WithTurn<T extends DraftTypes> = Omit<T, 'view'> & {
  state: T['state'];
  view: T['view'] & { readonly turn: Turn };
};

export function defineTurnGame<T extends DraftTypes>(
  draft: TurnGameDraft<Completed<T>>,
): Game<Completed<WithTurn<T>>> {
  return clocked(draft as unknown as TurnGameDraft<GameTypes>) as unknown as Game<Completed<WithTurn<T>>>;
}

interface Types extends GameTypes {
  state: Clocked;
  view: { readonly turn: Turn };
}

function clocked(draft: TurnGameDraft<GameTypes>): Game<Completed<Types>> {
  const { moves, turnSeconds, whoseTurn, legalMoves, play, seenBy, bot, view: ownView, ...shared } = draft;
  const { view: own } = draft.fields;
  if (own.kind !== 'struct') throw new TypeError('fields.view must be a struct');
  const whole = (round: Round<GameTypes>): unknown => ownView?.(round) ?? project(own, round.state);
  const movesOf = (round: Round<GameTypes>, seat: number): readonly GameTypes['command'][] =>
    legalMoves(seenBy?.(whole(round), seat) ?? whole(round), seat);
  const through = ({ turn, ...view }: Types['view'], seat: number | null): Types['view'] => ({
    ...(seenBy?.(view, seat) as object),
    turn,
  });

  /** Those who were to move beside `mover` get no more time. */
  function pass({ state, settings }: Round<Types>, mover?: number): void {
    const { turn } = state;
    const seats = [whoseTurn(state)].flat();
    const goesOn = seats.every((seat) => seat !== mover && turn.seats.includes(seat));
    const endsAt = goesOn
      ? turn.endsAt
      : turn.tick + Math.ceil((turnSeconds?.(settings) ?? TURN_SECONDS) * TURN_TICK_RATE);
    state.turn = { ...turn, seats, since: turn.tick, endsAt };
  }

  function make(round: Round<Types>, seat: number, move: GameTypes['command'], emit: Emit<Types>): void {
    play(round, seat, move, emit as Emit<GameTypes>);
    if (draft.outcome(round)) round.state.turn = { ...round.state.turn, seats: [] };
    else pass(round, seat);
  }

  return defineGame<Types>({
    ...(shared as unknown as GameDraft<Completed<Types>>),
    tickRate: TURN_TICK_RATE,
    ticksPerTurn: THINKING_TICKS / 2,
    fields: { ...draft.fields, view: struct({ ...own.fields, turn: turnFields }) as Field<Types['view']> },
    setup(deal) {
      const turn = { seats: [], since: 0, endsAt: 0, tick: 0, random: createRandom(deal.seed + 1) };
      const state = Object.assign(draft.setup(deal) as object, { turn });
      // The waiting room previews a deal that nobody could play.
      if (deal.seats.length >= draft.seats.min) pass({ ...deal, state });
      return state;
    },
    view(round) {
      const { seats, since, endsAt, tick } = round.state.turn;
      // During the countdown it is nobody's turn yet.
      return { ...(whole(round) as object), turn: { seats: tick > 0 ? seats : [], since, endsAt } };
    },
    ...(seenBy && {
      sight: {
        hides: () => true,
        seat: ({ state, events }, seat) => ({ state: through(state, seat), events }),
        spectator: ({ state, events }) => ({ state: through(state, null), events }),
      },
    }),
    commands: {
      schemas: moves,
      apply(round, seat, move, emit) {
        if (!round.state.turn.seats.includes(seat))
          return { code: 'not_your_turn', message: 'It is not your turn.' };
        const legal = movesOf(round, seat).find((one) => isMove(one, move));
        if (!legal) return { code: 'illegal_move', message: 'That move is not allowed now.' };
        make(round, seat, legal, emit);
        return undefined;
      },
    },
    step(round, _inputs, emit) {
      const { state } = round;
      const { seats, since, endsAt, random } = state.turn;
      const tick = ++state.turn.tick;
      for (const seat of seats) {
        const due = state.attendance?.left.includes(seat) ? since + THINKING_TICKS : endsAt;
        if (tick < due || !state.turn.seats.includes(seat)) continue;
        const move = pick(random, movesOf(round, seat));
        if (!move) throw new Error(`it is the turn of seat ${seat}, and legalMoves gives it none`);
        make(round, seat, move, emit);
      }
    },
    sleep: {
      ticks: ({ state: { turn } }) =>
        turn.tick <= turn.since + THINKING_TICKS ? 0 : turn.endsAt - turn.tick - 1,
      skip({ state }, ticks) {
        state.turn.tick += ticks;
      },
    },
    bot({ state: view, tick }, seat, wits) {
      // In lock-step it is asked only every few ticks, and nothing sleeps.
      if (!view.turn.seats.includes(seat) || tick < view.turn.since + THINKING_TICKS) return {};
      const legal = legalMoves(view, seat);
      const move = bot?.(view, seat, wits) ?? pick(wits.random, legal);
      if (move && !legal.some((one) => isMove(one, move)))
        throw new Error(`the bot's move ${JSON.stringify(move)} is not among the legalMoves`);
      return move ? { commands: [move] } : {};
    },
  });
}

function isMove(legal: object, given: object): boolean {
  return Object.entries(legal).every(
    ([name, value]) => JSON.stringify(value) === JSON.stringify((given as Record<string, unknown>)[name]),
  );
}
