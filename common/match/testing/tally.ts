// A game for testing the platform, which uses every part of the contract: whoever first scores the
// goal wins, and each player also walks along a line.

import { z } from 'zod';
import type { Game } from '#common/game/contract.ts';
import { rank } from '#common/game/ranking.ts';
import { defaultOptions, type MapFinder } from '#common/match/options.ts';
import { fixed, int, list, struct, variant } from '#common/sync/fields.ts';

type Player = { seat: number; team?: number; score: number; x: number; gone: boolean };

interface TallyTypes {
  map: { seed: number; players: number };
  settings: { goal: number; late: boolean; delay: number };
  state: { players: Player[] };
  view: { players: readonly Omit<Player, 'gone' | 'team'>[] };
  event: { type: 'scored'; seat: number };
  command: { type: 'score'; points: number } | { type: 'explode' };
  input: { move: number };
  mind: { ticks: number };
}

const enlist = (seat: number, team?: number): Player => ({ seat, team, score: 0, x: 0, gone: false });
const generate = (seed: number, players: number) => ({ seed, players });

export const tally: Game<TallyTypes> = {
  id: 'tally',
  seats: { min: 2, max: 4 },
  tickRate: 30,
  ticksPerTurn: 5,
  settings: z.strictObject({
    goal: z.int().min(1).default(10),
    late: z.boolean().default(false),
    delay: z.number().default(0),
  }),
  maps: {
    default: 'wide',
    generators: {
      wide: { name: 'Wide', seats: 4, generate },
      narrow: { name: 'Narrow', seats: 2, generate },
    },
  },
  fields: {
    view: struct({ players: list(struct({ seat: int, score: int, x: fixed(4, 'linear') }), 'seat') }),
    event: variant({ scored: { seat: int } }),
  },
  commands: {
    schemas: {
      score: z.object({ type: z.literal('score'), points: z.int() }),
      explode: z.object({ type: z.literal('explode') }),
    },
    apply({ state }, seat, command, emit) {
      if (command.type === 'explode') throw new Error('boom');
      if (command.points < 0) return { code: 'negative', message: 'points only go up' };
      for (const player of state.players) if (player.seat === seat) player.score += command.points;
      emit({ type: 'scored', seat });
      return undefined;
    },
  },
  steering: {
    schema: z.object({ move: z.number().min(-1).max(1).optional() }),
    fields: struct({ move: fixed(4, 'linear') }),
    rest: () => ({ move: 0 }),
  },
  lateEntry: {
    allowed: ({ late }) => late,
    enter({ state }, seat, _emit, earlier, team) {
      state.players = [
        ...state.players.filter((player) => player.seat !== seat),
        { ...enlist(seat, team), ...earlier },
      ];
    },
    figures: ({ state }, seat) => ({ score: state.players.find((player) => player.seat === seat)?.score }),
    merits: ({ score }) => [Number(score)],
  },
  bots: {
    create: () => ({ ticks: 0 }),
    think: (mind) => ({ commands: ++mind.ticks % 300 === 0 ? [{ type: 'score', points: 1 }] : [] }),
  },
  teams: {
    standing({ state }, team) {
      const left = state.players.filter((player) => player.team === team && !player.gone);
      const score = Math.max(0, ...left.map((player) => player.score));
      return { score, merits: [Number(left.length > 0), score] };
    },
  },
  setup: ({ seats, teams }) => ({ players: seats.map((seat) => enlist(seat, teams?.bySeat[seat])) }),
  step({ state }, inputs) {
    for (const { seat, input } of inputs) {
      for (const player of state.players) if (player.seat === seat) player.x += input.move;
    }
  },
  forfeit({ state }, seat) {
    for (const player of state.players) if (player.seat === seat) player.gone = true;
  },
  view: ({ state }) => ({ players: state.players.map(({ seat, score, x }) => ({ seat, score, x })) }),
  outcome({ state, settings }, timeUp) {
    const left = state.players.filter(({ gone }) => !gone);
    const sides = new Set(left.map(({ seat, team }) => team ?? seat));
    const winner = sides.size === 1 || timeUp ? left[0] : left.find(({ score }) => score >= settings.goal);
    if (!winner && left.length > 0) return null;
    const ranked = rank(state.players, (player) => [
      Number(player === winner),
      Number(!player.gone),
      -player.seat,
    ]);
    const ranking = ranked.map(([{ seat, score }, place]) => ({ seat, place, score }));
    return { winner: winner?.seat ?? null, ranking, ending: 'goal' };
  },
  publicDelay: ({ delay }) => delay,
};

export const tallyMaps: MapFinder = {
  find: (_game, id) => new Map(Object.entries(tally.maps.generators)).get(id),
};
export const tallyOptions = defaultOptions(tally, tallyMaps, 'Test');
