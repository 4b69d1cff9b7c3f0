// What a player costs in teams, against the same players each for themselves.

import type { Game } from '#common/game/contract.ts';
import type { MatchOptions } from '#common/match/options.ts';
import type { Play } from '#common/match/play.ts';
import type { Table } from '#common/protocol/view.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { StreamEncoder } from '#common/sync/stream.ts';
import { playRound } from './rounds.ts';

/** It travels only in the keyframe, which is not counted. */
const table = {} as Table;

/** For one player and one tick. */
export interface Cost {
  readonly micros: number;
  readonly bytes: number;
}

/** The rules, the bots, each seat's sight, and the frames of the replay and of each audience. */
function measure(game: Game, options: MatchOptions, seed: number): Cost & { readonly ticks: number } {
  const encoders: StreamEncoder[] = [];
  let [bytes, ticks] = [0, 0];
  const send = (play: Play): void => {
    const { outlooks, round, tick } = play;
    const audiences = outlooks.hides
      ? Array.from({ length: options.seats }, (_, seat) => outlooks.seenBy(seat))
      : [];
    const sizes = [outlooks.whole, ...audiences].map(({ state, events }, at) => {
      const snapshot: Snapshot = { table, map: round.map, round: 1, tick, state, events, acks: [] };
      encoders[at] ??= new StreamEncoder(game.fields, at, snapshot);
      return encoders[at].encode(snapshot).length;
    });
    const sent = outlooks.hides ? sizes.slice(1) : sizes;
    bytes += sent.reduce((sum, size) => sum + size) / sent.length;
    ticks++;
  };
  const before = process.cpuUsage();
  playRound(game, options, [2], seed, send);
  const { user, system } = process.cpuUsage(before);
  return { micros: (user + system) / options.seats, bytes, ticks };
}

/** Their rounds take turns, so that a machine whose speed drifts favours neither. */
export function compareCosts(game: Game, setups: readonly MatchOptions[], rounds: number): Cost[] {
  const measured = Array.from({ length: rounds }, (_, seed) =>
    setups.map((options) => measure(game, options, seed)),
  );
  return setups.map((_, at) => {
    const total = (figure: keyof Cost | 'ticks'): number =>
      measured.reduce((sum, round) => sum + (round[at]?.[figure] ?? 0), 0);
    return { micros: total('micros') / total('ticks'), bytes: total('bytes') / total('ticks') };
  });
}
