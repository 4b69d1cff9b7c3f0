// A round's first state, and the order in which things happen in each tick after it.

import { between, createRandom, type Deal, type SeatInput, shuffled } from 'sala/game';
import { slideDoors, useDoor } from './doors.ts';
import { flagAtHome, handleFlags } from './flags.ts';
import { groundOf } from './furnishings.ts';
import { firstDropId, restock, takeItems } from './items.ts';
import { layoutOf } from './layout.ts';
import { admit, revive } from './lives.ts';
import { movePlayer } from './movement.ts';
import { flyRockets, launchRocket } from './rockets.ts';
import { landShot, rememberTargets, type Shot } from './shots.ts';
import { distanceBetween } from './sight.ts';
import { playerAt, type RaycastRound, type RaycastState, type RaycastTypes, type Tell } from './state.ts';
import { FOOTFALL } from './tuning.ts';
import { dealWounds } from './wounds.ts';

export function setup({ map, settings, seats, teams, seed }: Deal<RaycastTypes>): RaycastState {
  const [random, layout] = [createRandom(seed), layoutOf(map)];
  const state: RaycastState = {
    tick: 0,
    random,
    players: [],
    past: [],
    ajar: [],
    unlocked: [],
    taken: [],
    drops: [],
    restock: [],
    rockets: [],
    bodies: [],
    teams: Array.from({ length: teams?.count ?? 0 }, (_, team) => ({ team, score: 0 })),
    sectors: teams ? between(random, 0, 1) : 0,
    flags: settings.mode === 'flag' ? layout.stands.map((_, team) => flagAtHome(layout, team)) : [],
    nextId: firstDropId(map),
  };
  for (const seat of shuffled(state.random, seats))
    admit({ map, settings, state }, seat, teams?.bySeat[seat] ?? null);
  return state;
}

export function step(round: RaycastRound, inputs: readonly SeatInput<RaycastTypes>[], tell: Tell): void {
  const { state } = round;
  state.tick++;
  const shots = inputs.map((input) => steer(round, input, tell)).filter((shot) => shot !== undefined);
  const wounds = [...shots.flatMap((shot) => landShot(round, shot, tell)), ...flyRockets(round, tell)];
  dealWounds(round, wounds, tell);
  slideDoors(round, tell);
  restock(state);
  takeItems(round, tell);
  handleFlags(round, tell);
  revive(round, tell);
  if (round.settings.sight === 'line') tread(state, tell);
  rememberTargets(state);
}

function tread({ players, past, tick }: RaycastState, tell: Tell): void {
  for (const { avatar } of players) {
    if ((tick + avatar.seat) % FOOTFALL.ticks !== 0) continue;
    const then = past[FOOTFALL.ticks - 1]?.find(({ seat }) => seat === avatar.seat);
    if (then?.spawns === avatar.spawns && distanceBetween(then, avatar) >= FOOTFALL.distance)
      tell({ type: 'trod', seat: avatar.seat });
  }
}

/** Applies one input, and gives the shot that it fired, which is judged once everyone has moved. */
function steer(
  round: RaycastRound,
  { seat, input, lag }: SeatInput<RaycastTypes>,
  tell: Tell,
): Shot | undefined {
  const player = playerAt(round.state, seat);
  if (player?.avatar.status !== 'alive') return undefined;
  const { weapon, trigger } = player.avatar;
  player.avatar = movePlayer(groundOf(round), player.avatar, input);
  if (input.use) useDoor(round, player, tell);
  if (player.avatar.trigger.shots === trigger.shots) return undefined;

  const { x, y, angle } = player.avatar;
  if (weapon !== 'rocket_launcher') return { seat, x, y, angle, weapon, lag };
  launchRocket(round.state, player.avatar, tell);
  return undefined;
}
