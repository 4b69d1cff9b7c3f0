// What the HUD and the soundtrack are told: the room's events, and what the page notices for itself.

import { distanceBetween } from '#common/games/raycast/sight.ts';
import type { WeaponName } from '#common/games/raycast/tuning.ts';
import type { PlayerView, RaycastEvent } from '#common/games/raycast/view.ts';

export type News =
  | RaycastEvent
  /** The player in view has fired, or has taken out another weapon. */
  | { readonly type: 'shot'; readonly weapon: WeaponName }
  | { readonly type: 'drew' }
  | { readonly type: 'stepped'; readonly seat: number };

/** Cells to a footfall. */
export const STRIDE = 1.4;
/** A predicted shot that the room has not made in this time was lost on the way. */
const LOST_SHOT_MS = 600;

/** Whether it is a player's own affair, which should not wait for the delayed picture of the world. */
export function concerns(event: RaycastEvent, seat: number | null): boolean {
  if (event.type === 'hurt' || event.type === 'killed') return event.seat === seat || event.by === seat;
  if (event.type === 'flag') return event.by === seat && seat !== null;
  return (event.type === 'took' || event.type === 'rattled') && event.seat === seat;
}

/** Watches the hands of the player in view. A shot that is predicted, undone and replayed is told once. */
export class HandWatch {
  #last: PlayerView | undefined;
  #told = 0;
  #agreedAt = 0;

  notice(player: PlayerView | undefined, now: number): News[] {
    const last = this.#last;
    this.#last = player;
    if (!player) return [];
    const { shots } = player.trigger;
    const same = last?.seat === player.seat && last.spawns === player.spawns;
    const fired = shots > this.#told;
    if (!same || shots >= this.#told || now - this.#agreedAt > LOST_SHOT_MS) {
      this.#told = shots;
      this.#agreedAt = now;
    }
    if (!same) return [];
    // The last bullet leaves the knife in hand, but it was the gun that fired.
    if (fired) return [{ type: 'shot', weapon: last.weapon }];
    return last.weapon === player.weapon || player.status !== 'alive' ? [] : [{ type: 'drew' }];
  }
}

export class Footfalls {
  readonly #walkers = new Map<number, { readonly player: PlayerView; readonly walked: number }>();

  notice(players: readonly PlayerView[]): News[] {
    return players.flatMap((player): News[] => {
      const last = this.#walkers.get(player.seat);
      const moved = last ? distanceBetween(last.player, player) : 0;
      // A longer move was made out of sight.
      const walked = last?.player.spawns === player.spawns && moved < STRIDE ? last.walked + moved : 0;
      this.#walkers.set(player.seat, { player, walked: walked % STRIDE });
      return walked >= STRIDE ? [{ type: 'stepped', seat: player.seat }] : [];
    });
  }
}
