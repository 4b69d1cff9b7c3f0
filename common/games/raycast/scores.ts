// What everyone knows of each player. It is the same list for as long as nothing in it changes.

import type { RaycastState } from './state.ts';
import type { PlayerView, ScoreView } from './view.ts';

const lists = new WeakMap<RaycastState, readonly ScoreView[]>();

function isScoreOf(score: ScoreView | undefined, player: PlayerView): score is ScoreView {
  return (
    score?.seat === player.seat &&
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
  if (state.players.every(({ avatar }, at) => isScoreOf(known[at], avatar))) return known;
  const scores = state.players.map(({ avatar }, at) => {
    const { seat, status, outAt, lives, kills, deaths, treasure } = avatar;
    const before = known[at];
    return isScoreOf(before, avatar) ? before : { seat, status, outAt, lives, kills, deaths, treasure };
  });
  lists.set(state, scores);
  return scores;
}
