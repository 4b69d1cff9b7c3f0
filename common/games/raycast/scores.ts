// What everyone knows of each player. It is the same list for as long as nothing in it changes.

import type { Player, RaycastState } from './state.ts';
import type { ScoreView } from './view.ts';

const lists = new WeakMap<RaycastState, readonly ScoreView[]>();

function isScoreOf(
  score: ScoreView | undefined,
  { avatar: player, captures, defences }: Player,
): score is ScoreView {
  return (
    score?.seat === player.seat &&
    score.team === player.team &&
    score.captures === captures &&
    score.defences === defences &&
    score.status === player.status &&
    score.outAt === player.outAt &&
    score.lives === player.lives &&
    score.kills === player.kills &&
    score.deaths === player.deaths &&
    score.treasure === player.treasure
  );
}

export function scoresOf(state: RaycastState): readonly ScoreView[] {
  const known = lists.get(state) ?? [];
  if (state.players.every((player, at) => isScoreOf(known[at], player))) return known;
  const scores = state.players.map((player, at) => {
    const { seat, team, status, outAt, lives, kills, deaths, treasure } = player.avatar;
    const { captures, defences } = player;
    const before = known[at];
    return isScoreOf(before, player)
      ? before
      : { seat, team, status, outAt, lives, kills, deaths, treasure, captures, defences };
  });
  lists.set(state, scores);
  return scores;
}
