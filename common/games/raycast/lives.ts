// Coming and going: entering a round, dying, coming back, and forfeiting.

import { copyOf } from './avatar.ts';
import { dropFlag } from './flags.ts';
import { groundOf } from './furnishings.ts';
import { dropBelongings } from './items.ts';
import { livesOf } from './settings.ts';
import { chooseSpawn } from './spawn-point.ts';
import { areAllies, change, living, type Player, playerAt, type RaycastRound, type Tell } from './state.ts';
import { spawnsOf } from './team-spawns.ts';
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

export const CLEAN_TALLY: Tally = { kills: 0, deaths: 0, treasure: 0, fired: 0, captures: 0, defences: 0 };

function slackTrigger(shots: number): PlayerView['trigger'] {
  return { cooldown: 0, burst: 0, spent: false, shots };
}

/** Seats a player, in place of any who had the seat before. */
export function admit(round: RaycastRound, seat: number, team: number | null, figures?: Tally): void {
  const { state, settings } = round;
  const { captures, defences, ...tally } = { ...CLEAN_TALLY, ...figures };
  const earlier = playerAt(state, seat);
  const avatar = copyOf({
    seat,
    team,
    ...freshStart(round, team),
    trigger: slackTrigger(0),
    shielded: true,
    lives: livesOf(settings),
    // Counted on from the earlier player's, so that no shot at them can hit this one.
    spawns: (earlier?.avatar.spawns ?? 0) + 1,
    ...tally,
  });
  const others = state.players.filter((player) => player !== earlier);
  state.players = [...others, { avatar, since: state.tick, rattlesAt: 0, captures, defences }];
  state.players.sort((a, b) => a.avatar.seat - b.avatar.seat);
}

export function die(round: RaycastRound, player: Player, tell: Tell): void {
  const { state } = round;
  const { seat, x, y, deaths } = player.avatar;
  const lives = player.avatar.lives === null ? null : player.avatar.lives - 1;
  state.bodies = [...state.bodies, { id: state.nextId++, seat, x, y, fell: state.tick }].slice(-MAX_BODIES);
  leavePlay(round, player, lives === 0 ? 'out' : 'dead', tell);
  change(player, { lives, deaths: deaths + 1 });
}

export function forfeit(round: RaycastRound, seat: number, tell: Tell): void {
  const { state } = round;
  const player = playerAt(state, seat);
  // Their kills would be credited to the seat's next player.
  state.rockets = state.rockets.filter((rocket) => rocket.seat !== seat);
  if (!player || player.avatar.status === 'out') return;
  leavePlay(round, player, 'out', tell);
  if (player.avatar.lives !== null) change(player, { lives: 0 });
}

/** Brings back the dead whose time has come, and ends the protection that has run out. */
export function revive(round: RaycastRound, tell: Tell): void {
  const { players, tick } = round.state;
  for (const player of players) {
    const { seat, team, status, shielded, spawns, trigger } = player.avatar;
    if (shielded && tick - player.since >= SHIELD_TICKS) change(player, { shielded: false });
    if (status !== 'dead' || tick - player.since < RESPAWN_TICKS) continue;
    change(player, {
      ...freshStart(round, team),
      trigger: slackTrigger(trigger.shots),
      shielded: true,
      spawns: spawns + 1,
    });
    player.since = tick;
    tell({ type: 'spawned', seat });
  }
}

function freshStart(
  round: RaycastRound,
  team: number | null,
): Pick<PlayerView, keyof typeof KIT | 'x' | 'y' | 'angle'> {
  const { state } = round;
  const ground = groundOf(round);
  const others = living(state).map(({ avatar }) => avatar);
  const allies = others.filter((other) => areAllies(other, { team }));
  const opponents = others.filter((other) => !allies.includes(other));
  return {
    ...chooseSpawn(ground, spawnsOf(ground.layout, state, team), { opponents, allies }, state.random),
    ...KIT,
  };
}

function leavePlay(round: RaycastRound, player: Player, status: 'dead' | 'out', tell: Tell): void {
  dropFlag(round, player.avatar, tell);
  if (player.avatar.status === 'alive') dropBelongings(round, player.avatar);
  const { tick } = round.state;
  change(player, { status, outAt: status === 'out' ? tick : null, health: 0, key: false, shielded: false });
  player.since = tick;
}
