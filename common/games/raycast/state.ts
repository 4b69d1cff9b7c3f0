// A round of Fortaleza as plain data. What the view shares is never changed in place, only replaced,
// so a tick's view costs next to nothing and the stream skips whatever is the same object as before.

import { quantise, type Random, type Round } from 'sala/game';
import { copyOf } from './avatar.ts';
import type { BotMind } from './bot-mind.ts';
import { groundOf, itemsOf } from './furnishings.ts';
import type { RaycastMap } from './map.ts';
import { scoresOf } from './scores.ts';
import type { RaycastSettings } from './settings.ts';
import type { Memory } from './surroundings.ts';
import { FLAG, POSITION_STEPS, TICK_RATE } from './tuning.ts';
import type {
  BodyView,
  FlagView,
  ItemView,
  PlayerView,
  RaycastEvent,
  RaycastInput,
  RaycastView,
  RocketView,
} from './view.ts';
import type { Point } from './walk.ts';

export interface RaycastTypes {
  map: RaycastMap;
  settings: RaycastSettings;
  state: RaycastState;
  view: RaycastView;
  event: RaycastEvent;
  command: never;
  input: RaycastInput;
  mind: BotMind;
  memory: Memory;
}

export type RaycastRound = Round<RaycastTypes>;
export type Tell = (event: RaycastEvent) => void;

export interface Player {
  avatar: PlayerView;
  /** The tick in which they last spawned, died or went out. */
  since: number;
  /** The first tick in which a locked door will rattle for them again. */
  rattlesAt: number;
  captures: number;
  defences: number;
}

/** As much of a player as a shot is judged by. A checkpoint holds a dozen for each. */
export type Target = Pick<PlayerView, 'seat' | 'x' | 'y' | 'spawns'>;

export interface RaycastState {
  tick: number;
  readonly random: Random;
  /** In order of seat. */
  players: Player[];
  /** Everyone, in each of the last few ticks. */
  readonly past: (readonly Target[])[];
  /** The doors that are not shut, by their index. The list is replaced whenever one moves. */
  ajar: { readonly door: number; readonly open: number; closesAt: number }[];
  /** The locked doors that have been given a key. */
  unlocked: readonly number[];
  /** The ids of the map's own items that are gone, in rising order. */
  taken: readonly number[];
  /** What the dead have left, in order of id. Their ids come after those of the map's items. */
  drops: readonly ItemView[];
  /** Supplies that have been taken, soonest back first. */
  readonly restock: { readonly id: number; readonly at: number }[];
  /** Finer than the wire has them, since rounding at every tick would bend their flight. */
  rockets: readonly RocketView[];
  bodies: readonly BodyView[];
  /** Empty when everyone plays alone. */
  teams: RaycastView['teams'];
  /** From 0 to 1: where the teams' sectors begin, on a map without spawn points for them. */
  readonly sectors: number;
  flags: readonly FlagView[];
  /** For drops and bodies. */
  nextId: number;
}

export function playerAt({ players }: RaycastState, seat: number): Player | undefined {
  return players.find(({ avatar }) => avatar.seat === seat);
}

export function living({ players }: RaycastState): Player[] {
  return players.filter(({ avatar }) => avatar.status === 'alive');
}

export function change(player: Player, changes: Partial<PlayerView>): void {
  player.avatar = Object.assign(copyOf(player.avatar), changes);
}

export function wirePoint({ x, y }: Point): Point {
  return { x: quantise(x, POSITION_STEPS), y: quantise(y, POSITION_STEPS) };
}

export function addScore(state: RaycastState, team: number | null, points: number): void {
  if (team !== null)
    state.teams = state.teams.map((one) => (one.team === team ? { team, score: one.score + points } : one));
}

/** The replays of the first release have no `team`. */
export function areAllies(a: Pick<PlayerView, 'team'>, b: Pick<PlayerView, 'team'>): boolean {
  return typeof a.team === 'number' && a.team === b.team;
}

/** The living whom a seat's shots can hurt, that seat included. */
export function hurtBy({ settings, state }: RaycastRound, seat: number): PlayerView[] {
  const shooter = settings.friendlyFire ? undefined : playerAt(state, seat)?.avatar;
  return living(state)
    .map(({ avatar }) => avatar)
    .filter((one) => !shooter || one === shooter || !areAllies(one, shooter));
}

function timeLimitOf({ settings }: RaycastRound): number {
  return Math.round(settings.timeLimit * 60 * TICK_RATE);
}

/** Time is up with the captures level, and the next one wins. */
export function isOvertime(round: RaycastRound): boolean {
  const { flags, teams, tick } = round.state;
  return flags.length > 0 && tick >= timeLimitOf(round) && teams[0]?.score === teams[1]?.score;
}

/** Whether the round has gone on past its time limit. */
export function hasRunOver(round: RaycastRound): boolean {
  return round.state.tick > timeLimitOf(round);
}

export function ticksLeft(round: RaycastRound): number {
  const limit = timeLimitOf(round);
  return Math.max(
    0,
    limit + (isOvertime(round) ? Math.min(limit, FLAG.overtimeTicks) : 0) - round.state.tick,
  );
}

export function viewOf(round: RaycastRound): RaycastView {
  const { players, rockets, bodies, teams, flags } = round.state;
  const overtime = isOvertime(round);
  return {
    players: players.map(({ avatar }) => avatar),
    scores: scoresOf(round.state),
    doors: groundOf(round).doors,
    items: itemsOf(round),
    rockets: rockets.map((rocket) => ({ ...rocket, ...wirePoint(rocket) })),
    bodies,
    teams,
    flags,
    secondsLeft: Math.ceil(ticksLeft(round) / TICK_RATE),
    overtime,
  };
}
