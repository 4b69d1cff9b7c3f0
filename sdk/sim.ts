// The package's entry `sala/sim`: the games with no server, broker or clock, for training and for search.

import type { Game } from '#common/game/contract.ts';
import { games } from '#common/games/index.ts';
import type { RefusedOrder } from '#common/lockstep/messages.ts';
import { LockstepRound, type LockstepSetup } from '#common/lockstep/round.ts';
import { RefusalError } from '#common/protocol/refusals.ts';
import { BOT_LEVELS, type BotLevel, TEAM_COUNTS } from '#common/protocol/view.ts';
import { OptionChooser } from '#room/maps/chosen-options.ts';
import { SalaError } from './error.ts';
import type { GameId, GameMap, Result, Settings, View } from './games.ts';
import type { Turn } from './turns.ts';

export { SalaError };

export interface SimOptions<G extends GameId> {
  /** By seat: `agent` for one that you play, or a built-in bot's level. By default, an agent and level 1. */
  readonly players?: readonly ('agent' | BotLevel)[];
  /** By seat: each player's team, from 0. */
  readonly teams?: readonly number[];
  /** A shipped map's id, or a YAML file. */
  readonly map?: string;
  readonly settings?: Partial<Settings<G>>;
}

export type SimTurn<G extends GameId> = Omit<Turn<G>, 'notes'>;

export interface SimFrame<G extends GameId> {
  readonly turn: number;
  readonly tick: number;
  /** By seat: what each agent sees, and which of its last orders were refused. Null for a built-in bot. */
  readonly views: readonly ({
    readonly state: View<G>['state'];
    readonly refused: readonly RefusedOrder[];
  } | null)[];
  /** Null until the round is over. */
  readonly result: Result<G> | null;
}

export interface Sim<G extends GameId> {
  readonly game: G;
  readonly ticksPerTurn: number;
  readonly settings: Settings<G>;
  /** Of the round that is being played. */
  readonly map: GameMap<G>;
  /** Begins a round. The seed decides the map, the starts and all that the built-in bots do. */
  reset(seed: number): SimFrame<G>;
  /** Plays one turn. `turns` is by seat, and an agent that it leaves out does nothing new. */
  step(turns?: Readonly<Record<number, SimTurn<G> | null | undefined>>): SimFrame<G>;
  /** Another simulator that stands exactly where this one does, hidden things included. */
  copy(): Sim<G>;
}

type Setup = Omit<LockstepSetup, 'seed'>;

class Simulator<G extends GameId> implements Sim<G> {
  readonly #setup: Setup;
  #round: LockstepRound | undefined;

  constructor(setup: Setup, round?: LockstepRound) {
    this.#setup = setup;
    this.#round = round;
  }

  get game(): G {
    return this.#setup.game.id as G;
  }

  get ticksPerTurn(): number {
    return this.#setup.game.ticksPerTurn;
  }

  get settings(): Settings<G> {
    return this.#setup.options.settings as Settings<G>;
  }

  get map(): GameMap<G> {
    return this.#begun.snapshot.map as GameMap<G>;
  }

  reset(seed: number): SimFrame<G> {
    if (seed !== seed >>> 0)
      throw new SalaError('bad_option', `the seed must be a whole number from 0 to ${2 ** 32 - 1}`);
    this.#round = new LockstepRound({ ...this.#setup, seed });
    return this.#frame(this.#round);
  }

  step(turns: Parameters<Sim<G>['step']>[0] = {}): SimFrame<G> {
    const round = this.#begun;
    if (round.result) throw new SalaError('not_playing', 'the round is over: reset first');
    const { lineup } = this.#setup;
    for (const seat in turns) {
      if (turns[seat] && (!lineup[seat] || lineup[seat].level))
        throw new SalaError('not_seated', `seat ${seat} is no agent's`);
    }
    for (let seat = 0; seat < lineup.length; seat++) {
      const turn = turns[seat];
      if (turn) round.take(seat, turn);
    }
    round.play();
    return this.#frame(round);
  }

  copy(): Sim<G> {
    return new Simulator(this.#setup, this.#round?.copy());
  }

  get #begun(): LockstepRound {
    if (this.#round) return this.#round;
    throw new SalaError('not_playing', 'no round has begun: reset first');
  }

  #frame(round: LockstepRound): SimFrame<G> {
    const views = this.#setup.lineup.map(({ level }, seat) => {
      if (level) return null;
      const { state, refused } = round.view(seat);
      return { state: state as View<G>['state'], refused };
    });
    return { turn: round.turn, tick: round.snapshot.tick, views, result: round.result as Result<G> | null };
  }
}

/** By the list of games that it knows: the shipped ones, or a game of one's own. */
const choosers = new WeakMap<object, Promise<OptionChooser>>();

/** For a game of your own, give its rules in place of an id. It rejects with a `SalaError` that says why those options cannot be played. */
export async function createSim<G extends GameId>(
  which: G | { readonly id: string },
  options: SimOptions<G> = {},
): Promise<Sim<G>> {
  const { players = ['agent', 1], teams, map, settings } = options;
  const lineup = players.map((player, seat) => {
    const level = BOT_LEVELS.find((known) => known === player);
    if (!level && player !== 'agent') throw new SalaError('bad_option', 'a player is "agent", 1, 2 or 3');
    return { name: `${level ? 'Bot' : 'Agent'} ${seat}`, level, team: teams?.[seat] };
  });
  const sides = new Set(teams);
  const count = TEAM_COUNTS.find(
    (known) => known === sides.size && [...Array(known).keys()].every((team) => sides.has(team)),
  );
  if (count === undefined || (teams && teams.length !== players.length))
    throw new SalaError('bad_option', 'teams must give each player one of two to four teams, counted from 0');
  const own = typeof which === 'string' ? undefined : (which as Game);
  const opening = choosers.get(own ?? games) ?? OptionChooser.open(own ? [own] : games);
  choosers.set(own ?? games, opening);
  const chooser = await opening;
  try {
    const game = own ?? chooser.game(`${which}`);
    return new Simulator({
      game,
      lineup,
      options: await chooser.choose(game, { map, settings, seats: lineup.length, teams: count }),
    });
  } catch (error) {
    throw error instanceof RefusalError ? new SalaError(error.code, error.message) : error;
  }
}
