// Capture the flag. A player takes the other team's flag by touching it, and captures it by bringing it to their own,
// which must be at home. They send their own home by touching it where it was dropped.

import { shuffled } from 'sala/game';
import { groundOf } from './furnishings.ts';
import { type Layout, layoutOf } from './layout.ts';
import { canSee, distanceBetween } from './sight.ts';
import { addScore, living, type Player, type RaycastRound, type Tell } from './state.ts';
import { FLAG } from './tuning.ts';
import type { FlagView, PlayerView, RaycastEvent } from './view.ts';
import { middleOf, type Point } from './walk.ts';

type FlagNews = Extract<RaycastEvent, { type: 'flag' }>['what'];

const NOWHERE = { x: null, y: null, carrier: null, returnsAt: null };

export function flagAtHome({ stands }: Layout, team: number): FlagView {
  const stand = stands[team];
  return { team, status: 'home', ...NOWHERE, ...(stand && middleOf(stand)) };
}

/** Undefined while it is carried. */
export function placeOfFlag({ x, y }: FlagView): Point | undefined {
  return x === null || y === null ? undefined : { x, y };
}

export function handleFlags(round: RaycastRound, tell: Tell): void {
  const { state } = round;
  if (state.flags.length === 0) return;
  for (const { team, returnsAt } of state.flags)
    if (returnsAt !== null && returnsAt <= state.tick) sendHome(round, team, 'returned', null, tell);
  // Shuffled, so that no seat always wins a dead heat.
  for (const player of shuffled(state.random, living(state))) {
    for (const team of state.flags.keys()) {
      const flag = state.flags[team];
      if (flag && touches(round, player.avatar, flag)) touch(round, player, flag, tell);
    }
  }
}

/** Where they stand, if they carry one. */
export function dropFlag(round: RaycastRound, { seat, x, y }: PlayerView, tell: Tell): void {
  const { flags, tick } = round.state;
  const team = flags.find(({ carrier }) => carrier === seat)?.team;
  if (team === undefined) return;
  put(round, { team, status: 'dropped', x, y, carrier: null, returnsAt: tick + FLAG.returnTicks });
  tell({ type: 'flag', what: 'dropped', team, by: seat });
}

/** Whether killing that opponent defends a team's flag. */
export function threatens({ state }: RaycastRound, opponent: PlayerView, team: number | null): boolean {
  const flag = state.flags.find((one) => one.team === team);
  const place = flag && placeOfFlag(flag);
  return place ? distanceBetween(opponent, place) <= FLAG.guarded : flag?.carrier === opponent.seat;
}

function touches(round: RaycastRound, avatar: PlayerView, flag: FlagView): boolean {
  const place = placeOfFlag(flag);
  return (
    place !== undefined &&
    distanceBetween(avatar, place) < FLAG.reach &&
    canSee(groundOf(round), avatar, place)
  );
}

function touch(round: RaycastRound, player: Player, { team, status }: FlagView, tell: Tell): void {
  const { seat } = player.avatar;
  const carried = round.state.flags.find(({ carrier }) => carrier === seat);
  if (team !== player.avatar.team) {
    put(round, { team, status: 'carried', ...NOWHERE, carrier: seat });
    tell({ type: 'flag', what: 'taken', team, by: seat });
  } else if (status === 'dropped') {
    player.defences++;
    sendHome(round, team, 'returned', seat, tell);
  } else if (carried) {
    player.captures++;
    addScore(round.state, team, 1);
    sendHome(round, carried.team, 'captured', seat, tell);
  }
}

function sendHome(round: RaycastRound, team: number, what: FlagNews, by: number | null, tell: Tell): void {
  put(round, flagAtHome(layoutOf(round.map), team));
  tell({ type: 'flag', what, team, by });
}

function put({ state }: RaycastRound, flag: FlagView): void {
  state.flags = state.flags.with(flag.team, flag);
}
