// Coming and going: entering a round, dying, coming back, and forfeiting.

import { copyOf } from './avatar.ts';
import { groundOf } from './furnishings.ts';
import { dropBelongings } from './items.ts';
import { chooseSpawn } from './spawn-point.ts';
import { change, living, type Player, playerAt, type RaycastRound, type Tell } from './state.ts';
import { MAX_BODIES, MAX_HEALTH, RESPAWN_TICKS, SHIELD_TICKS, SPAWN_BULLETS } from './tuning.ts';
import type { PlayerView, Tally } from './view.ts';

export const KIT = {
  status: 'alive',
  outAt: null,
  health: MAX_HEALTH,
  bullets: SPAWN_BULLETS,
  weapon: 'pistol',
  chosen: 'pistol',
  weapons: ['knife', 'pistol'],
  key: false,
} as const;

export const CLEAN_TALLY: Tally = { kills: 0, deaths: 0, treasure: 0, fired: 0 };

function slackTrigger(shots: number): PlayerView['trigger'] {
  return { cooldown: 0, burst: 0, spent: false, shots };
}

/** Seats a player, in place of any who had the seat before. */
export function admit(round: RaycastRound, seat: number, tally: Tally = CLEAN_TALLY): void {
  const { state, settings } = round;
  const earlier = playerAt(state, seat);
  const avatar = copyOf({
    seat,
    ...freshStart(round),
    trigger: slackTrigger(0),
    shielded: true,
    lives: settings.lives === 'unlimited' ? null : settings.lives,
    // Counted on from the earlier player's, so that no shot at them can hit this one.
    spawns: (earlier?.avatar.spawns ?? 0) + 1,
    ...tally,
  });
  const others = state.players.filter((player) => player !== earlier);
  state.players = [...others, { avatar, since: state.tick, rattlesAt: 0 }];
  state.players.sort((a, b) => a.avatar.seat - b.avatar.seat);
}

export function die(round: RaycastRound, player: Player): void {
  const { state } = round;
  const { seat, x, y, deaths } = player.avatar;
  const lives = player.avatar.lives === null ? null : player.avatar.lives - 1;
  state.bodies = [...state.bodies, { id: state.nextId++, seat, x, y, fell: state.tick }].slice(-MAX_BODIES);
  leavePlay(round, player, lives === 0 ? 'out' : 'dead');
  change(player, { lives, deaths: deaths + 1 });
}

export function forfeit(round: RaycastRound, seat: number): void {
  const { state } = round;
  const player = playerAt(state, seat);
  // Their kills would be credited to the seat's next player.
  state.rockets = state.rockets.filter((rocket) => rocket.seat !== seat);
  if (!player || player.avatar.status === 'out') return;
  leavePlay(round, player, 'out');
  if (player.avatar.lives !== null) change(player, { lives: 0 });
}

/** Brings back the dead whose time has come, and ends the protection that has run out. */
export function revive(round: RaycastRound, tell: Tell): void {
  const { players, tick } = round.state;
  for (const player of players) {
    const { seat, status, shielded, spawns, trigger } = player.avatar;
    if (shielded && tick - player.since >= SHIELD_TICKS) change(player, { shielded: false });
    if (status !== 'dead' || tick - player.since < RESPAWN_TICKS) continue;
    change(player, {
      ...freshStart(round),
      trigger: slackTrigger(trigger.shots),
      shielded: true,
      spawns: spawns + 1,
    });
    player.since = tick;
    tell({ type: 'spawned', seat });
  }
}

function freshStart(round: RaycastRound): Pick<PlayerView, keyof typeof KIT | 'x' | 'y' | 'angle'> {
  const opponents = living(round.state).map(({ avatar }) => avatar);
  return { ...chooseSpawn(groundOf(round), opponents, round.state.random), ...KIT };
}

function leavePlay(round: RaycastRound, player: Player, status: 'dead' | 'out'): void {
  if (player.avatar.status === 'alive') dropBelongings(round, player.avatar);
  const { tick } = round.state;
  change(player, { status, outAt: status === 'out' ? tick : null, health: 0, key: false, shielded: false });
  player.since = tick;
}
