// Turns one tick into the updates that bring a classic client from the snapshot before it to this one.

import { KIT } from '#common/games/raycast/lives.ts';
import type { RaycastMap } from '#common/games/raycast/map.ts';
import { MAX_HEALTH } from '#common/games/raycast/tuning.ts';
import type { ItemView, PlayerView, RaycastEvent, RaycastView } from '#common/games/raycast/view.ts';
import type { Snapshot } from '#common/sync/snapshot.ts';
import { isOpen, type Player, position, updates } from './records.ts';

export type Moment = Snapshot<RaycastView, RaycastEvent, RaycastMap>;
export type Names = ReadonlyMap<number, string>;

/** What only a whole Player can tell. */
const FIGURES = ['health', 'lives', 'bullets', 'kills', 'treasure', 'fired', 'spawns'] as const;
const NOWHERE = {
  ...KIT,
  x: 0,
  y: 0,
  angle: 0,
  trigger: { cooldown: 0, burst: 0, spent: false, shots: 0 },
  shielded: false,
  spawns: 0,
  fired: 0,
};

/** The format has no word for someone who is out of sight, so they stand at the map's corner, with a new life's kit. */
function everyoneIn({ players, scores }: RaycastView): PlayerView[] {
  return scores.map(
    (score) =>
      players.find(({ seat }) => seat === score.seat) ?? {
        ...NOWHERE,
        ...score,
        health: score.status === 'alive' ? MAX_HEALTH : 0,
      },
  );
}

export function playersIn({ state, events }: Moment, names: Names): Player[] {
  return everyoneIn(state).map((avatar) => ({
    ...avatar,
    name: names.get(avatar.seat) ?? '',
    firing: events.some((event) => event.type === 'fired' && event.seat === avatar.seat),
  }));
}

export function changesSince(before: RaycastView, now: Moment, names: Names): Buffer[] {
  const players = playersIn(now, names);
  const attacks = attacksAmong(players, now.events);
  const inAttacks = new Set(attacks.flatMap(({ attacker, hit }) => [attacker, ...hit]));
  const earlier = everyoneIn(before);
  const formerly = ({ seat }: Player): PlayerView | undefined => earlier.find((one) => one.seat === seat);

  const moved = players.filter((player) => {
    const was = formerly(player);
    if (!was || !position(was).equals(position(player))) return true;
    return !inAttacks.has(player) && FIGURES.some((figure) => was[figure] !== player[figure]);
  });
  const rearmed = players.filter((player) => (formerly(player) ?? player).weapon !== player.weapon);
  const doors = (now.state.doors === before.doors ? [] : now.state.doors).filter(
    (door, index) => isOpen(door) !== isOpen(before.doors[index] ?? door),
  );
  return [
    ...moved.map(updates.movement),
    ...attacks.map(({ attacker, hit }) => updates.attack(attacker, hit)),
    ...doors.map(updates.door),
    ...missingFrom(now.state.items, before.items).map(updates.itemTaken),
    ...missingFrom(before.items, now.state.items).map(updates.itemAdded),
    ...rearmed.map(updates.weaponChange),
  ];
}

/** A rocket makes two: one with no hits at its launch, and one if its blast hurts anyone. */
function attacksAmong(
  players: readonly Player[],
  events: readonly RaycastEvent[],
): { attacker: Player; hit: Player[] }[] {
  const wounds = events.filter((event) => event.type === 'hurt');
  return players.flatMap((attacker) => {
    const hit = players.filter(({ seat }) =>
      wounds.some((one) => one.by === attacker.seat && one.seat === seat),
    );
    return attacker.firing || hit.length > 0 ? [{ attacker, hit }] : [];
  });
}

/** Both lists are in order of id. */
function missingFrom(these: readonly ItemView[], those: readonly ItemView[]): ItemView[] {
  if (these === those) return [];
  let at = 0;
  return those.filter(({ id }) => {
    while ((these[at]?.id ?? Infinity) < id) at++;
    return these[at]?.id !== id;
  });
}
