// Copies the rules' view into the schema. The rules replace what they change, so whatever is the same
// object as a tick ago is skipped, and Colyseus drops an assignment of an equal value by itself.

import type { MapSchema } from '@colyseus/schema';
import { DOORS, ITEMS } from '#common/games/raycast/map.ts';
import { WEAPON_NAMES } from '#common/games/raycast/tuning.ts';
import type { PlayerView, RaycastView } from '#common/games/raycast/view.ts';
import { Body, Door, type FilteredState, Item, Player, Rocket, Score, type State } from './schema.ts';

const STATUSES = ['alive', 'dead', 'out'];

function copyPlayer(to: InstanceType<typeof Player>, from: PlayerView, before?: PlayerView): void {
  if (from.x !== before?.x) to.x = from.x;
  if (from.y !== before?.y) to.y = from.y;
  if (from.angle !== before?.angle) to.angle = from.angle;
  if (from.status !== before?.status) to.status = STATUSES.indexOf(from.status);
  if (from.health !== before?.health) to.health = from.health;
  if (from.bullets !== before?.bullets) to.bullets = from.bullets;
  if (from.weapon !== before?.weapon) to.weapon = WEAPON_NAMES.indexOf(from.weapon);
  if (from.trigger !== before?.trigger) {
    to.cooldown = from.trigger.cooldown;
    to.burst = from.trigger.burst;
    to.spent = from.trigger.spent;
    to.shots = from.trigger.shots;
  }
  if (from.chosen !== before?.chosen) to.chosen = WEAPON_NAMES.indexOf(from.chosen);
  if (from.weapons !== before?.weapons) {
    to.weapons = from.weapons.reduce((bits, name) => bits | (1 << WEAPON_NAMES.indexOf(name)), 0);
  }
  if (from.key !== before?.key) to.key = from.key;
  if (from.shielded !== before?.shielded) to.shielded = from.shielded;
  if (from.lives !== before?.lives) to.lives = from.lives ?? -1;
  if (from.spawns !== before?.spawns) to.spawns = from.spawns;
  if (from.kills !== before?.kills) to.kills = from.kills;
  if (from.deaths !== before?.deaths) to.deaths = from.deaths;
  if (from.treasure !== before?.treasure) to.treasure = from.treasure;
  if (from.fired !== before?.fired) to.fired = from.fired;
}

function copyById<From extends { readonly id: number }, To>(
  to: MapSchema<To>,
  from: readonly From[],
  before: readonly From[] = [],
  copy: (one: From, known: To | undefined) => To,
): void {
  if (from === before) return;
  for (const { id } of before) if (!from.some((one) => one.id === id)) to.delete(String(id));
  for (const one of from) {
    if (before.includes(one)) continue;
    const known = to.get(String(one.id));
    const copied = copy(one, known);
    if (!known) to.set(String(one.id), copied);
  }
}

export function mirror(state: State | FilteredState, view: RaycastView, before?: RaycastView): void {
  if (!before) {
    for (const { seat } of view.players) {
      if ('scores' in state) {
        state.players.set(String(seat), new Player().assign({ seat }));
        state.scores.push(new Score());
      } else {
        state.players.push(new Player().assign({ seat }));
      }
    }
    for (const { row, column, kind } of view.doors) {
      state.doors.push(new Door().assign({ row, column, kind: DOORS.indexOf(kind) }));
    }
  }
  view.players.forEach((player, at) => {
    const to =
      player !== before?.players[at] &&
      ('scores' in state ? state.players.get(String(at)) : state.players[at]);
    if (to) copyPlayer(to, player, before?.players[at]);
  });
  if ('scores' in state && view.scores !== before?.scores) {
    view.scores.forEach(({ status, lives, kills, deaths, treasure }, at) => {
      state.scores[at]?.assign({
        status: STATUSES.indexOf(status),
        lives: lives ?? -1,
        kills,
        deaths,
        treasure,
      });
    });
  }
  view.doors.forEach((door, at) => {
    const to = door !== before?.doors[at] && state.doors[at];
    if (!to) return;
    to.locked = door.locked;
    to.open = door.open;
  });
  copyById(state.items, view.items, before?.items, ({ kind, x, y }, item = new Item()) =>
    item.assign({ kind: ITEMS.indexOf(kind), x, y }),
  );
  copyById(state.rockets, view.rockets, before?.rockets, ({ seat, x, y, angle }, rocket = new Rocket()) =>
    rocket.assign({ seat, x, y, angle }),
  );
  copyById(state.bodies, view.bodies, before?.bodies, ({ seat, x, y, fell }, body = new Body()) =>
    body.assign({ seat, x, y, fell }),
  );
  state.secondsLeft = view.secondsLeft;
}
